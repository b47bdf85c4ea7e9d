-- The module "mobwright.test".
local Log = require "prelude.testing.log"
local Location = require "prelude.location"
local native = require "prelude.native"
local props = require "prelude.testing.props"
local schema = require "prelude.schema"
local token = require "prelude.token"
local values = require "prelude.testing.values"

local DEFAULT_LIMIT = "60s"

local world = native.world

---Each is called with the stage, the location of the call, and then the test's arguments.
---@type table<string, fun(stage: testing.Stage, location: prelude.Location, ...: any): ...>
local sim = { flat = props.flat, scene = props.scene, dummy = props.dummy }

local NEEDS_NO_WORLD = { flat = true, scene = true, seed = true, set_seed = true }

function sim.seed(stage)
  return stage.seed
end

function sim.set_seed(stage, location, seed)
  stage.seed = math.type(seed) and math.tointeger(seed) or location:expected("a whole number", seed)
end

function sim.force_target(stage, location, mob, target)
  stage.log:concern(Log.check_entity(mob, location))
  mob:remove_goal(stage.forced_target)
  mob:set_target(target)
  if target then mob:add_goal(stage.forced_target { victim = target }) end
end

function sim.hold(stage, location, control, amount)
  if not stage.controls[schema.name(control, location)] then
    if not stage.binds_any then
      local advice = Location.advice(control, schema.names(stage.controls))
      location:fail("the scene binds no control '%s'%s", control, advice)
    end
    stage.driver.bind(control)
    stage.controls[control] = true
  end
  stage.driver.set_input(control, schema.number(0, 1)(amount or 1, location))
end

function sim.release(stage, location, control)
  for _, name in ipairs(control and { control } or schema.names(stage.controls)) do
    sim.hold(stage, location, name, 0)
  end
end

function sim.press(stage, location, control)
  sim.hold(stage, location, control, 1)
  sim.hold(stage, location, control, 0)
end

function sim.aim(stage, _, ...)
  local target = ...
  if type(target) == "userdata" then
    stage.driver.set_aim((target --[[@as mw.Entity]]):center())
  else
    stage.driver.set_aim(...)
  end
end

function sim.step(stage, location, duration, each)
  local ticks = world:ticks(schema.duration(duration or 1, location))
  if each ~= nil then schema.callback(each, location) end
  if ticks == 0 then stage:settle() end
  for _ = 1, ticks do
    stage:step()
    if each then each(world:tick()) end
  end
end

---@param stage testing.Stage
---@param location prelude.Location
---@param condition fun(): any
---@param limit any
---@return integer ticks
---@return any result nil if the limit came first
local function step_while_not(stage, location, condition, limit)
  local most = world:ticks(schema.duration(limit or DEFAULT_LIMIT, location))
  for ticks = 0, most do
    local result = condition()
    if result then return ticks, result end
    if ticks < most then stage:step() end
  end
  return most, nil
end

function sim.step_until(stage, location, condition, limit)
  local ticks, result = step_while_not(stage, location, schema.callback(condition, location), limit)
  if not result then location:fail("the condition was still false after %d ticks", ticks) end
  return ticks
end

function sim.wait_for(stage, location, filter, limit)
  local log = stage.log --[[@as testing.Log]]
  filter = log:filter(filter, location)
  local first = #log.events + 1
  local ticks, event = step_while_not(stage, location, function()
    local found = log:find(filter, first)[1]
    first = #log.events + 1
    return found
  end, limit)
  return event or location:fail("no event like %s in %d ticks", values.show(filter), ticks)
end

function sim.events(stage, location, filter)
  return stage.log:find(stage.log:filter(filter, location), 1)
end

function sim.ticks(stage, location, filter)
  local ticks = {}
  for i, event in ipairs(sim.events(stage, location, filter)) do
    ticks[i] = event.tick
  end
  return ticks
end

function sim.goals(stage, location, mob)
  local running = {}
  Log.check_entity(mob, location)
  for _, event in ipairs(sim.events(stage, location, { entity = mob })) do
    if event.type == "goal_start" then running[event.name] = true end
    if event.type == "goal_stop" then running[event.name] = nil end
  end
  return schema.names(running)
end

function sim.inspect(stage, location, mob, id)
  stage.log:concern(Log.check_entity(mob, location))
  schema.name(id, location)
  local ids = {}
  local goals = stage.driver.goals(mob) or location:fail("%s is no mob in the world", mob)
  for i, goal in ipairs(goals) do
    if goal.id == id then return goal end
    ids[i] = goal.id
  end
  location:fail("%s has no goal '%s'%s", mob, id, Location.advice(id, ids))
end

function sim.why(stage, location, mob, id)
  return sim.inspect(stage, location, mob, id).why
end

function sim.printed(stage)
  return table.move(stage.log.printed, 1, #stage.log.printed, 1, {})
end

function sim.series(stage, location, name)
  local series, ticks, names = {}, {}, {}
  for _, sample in ipairs(stage.log.samples) do
    names[sample.name] = true
    if sample.name == name then
      series[#series + 1], ticks[#ticks + 1] = sample.value, sample.tick
    end
  end
  if not names[schema.name(name, location)] then
    location:fail(
      "nothing was recorded as '%s'%s",
      name,
      Location.advice(name, schema.names(names))
    )
  end
  return series, ticks
end

function sim.hash(stage)
  return ("%016x"):format(stage.driver.hash())
end

---@param stage testing.Stage
---@return table
return function(stage)
  local members = {}
  for name, member in pairs(sim) do
    local subject = "sim." .. name
    members[name] = native.wrap(function(...)
      local location = stage.program:here(subject)
      if not stage.seed or stage.driver.is_driving() then
        location:fail "call this from a test, or from before_each or after_each"
      elseif stage.log then
        stage:drain()
      elseif not NEEDS_NO_WORLD[name] then
        location:fail "there is no world yet; call sim.flat or sim.scene first"
      end
      return member(stage, location, ...)
    end)
  end
  stage.forced_target = props.define_forced_target(stage.program)
  return token.strict("mobwright.test", members)
end
