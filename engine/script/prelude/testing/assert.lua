-- A spec's `assert`: the chain of words that leads to an assertion, and the report of its failure.
local ASSERTIONS = require "prelude.testing.assertions"
local Spies = require "prelude.testing.spies"
local native = require "prelude.native"
local values = require "prelude.testing.values"
local words = require "prelude.testing.words"

local fail = words.fail

---What the words of a chain have said so far.
---@class testing.Chain
---@field assertions table<string, testing.Assertion>
---@field words string joined, such as "is_not"
---@field spy testing.Spy? from `assert.spy(s)`
---@field array table? from `assert.array(t)`
---@field message any from `assert.message(text)`

---@param chain testing.Chain
---@param changes table
---@return testing.Chain
local function extend(chain, changes)
  return setmetatable(changes, { __index = chain })
end

---@param spy any
---@param message any
---@return table
local function name_spy(spy, message)
  if Spies.is_spy(spy) then return { spy = spy, message = message } end
  local advice = type(spy) == "function" and "; make one with spy.new, spy.on or stub" or ""
  return fail(("expected a spy, got %s%s"):format(values.show(spy), advice))
end

---The words that are called in the middle of a chain. Each gives what it adds to the chain.
---@type table<string, fun(...: any): table>
local CALLED_WORDS = {
  spy = name_spy,
  stub = name_spy,
  array = function(array)
    words.need(array, "table", "the array")
    return { array = array }
  end,
  message = function(message)
    return { message = message }
  end,
}

---Makes the assertion that a chain names.
---@param chain testing.Chain
---@param is_open boolean whether the last argument was a call or `...`, which may give nothing
---@param ... any
---@return any ...
local function check(chain, is_open, ...)
  local negated, name = words.read(chain.words, chain.assertions, "assertion")
  if not name then return fail "an assertion's name is missing, as in assert.is_not.equal(a, b)" end
  local assertion, count = chain.assertions[name], select("#", ...)
  if count == 0 and assertion.takes_nothing_as_nil and is_open then count = 1 end
  words.need_count(name, assertion.least, count)
  local verdict
  if assertion.subject then
    local subject = chain[assertion.subject]
      or fail(("'%s' must follow assert.%s(...)"):format(name, assertion.subject))
    verdict = assertion.test(subject, ...)
  else
    verdict = assertion.test(...)
  end
  local failed = not verdict.passed
  if failed == negated then
    if verdict.results then return table.unpack(verdict.results, 1, verdict.results.n) end
    return ...
  end
  local note = verdict.note or chain.message
  note = note ~= nil and (values.text_of(note) or values.show(note)) .. ": " or ""
  fail(note .. verdict.claim(negated and "not " or ""))
end

---The table that stands for a chain. Indexing it adds a word, and calling it makes the assertion.
---@param chain testing.Chain
---@param before table? the link that it was reached from
---@return table
local function link(chain, before)
  local known = {}
  local function follow(this, key)
    if not CALLED_WORDS[key] then
      return link(extend(chain, { words = words.join(chain.words, key) }), this)
    end
    return native.wrap(function(...)
      return link(extend(chain, CALLED_WORDS[key](...)))
    end)
  end
  return setmetatable({}, {
    __index = function(this, key)
      known[key] = known[key] or follow(this, key)
      return known[key]
    end,
    __call = native.wrap(function(_, ...)
      -- The link would stand in for the argument, and `assert:is_truthy(nil)` would pass.
      if before and rawequal(before, (...)) then
        fail "write a dot before an assertion, not a colon"
      end
      return check(chain, native.has_open_arguments(2), ...)
    end),
  })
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

---Makes one spec's `assert`.
---@return table assert
---@return table<string, testing.Assertion> assertions which the spec may add to
return function()
  local assertions = {}
  for name, assertion in pairs(ASSERTIONS) do
    assertions[name] = assertion
  end
  local root = link { assertions = assertions, words = "" }
  getmetatable(root).__call = native.wrap(plain_assert)
  return root, assertions
end
