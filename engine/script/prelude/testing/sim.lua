-- The module "mobwright.test".
local Log = require "prelude.testing.log"
local Place = require "prelude.place"
local native = require "prelude.native"
local props = require "prelude.testing.props"
local schema = require "prelude.schema"
local token = require "prelude.token"
local values = require "prelude.testing.values"

local DEFAULT_LIMIT = "60s"

local world = native.world

---Each is called with the stage, the place of the call, and then the test's arguments.
---@type table<string, fun(stage: testing.Stage, place: prelude.Place, ...: any): ...>
local sim = { flat = props.flat, scene = props.scene, dummy = props.dummy }

local NEEDS_NO_WORLD = { flat = true, scene = true, seed = true, set_seed = true }

function sim.seed(stage)
  return stage.seed
end

function sim.set_seed(stage, place, seed)
  stage.seed = math.type(seed) and math.tointeger(seed) or place:expected("a whole number", seed)
end

function sim.force_target(stage, place, mob, target)
  stage.log:concern(Log.check_entity(mob, place))
  mob:remove_goal(stage.forced_target)
  mob:set_target(target)
  if target then mob:add_goal(stage.forced_target { victim = target }) end
end

function sim.hold(stage, place, control, amount)
  if not stage.controls[schema.name(control, place)] then
    if not stage.binds_any then
      local advice = Place.advice(control, schema.names(stage.controls))
      place:fail("the scene binds no control '%s'%s", control, advice)
    end
    stage.driver.bind(control)
    stage.controls[control] = true
  end
  stage.driver.set_input(control, schema.number(0, 1)(amount or 1, place))
end

function sim.release(stage, place, control)
  for _, name in ipairs(control and { control } or schema.names(stage.controls)) do
    sim.hold(stage, place, name, 0)
  end
end

function sim.press(stage, place, control)
  sim.hold(stage, place, control, 1)
  sim.hold(stage, place, control, 0)
end

function sim.aim(stage, _, ...)
  local target = ...
  if type(target) == "userdata" then
    stage.driver.set_aim((target --[[@as mw.Entity]]):center())
  else
    stage.driver.set_aim(...)
  end
end

function sim.step(stage, place, duration, each)
  local ticks = world:ticks(schema.duration(duration or 1, place))
  if each ~= nil then schema.callback(each, place) end
  if ticks == 0 then stage:settle() end
  for _ = 1, ticks do
    stage:step()
    if each then each(world:tick()) end
  end
end

---@param stage testing.Stage
---@param place prelude.Place
---@param condition fun(): any
---@param limit any
---@return integer ticks
---@return any result nil if the limit came first
local function step_while_not(stage, place, condition, limit)
  local most = world:ticks(schema.duration(limit or DEFAULT_LIMIT, place))
  for ticks = 0, most do
    local result = condition()
    if result then return ticks, result end
    if ticks < most then stage:step() end
  end
  return most, nil
end

function sim.step_until(stage, place, condition, limit)
  local ticks, result = step_while_not(stage, place, schema.callback(condition, place), limit)
  if not result then place:fail("the condition was still false after %d ticks", ticks) end
  return ticks
end

function sim.wait_for(stage, place, filter, limit)
  local log = stage.log --[[@as testing.Log]]
  filter = log:filter(filter, place)
  local first = #log.events + 1
  local ticks, event = step_while_not(stage, place, function()
    local found = log:find(filter, first)[1]
    first = #log.events + 1
    return found
  end, limit)
  return event or place:fail("no event like %s in %d ticks", values.show(filter), ticks)
end

function sim.events(stage, place, filter)
  return stage.log:find(stage.log:filter(filter, place), 1)
end

function sim.ticks(stage, place, filter)
  local ticks = {}
  for i, event in ipairs(sim.events(stage, place, filter)) do
    ticks[i] = event.tick
  end
  return ticks
end

function sim.goals(stage, place, mob)
  local running = {}
  Log.check_entity(mob, place)
  for _, event in ipairs(sim.events(stage, place, { entity = mob })) do
    if event.type == "goal_start" then running[event.name] = true end
    if event.type == "goal_stop" then running[event.name] = nil end
  end
  return schema.names(running)
end

function sim.inspect(stage, place, mob, id)
  stage.log:concern(Log.check_entity(mob, place))
  schema.name(id, place)
  local ids = {}
  for i, goal in ipairs(stage.driver.goals(mob) or place:fail("%s is no mob in the world", mob)) do
    if goal.id == id then return goal end
    ids[i] = goal.id
  end
  place:fail("%s has no goal '%s'%s", mob, id, Place.advice(id, ids))
end

function sim.why(stage, place, mob, id)
  return sim.inspect(stage, place, mob, id).why
end

function sim.printed(stage)
  return table.move(stage.log.printed, 1, #stage.log.printed, 1, {})
end

function sim.series(stage, place, name)
  local series, ticks, names = {}, {}, {}
  for _, sample in ipairs(stage.log.samples) do
    names[sample.name] = true
    if sample.name == name then
      series[#series + 1], ticks[#ticks + 1] = sample.value, sample.tick
    end
  end
  if not names[schema.name(name, place)] then
    place:fail("nothing was recorded as '%s'%s", name, Place.advice(name, schema.names(names)))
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
      local place = stage.program:here(subject)
      if not stage.seed or stage.driver.is_driving() then
        place:fail "call this from a test, or from before_each or after_each"
      elseif stage.log then
        stage:drain()
      elseif not NEEDS_NO_WORLD[name] then
        place:fail "there is no world yet; call sim.flat or sim.scene first"
      end
      return member(stage, place, ...)
    end)
  end
  stage.forced_target = props.define_forced_target(stage.program)
  return token.strict("mobwright.test", members)
end
