-- A spec's `spy`, `stub` and `mock`. A spy is a table that can be called, and records its calls.
local Slots = require "prelude.testing.slots"
local match = require "prelude.testing.match"
local native = require "prelude.native"
local token = require "prelude.token"
local values = require "prelude.testing.values"

---A function that a spy has replaced.
---@class testing.Replacement
---@field spy testing.Spy
---@field target any
---@field key any
---@field own any what the target itself held there
---@field original any what scripts found there, which may have been inherited
---@field reverted boolean?

---@class testing.Spy
---@field callback function what it calls
---@field calls testing.Call[] the arguments of each call
---@field returnvals testing.Call[] the results of each call that returned
---@field revert fun(): any
---@field clear fun(): testing.Spy
---@field called fun(self: testing.Spy, times: integer?): boolean, integer
---@field called_with fun(self: testing.Spy, arguments: table): boolean
---@field returned_with fun(self: testing.Spy, results: table): boolean

---@class testing.Spies
---@field program prelude.Program
---@field slots testing.Slots
---@field scope testing.Replacement[] those of the test, or the group, whose code is running
local Spies = {}
Spies.__index = Spies

local function do_nothing() end

---@param ... any
---@return testing.Call
local function record(...)
  local refs = table.pack(...)
  return { refs = refs, vals = values.copy(refs) }
end

---@param spy testing.Spy
---@param ... any
---@return any ...
local function note_results(spy, ...)
  table.insert(spy.returnvals, record(...))
  return ...
end

---@param calls testing.Call[]
---@param list table of values or matchers
---@return boolean
local function any_fits(calls, list)
  local wanted = table.pack(table.unpack(list, 1, list.n))
  for _, call in ipairs(calls) do
    if match.fits(call, wanted) then return true end
  end
  return false
end

local SPY = {
  __metatable = "spy",
  __tostring = function()
    return "a spy"
  end,
  __call = native.wrap(function(spy, ...)
    table.insert(spy.calls, record(...))
    return note_results(spy, native.wrap(spy.callback)(...))
  end),
}

---@param value any
---@return boolean
function Spies.is_spy(value)
  return getmetatable(value) == SPY.__metatable
end

---@param program prelude.Program
---@return testing.Spies
function Spies.new(program)
  local slots = Slots.new(program.environment)
  return setmetatable({ program = program, slots = slots, scope = {} }, Spies)
end

---@param location prelude.Location
---@param callback any
---@return testing.Spy
function Spies:spy(location, callback)
  if callback == nil then callback = do_nothing end
  if not values.is_callable(callback) then location:expected("a function", callback) end
  local spy = setmetatable({ callback = callback, calls = {}, returnvals = {} }, SPY)
  function spy.clear()
    spy.calls, spy.returnvals = {}, {}
    return spy
  end
  function spy.revert()
    return callback
  end
  function spy.called(_, times)
    return #spy.calls == times or not times and #spy.calls > 0, #spy.calls
  end
  function spy.called_with(_, arguments)
    return any_fits(spy.calls, arguments)
  end
  function spy.returned_with(_, results)
    return any_fits(spy.returnvals, results)
  end
  self.program.caches[spy] = true -- Its records are not a module's state.
  return spy
end

---@param replacement testing.Replacement
function Spies:revert(replacement)
  local target, key = replacement.target, replacement.key
  -- Reverting a later spy on the same key may have brought this one back.
  if not replacement.reverted or rawequal(self.slots:own(target, key), replacement.spy) then
    self.slots:set(target, key, replacement.own)
  end
  replacement.reverted = true
end

---Reverts the latest spies of a scope, and drops them from it. Code that has kept hold of one gets
---the original's behaviour from then on.
---@param scope testing.Replacement[]
---@param kept integer? how many of the earliest stay
function Spies:end_scope(scope, kept)
  while #scope > (kept or 0) do
    local replacement = table.remove(scope)
    self:revert(replacement)
    replacement.spy.callback = replacement.original or replacement.spy.callback
  end
end

