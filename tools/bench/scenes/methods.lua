-- One Lua method, called as many times in a tick as the size, by mobs whose number grows with it.
local mw = require "mobwright"
local calls = require "lib.calls"
local field = require "lib.field"
local variants = require "lib.variants"

-- Enough for the calls to outweigh the rest of the caller's tick.
local CALLS_EACH = 25

---@param method function
local function call_repeatedly(method, ...)
  for _ = 1, CALLS_EACH do
    method(...)
  end
end

local Call = mw.goal("call", {
  tick = function(_, mob)
    local memory = mob:memory()
    local receiver = memory.class == "world" and mob:world() or mob
    local arguments = calls[memory.class][memory.method]
    call_repeatedly(receiver[memory.method], receiver, arguments(mob, memory.other))
  end,
})

local Caller = mw.mob("caller", {
  size = { 0.6, 1.8 },
  sprite = "zombie",
  attributes = { max_health = 1e9, speed = 0.1 },
  actions = { pause = mw.actions.wait(10) },
  goals = { Call },
})

local cases = {}
for class, methods in pairs(calls) do
  for method in pairs(methods) do
    cases[class .. ":" .. method] = {
      setup = function(world, size)
        local mobs = field.populate(world, Caller, math.ceil(size / CALLS_EACH), 4)
        for i, mob in ipairs(mobs) do
          local memory = mob:memory()
          memory.class, memory.method, memory.other = class, method, mobs[i - 1] or mobs[2] or mob
        end
      end,
    }
  end
end

return variants("entity:position", cases)
