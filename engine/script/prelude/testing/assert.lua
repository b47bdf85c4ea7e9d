-- A spec's `assert`.
local Place = require "prelude.place"
local native = require "prelude.native"
local schema = require "prelude.schema"
local values = require "prelude.testing.values"

local show = values.show

local MOST_DIFFERENCES = 8

---`test` takes `arity` arguments. It gives whether they pass, and a function that words the claim:
---that is given "" or "not ", and is called only for a failure.
---@class testing.Assertion
---@field arity integer
---@field test fun(...: any): any, fun(negation: string): string

---@type table<string, testing.Assertion>
local ASSERTIONS = {}

---@param text string
local function fail(text)
  local place = Place.of_caller({}, "assert")
  error(("%s:%d: %s"):format(place.file, place.line, text), 0)
end

---A wrong call fails even when it is negated, so that it cannot pass by accident.
---@param value any
---@param wanted type
---@param role string
local function need(value, wanted, role)
  if type(value) == wanted then return end
  fail(("expected %s to be a %s, got %s"):format(role, wanted, show(value)))
end

---@param name string
---@param wording string
---@param test fun(value: any): any
local function predicate(name, wording, test)
  ASSERTIONS[name] = {
    arity = 1,
    test = function(value)
      return test(value),
        function(negation)
          return ("expected %s %sto be %s"):format(show(value), negation, wording)
        end
    end,
  }
end

for name, wanted in pairs { ["true"] = { true }, ["false"] = { false }, ["nil"] = {} } do
  predicate(name, name, function(value)
    return value == wanted[1]
  end)
end
for _, name in ipairs { "boolean", "function", "number", "string", "table" } do
  predicate(name, "a " .. name, function(value)
    return type(value) == name
  end)
end
predicate("truthy", "truthy", function(value)
  return value
end)
predicate("falsy", "falsy", function(value)
  return not value
end)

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
  arity = 2,
  test = function(expected, actual)
    local tables = type(expected) == "table" and type(actual) == "table"
    local relation = tables and "one table (assert.are.same compares contents)" or "equal"
    return expected == actual, comparison(relation, expected, actual, {})
  end,
}

ASSERTIONS.same = {
  arity = 2,
  test = function(expected, actual)
    local differences = values.differences(expected, actual)
    return #differences == 0, comparison("the same", expected, actual, differences)
  end,
}

ASSERTIONS.near = {
  arity = 3,
  test = function(expected, actual, tolerance)
    need(tolerance, "number", "the tolerance")
    need(actual, type(expected) == "table" and "table" or "number", "the actual value")
    local differences = values.differences(expected, actual, tolerance)
    return #differences == 0, comparison("within " .. tolerance, expected, actual, differences)
  end,
}

ASSERTIONS.between = {
  arity = 3,
  test = function(low, high, actual)
    need(low, "number", "the low end")
    need(high, "number", "the high end")
    need(actual, "number", "the actual value")
    return low <= actual and actual <= high,
      function(negation)
        return ("expected %s %sto be from %s to %s"):format(show(actual), negation, low, high)
      end
  end,
}

ASSERTIONS.matches = {
  arity = 4,
  test = function(pattern, text, init, plain)
    need(pattern, "string", "the pattern")
    need(text, "string", "the text")
    return text:find(pattern, math.tointeger(init), plain == true),
      function(negation)
        return ("expected %s %sto match %s"):format(show(text), negation, show(pattern))
      end
  end,
}

---@param fits fun(raised: any, expected: any): any
---@return testing.Assertion
local function raises(fits)
  return {
    arity = 2,
    test = function(fn, expected)
      need(fn, "function", "the first argument")
      local worked, raised = pcall(fn)
      return not worked and (expected == nil or fits(raised, expected)),
        function(negation)
          local wanted = expected == nil and "an error" or "the error " .. show(expected)
          local got = worked and "none" or show(raised)
          return ("expected the function %sto raise %s\n  raised: %s"):format(negation, wanted, got)
        end
    end,
  }
end

ASSERTIONS.error = raises(function(raised, expected)
  local bare = type(raised) == "string" and raised:gsub("^.-:%d+: ", "", 1) or raised
  return raised == expected or #values.differences(expected, bare) == 0
end)

ASSERTIONS.error_matches = raises(function(raised, pattern)
  return tostring(raised):find(pattern)
end)

for alias, name in pairs {
  equals = "equal",
  errors = "error",
  match = "matches",
  error_match = "error_matches",
  matches_error = "error_matches",
} do
  ASSERTIONS[alias] = ASSERTIONS[name]
end

---The words that may come before an assertion's name, and whether each negates it.
local MODIFIERS = { is = false, are = false, has = false, does = false, no = true, ["not"] = true }

---@param assertion testing.Assertion
---@param negated boolean
---@return function
local function bind(assertion, negated)
  return native.wrap(function(...)
    local passed, claim = assertion.test(...)
    local failed = not passed
    if failed == negated then return ... end
    -- `matches` has optional arguments, which a message may stand in for.
    local position = assertion == ASSERTIONS.matches and math.max(select("#", ...), 3)
    local note = select(position or assertion.arity + 1, ...)
    fail((type(note) == "string" and note .. ": " or "") .. claim(negated and "not " or ""))
  end)
end

---@param _ table
---@param ... any
---@return any ...
local function plain_assert(_, ...)
  local value, message = ...
  if value then return ... end
  if type(message) == "string" or message == nil then fail(message or "assertion failed!") end
  error(message)
end

---What `assert` is after some modifiers.
---@param negated boolean
---@param call function?
---@return table
local function chain(negated, call)
  local known = {}
  local function follow(key)
    local rest, flipped = tostring(key):lower(), negated
    while not ASSERTIONS[rest] do
      local word, tail = rest:match "^([^_]*)_?(.*)$"
      if MODIFIERS[word] == nil then
        local advice = Place.advice(rest, schema.names(ASSERTIONS))
        fail(("there is no assertion '%s'%s"):format(rest, advice))
      end
      rest, flipped = tail, flipped ~= MODIFIERS[word]
      if rest == "" then return chain(flipped) end
    end
    return bind(ASSERTIONS[rest], flipped)
  end
  return setmetatable({}, {
    __index = function(_, key)
      known[key] = known[key] or follow(key)
      return known[key]
    end,
    __call = call or function()
      fail "an assertion's name is missing, as in assert.is_not.equal(a, b)"
    end,
  })
end

return chain(false, native.wrap(plain_assert))