---Puts a spy in a function's place until the present scope ends.
---@param location prelude.Location
---@param target any
---@param key any
---@param callback function? what the spy calls in place of the original, which may then be missing
---@return testing.Spy
function Spies:replace(location, target, key, callback)
  local refusal = self.slots:refusal(target)
  if refusal then location:fail("%s", refusal) end
  if key == nil then location:expected("the name of a function", key) end
  local original = self.slots:get(target, key)
  if not values.is_callable(original) and not (original == nil and callback) then
    location:fail("expected %s to be a function, got %s", values.show(key), values.show(original))
  end
  local spy = self:spy(location, callback or original)
  local own = self.slots:own(target, key)
  local replacement = { spy = spy, target = target, key = key, own = own, original = original }
  function spy.revert()
    self:revert(replacement)
    return original
  end
  table.insert(self.scope, replacement)
  self.slots:set(target, key, spy)
  return spy
end

---@param ... any
---@return function
local function giving(...)
  local results = table.pack(...)
  return function()
    return table.unpack(results, 1, results.n)
  end
end

---The `returns` and `invokes` of a stub.
---@param stub testing.Spy
---@param choose fun(answer: function)
---@return table
local function answers(stub, choose)
  return {
    returns = function(...)
      choose(giving(...))
      return stub
    end,
    invokes = function(answer)
      choose(answer)
      return stub
    end,
  }
end

---@param location prelude.Location
---@param target any
---@param key any
---@param ... any its results, or one function to call for them
---@return testing.Spy
function Spies:stub(location, target, key, ...)
  if target == nil and key == nil then
    target, key = {}, ""
  end
  local default = select("#", ...) == 1 and values.is_callable(...) and ... or giving(...)
  local cases = {}
  ---@type table
  local stub = self:replace(location, target, key, function(...)
    local arguments = table.pack(...)
    for _, case in ipairs(cases) do
      if match.fits({ refs = arguments, vals = arguments }, case.arguments) then
        return case.answer(...)
      end
    end
    return default(...)
  end)
  stub.by_default = answers(stub, function(answer)
    default = answer
  end)
  stub.returns, stub.invokes = stub.by_default.returns, stub.by_default.invokes
  function stub.on_call_with(...)
    local arguments = record(...).vals
    return answers(stub, function(answer)
      table.insert(cases, { arguments = arguments, answer = answer })
    end)
  end
  return stub
end

---Visits each field of a target, and of the plain tables within it.
---@param target any
---@param visit fun(value: any, holder: any, key: any)
---@param seen table<any, boolean>
function Spies:each_field(target, visit, seen)
  seen[target] = true
  for _, key in ipairs(self.slots:keys(target)) do
    local value = self.slots:get(target, key)
    if type(value) ~= "table" or Spies.is_spy(value) then
      visit(value, target, key)
    elseif not seen[value] and getmetatable(value) ~= token.SEAL then
      self:each_field(value, visit, seen)
    end
  end
end

---@param location prelude.Location
---@param target any
---@param as_stubs any
---@param answer function? what each stub calls
---@return any target
function Spies:mock(location, target, as_stubs, answer)
  if type(target) == "function" then return self:spy(location, target) end
  local refusal = self.slots:refusal(target)
  if refusal then location:fail("%s", refusal) end
  self:each_field(target, function(value, holder, key)
    if type(value) ~= "function" then return end
    if as_stubs then
      self:stub(location, holder, key, answer or do_nothing)
    else
      self:replace(location, holder, key)
    end
  end, {})
  return target
end

---@param method "clear"|"revert"
---@return fun(self: testing.Spies, location: prelude.Location, target: any): any
local function on_each_spy(method)
  return function(self, location, target)
    if Spies.is_spy(target) then return target[method]() end
    if self.slots:refusal(target) then location:expected("a mock", target) end
    self:each_field(target, function(value)
      if Spies.is_spy(value) then value[method]() end
    end, {})
    return target
  end
end

local MODULES = {
  spy = {
    new = Spies.spy,
    on = function(self, location, target, key)
      return self:replace(location, target, key)
    end,
    is_spy = function(_, _, value)
      return Spies.is_spy(value)
    end,
  },
  stub = { new = Spies.stub },
  mock = { new = Spies.mock, clear = on_each_spy "clear", revert = on_each_spy "revert" },
}

---One of the tables that a spec uses. Calling it is the same as calling its `new`.
---@param name "spy"|"stub"|"mock"
---@return table
function Spies:module(name)
  local members = {}
  for key, member in pairs(MODULES[name]) do
    local subject = key == "new" and name or name .. "." .. key
    members[key] = native.wrap(function(...)
      return member(self, self.program:here(subject), ...)
    end)
  end
  local module = token.strict(name, members)
  debug.getmetatable(module).__call = native.wrap(function(_, ...)
    return members.new(...)
  end)
  return module
end

return Spies
