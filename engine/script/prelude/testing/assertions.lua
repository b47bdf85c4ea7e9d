-- What each of a spec's assertions checks, and how it words a failure.
local match = require "prelude.testing.match"
local values = require "prelude.testing.values"
local words = require "prelude.testing.words"

local need, show = words.need, values.show

local MOST_DIFFERENCES, MOST_CALLS = 8, 8

---@class testing.Verdict
---@field passed any
---@field claim fun(negation: string): string words a failure; it is given "" or "not "
---@field note any the spec's own message
---@field results table? what the assertion returns, packed; by default, its arguments

---@class testing.Assertion
---@field least integer how many arguments it needs
---@field takes_nothing_as_nil boolean? its argument may be a call that returns nothing
---@field subject "spy"|"array"? the word that must come before it, whose value `test` gets first
---@field test fun(...: any): testing.Verdict

---@type table<string, testing.Assertion>
local ASSERTIONS = {}

---The claim "expected VALUE [not] to ...".
---@param value any
---@param format string the rest
---@param ... any
---@return fun(negation: string): string
local function claim_of(value, format, ...)
  local rest = format:format(...)
  return function(negation)
    return ("expected %s %sto %s"):format(show(value), negation, rest)
  end
end

for name, predicate in pairs(values.PREDICATES) do
  ASSERTIONS[name] = {
    least = 1,
    takes_nothing_as_nil = true,
    test = function(value, note)
      local claim = claim_of(value, "be %s", predicate.wording)
      return { passed = predicate.test(value), claim = claim, note = note }
    end,
  }
end

