-- Puts together what busted's users know as luassert, for one spec.
local match = require "prelude.testing.match"
local native = require "prelude.native"
local new_assert = require "prelude.testing.assert"
local schema = require "prelude.schema"
local values = require "prelude.testing.values"

local check_namespace = schema.one_of { "assertion", "matcher" }

---An assertion that a spec has written in luassert's way.
---@param name string
---@param callback fun(state: table, arguments: table): any
---@param texts { positive: string?, negative: string? } with a %s for each argument
---@return testing.Assertion
local function custom_assertion(name, callback, texts)
  local function test(...)
    local state, arguments = {}, table.pack(...)
    local passed = callback(state, arguments)
    local function claim(negation)
      local text, used = negation == "" and texts.positive or negation ~= "" and texts.negative, 0
      if not text then
        return ("expected %s%s %sto hold"):format(name, values.show_list(arguments), negation)
      end
      return (
        text:gsub("%%s", function()
          used = used + 1
          return values.show(arguments[used])
        end)
      )
    end
    return { passed = passed, claim = claim, note = state.failure_message }
  end
  return { least = 1, test = test }
end

---Gives a program the modules `luassert`, `luassert.spy` and so on, and `say`.
---@param program prelude.Program
---@param spies testing.Spies
---@return table<string, table> globals the same under their short names
return function(program, spies)
  local assert, assertions = new_assert()
  local matchers, matcher_kinds = match.new()
  local sayings = {}

  assert.register = native.wrap(function(_, namespace, name, callback, positive, negative)
    local location = program:here "assert:register"
    name, callback = schema.name(name, location):lower(), schema.callback(callback, location)
    if check_namespace(namespace, location) == "assertion" then
      local texts = { positive = sayings[positive], negative = sayings[negative] }
      assertions[name] = custom_assertion(name, callback, texts)
      return
    end
    local function make(...)
      return callback({}, table.pack(...))
    end
    matcher_kinds[name] = { least = 0, make = make }
  end)

  function assert.snapshot()
    local scope, kept = spies.scope, #spies.scope
    local function revert()
      spies:end_scope(scope, kept)
    end
    return { revert = revert }
  end

  local globals = { assert = assert, match = matchers }
  for _, name in ipairs { "spy", "stub", "mock" } do
    globals[name] = spies:module(name)
  end
  for name, module in pairs(globals) do
    program.modules[name == "assert" and "luassert" or "luassert." .. name] = module
  end
  program.modules.say = {
    set_namespace = function() end, -- There is one language.
    set = function(_, key, text)
      sayings[key] = text
    end,
  }
  return globals
end