---@param relation string
---@param expected any
---@param actual any
---@param differences testing.Difference[]
---@return fun(negation: string): string
local function comparison(relation, expected, actual, differences)
  return function(negation)
    local lines = {
      ("expected the values %sto be %s"):format(negation, relation),
      "  expected: " .. show(expected),
      "  actual:   " .. show(actual),
    }
    for i, difference in ipairs(differences) do
      if i > MOST_DIFFERENCES then
        lines[#lines + 1] = ("  and %d more differences"):format(#differences - i + 1)
        break
      elseif difference.path ~= "" then
        local wanted, got = show(difference.expected, 2), show(difference.actual, 2)
        lines[#lines + 1] = ("  at %s: expected %s, got %s"):format(difference.path, wanted, got)
      end
    end
    return table.concat(lines, "\n")
  end
end

ASSERTIONS.equal = {
  least = 2,
  test = function(expected, actual, note)
    local tables = type(expected) == "table" and type(actual) == "table"
    local relation = tables and "one table (assert.are.same compares contents)" or "equal"
    local claim = comparison(relation, expected, actual, {})
    return { passed = expected == actual, claim = claim, note = note }
  end,
}

ASSERTIONS.same = {
  least = 2,
  test = function(expected, actual, note)
    local differences = values.differences(expected, actual)
    local claim = comparison("the same", expected, actual, differences)
    return { passed = #differences == 0, claim = claim, note = note }
  end,
}

---@param value any
---@return any
local function as_number(value)
  return type(value) == "string" and tonumber(value) or value
end

ASSERTIONS.near = {
  least = 3,
  test = function(expected, actual, tolerance, note)
    expected, actual, tolerance = as_number(expected), as_number(actual), as_number(tolerance)
    local sort = type(expected) == "table" and "table" or "number"
    need(expected, sort, "the expected value")
    need(actual, sort, "the actual value")
    need(tolerance, "number", "the tolerance")
    local differences = values.differences(expected, actual, tolerance)
    local claim = comparison("within " .. tolerance, expected, actual, differences)
    return { passed = #differences == 0, claim = claim, note = note }
  end,
}

ASSERTIONS.between = {
  least = 3,
  test = function(low, high, actual, note)
    need(low, "number", "the low end")
    need(high, "number", "the high end")
    need(actual, "number", "the actual value")
    local claim = claim_of(actual, "be from %s to %s", low, high)
    return { passed = low <= actual and actual <= high, claim = claim, note = note }
  end,
}

ASSERTIONS.unique = {
  least = 1,
  test = function(list, second, third)
    need(list, "table", "the list")
    local note = type(second) == "string" and second or type(third) == "string" and third or nil
    local has_repeat, item = values.repeated(list, second == true or third == true)
    local finding = has_repeat and (", but %s is repeated"):format(show(item)) or ""
    local claim = claim_of(list, "have unique values%s", finding)
    return { passed = not has_repeat, claim = claim, note = note }
  end,
}

ASSERTIONS.returned_arguments = {
  least = 1,
  test = function(wanted, ...)
    need(wanted, "number", "the number of results")
    local count = select("#", ...)
    local function claim(negation)
      return ("expected the number of results %sto be %s, got %d"):format(negation, wanted, count)
    end
    return { passed = count == wanted, claim = claim }
  end,
}

ASSERTIONS.holes = {
  least = 0,
  subject = "array",
  test = function(array, length)
    if length == nil then
      length = 0
      for key in pairs(array) do
        length = math.type(key) == "integer" and math.max(key, length) or length
      end
    end
    need(length, "number", "the length")
    local hole = 1
    while hole <= length and array[hole] ~= nil do
      hole = hole + 1
    end
    local found = hole <= length and hole or nil
    local claim = claim_of(array, "have holes%s", found and ", but has one at " .. found or "")
    return { passed = found, claim = claim, results = table.pack(found) }
  end,
}

---Looks for a pattern. The results are its captures.
---@param text string?
---@param pattern string
---@param ... any `init` and `plain`, as for `string.find`, with a message anywhere among them
---@return testing.Verdict verdict with no claim
local function search(text, pattern, ...)
  local options, note = table.pack(...), nil
  for i = 1, options.n do
    if options[i] and options[i] ~= true and not tonumber(options[i]) then
      note = options[i]
      table.move(options, i + 1, options.n + 1, i)
      break
    end
  end
  local init, plain = as_number(options[1]), options[2]
  need(init == nil and 1 or init, "number", "the position to start at")
  local found = text and text:find(pattern, init, plain)
  local results = text and found and table.pack(pattern)
  if text and found and not plain then results = table.pack(text:match(pattern, init)) end
  return { passed = found, note = note, results = results or nil }
end

ASSERTIONS.matches = {
  least = 2,
  test = function(pattern, subject, ...)
    need(pattern, "string", "the pattern")
    local text = values.text_of(subject)
    need(text or subject, "string", "the text")
    local verdict = search(text, pattern, ...)
    verdict.claim = claim_of(text, "match %s", show(pattern))
    return verdict
  end,
}

---Calls a function that should raise an error.
---@param fn any
---@param wanted string how a failure names that error
---@return boolean raised
---@return any error less its file and line
---@return any whole the error as it was raised
---@return fun(negation: string): string claim
local function provoke(fn, wanted)
  need(fn, "function", "the first argument")
  local worked, whole = pcall(fn)
  local function claim(negation)
    local got = worked and "none" or show(whole)
    return ("expected the function %sto raise %s\n  raised: %s"):format(negation, wanted, got)
  end
  local bare = type(whole) == "string" and whole:gsub("^.-:%d+: ", "", 1) or whole
  return not worked, bare, whole, claim
end

---@param expected any
---@param raised any
---@return boolean
local function is_error(expected, raised)
  if type(expected) == "string" and type(raised) ~= "number" then
    return expected == values.text_of(raised)
  end
  return #values.differences(expected, type(expected) == "number" and as_number(raised) or raised)
    == 0
end

ASSERTIONS.error = {
  least = 1,
  test = function(fn, expected, note)
    local raised, bare, whole, claim =
      provoke(fn, expected == nil and "an error" or "the error " .. show(expected))
    local passed = raised and (expected == nil or expected == whole or is_error(expected, bare))
    return { passed = passed, claim = claim, note = note, results = table.pack(bare) }
  end,
}

ASSERTIONS.error_matches = {
  least = 2,
  test = function(fn, pattern, ...)
    need(pattern, "string", "the pattern")
    local raised, bare, _, claim = provoke(fn, "an error that matches " .. show(pattern))
    local text = type(bare) == "boolean" and tostring(bare) or values.text_of(bare)
    local verdict = search(raised and text or nil, pattern, ...)
    verdict.claim = claim
    return verdict
  end,
}

---Lines that list a spy's calls.
---@param calls testing.Call[]
---@param label string
---@return string
local function list_calls(calls, label)
  local first = math.max(1, #calls - MOST_CALLS + 1)
  local lines = { "" }
  for i = first, #calls do
    lines[#lines + 1] = ("  %s %d: %s"):format(label, i, values.show_list(calls[i].vals))
  end
  return table.concat(lines, "\n")
end

---@param count number
---@return string
local function times(count)
  return count == 1 and "once" or ("%s times"):format(count)
end

---Adds an assertion on the number of a spy's calls.
---@param name string
---@param wording string
---@param fits fun(count: integer, wanted: number): boolean
local function define_count(name, wording, fits)
  ASSERTIONS[name] = {
    least = name == "called" and 0 or 1,
    subject = "spy",
    test = function(spy, wanted)
      local count, is_any = #spy.calls, name == "called" and wanted == nil
      if not is_any then need(wanted, "number", "the number of calls") end
      local function claim(negation)
        local amount = is_any and "" or " " .. wording .. times(wanted)
        local format = "expected the spy %sto be called%s, but it was called %s%s"
        return format:format(negation, amount, times(count), list_calls(spy.calls, "call"))
      end
      return { passed = is_any and count > 0 or not is_any and fits(count, wanted), claim = claim }
    end,
  }
end

define_count("called", "", function(count, wanted)
  return count == wanted
end)
define_count("called_at_least", "at least ", function(count, wanted)
  return count >= wanted
end)
define_count("called_at_most", "at most ", function(count, wanted)
  return count <= wanted
end)
define_count("called_more_than", "more than ", function(count, wanted)
  return count > wanted
end)
define_count("called_less_than", "less than ", function(count, wanted)
  return count < wanted
end)

---An assertion that one of a spy's calls had some values.
---@param field "calls"|"returnvals"
---@param wording string
---@param label string
---@return testing.Assertion
local function one_call_has(field, wording, label)
  local function test(spy, ...)
    local calls, wanted, passed = spy[field], table.pack(...), false
    for _, call in ipairs(calls) do
      passed = passed or match.fits(call, wanted)
    end
    local function claim(negation)
      local seen = #calls > 0 and list_calls(calls, label) or "\n  there was no " .. label
      return ("expected the spy %sto %s %s%s"):format(
        negation,
        wording,
        values.show_list(wanted),
        seen
      )
    end
    return { passed = passed, claim = claim }
  end
  return { least = 0, subject = "spy", test = test }
end

ASSERTIONS.called_with = one_call_has("calls", "be called with", "call")
ASSERTIONS.returned_with = one_call_has("returnvals", "return", "return")

for alias, name in pairs {
  equals = "equal",
  errors = "error",
  match = "matches",
  error_match = "error_matches",
  match_error = "error_matches",
  matches_error = "error_matches",
} do
  ASSERTIONS[alias] = ASSERTIONS[name]
end

return ASSERTIONS
