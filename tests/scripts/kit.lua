-- What the specs of the stock goals and mobs share.
local mw = require "mobwright"
local sim = require "mobwright.test"

local kit = {}

kit.Blank = mw.mob("blank", {
  size = { 0.6, 1.8 },
  team = "monsters",
  attributes = { speed = 0.25, max_health = 100 },
})

-- A mob with just these goals, at the origin of a new flat world.
function kit.with(...)
  local world = sim.flat()
  local mob = world:spawn(kit.Blank, 0.5, 0, 0.5)
  for _, goal in ipairs { ... } do
    mob:add_goal(goal)
  end
  return mob, world
end

-- The same with one goal, and a dummy this far along x for its target.
function kit.duel(goal, distance)
  local mob, world = kit.with(goal)
  local dummy = sim.dummy(0.5 + distance, 0, 0.5)
  sim.force_target(mob, dummy)
  return mob, dummy, world
end

-- A stock mob at the origin of a new flat world.
function kit.stock(name)
  local world = sim.flat()
  return world:spawn("mobs." .. name, 0.5, 0, 0.5), world
end

-- Walls round the cell that a mob stands in.
function kit.wall_in(mob, block, height)
  local x, _, z = mob:position()
  mob:world():fill(x - 1, 0, z - 1, x + 1, (height or 3) - 1, z + 1, block or "stone")
  mob:world():fill(x, 0, z, x, (height or 3) - 1, z, "air")
end

function kit.height(mob)
  return (select(2, mob:position()))
end

-- The ticks between one event and the next.
function kit.gaps(filter)
  local ticks, gaps = sim.ticks(filter), {}
  for i = 2, #ticks do
    gaps[i - 1] = ticks[i] - ticks[i - 1]
  end
  return gaps
end

function kit.await_start(mob, goal, limit)
  return sim.wait_for({ type = "goal_start", entity = mob, name = goal }, limit).tick
end

function kit.await_stop(mob, goal, limit)
  return sim.wait_for({ type = "goal_stop", entity = mob, name = goal }, limit).tick
end

function kit.await_target(mob, target, limit)
  return sim.step_until(function()
    return mob:target() == target
  end, limit or "10s")
end

function kit.await_near(mob, place, distance, limit)
  return sim.step_until(function()
    if type(place) == "table" then return mob:distance_to(table.unpack(place)) <= distance end
    return mob:distance_to(place) <= distance
  end, limit)
end

-- Steps, and fails if the goal has ever started.
function kit.never_starts(mob, goal, duration)
  sim.step(duration or "10s")
  local tick = sim.ticks({ type = "goal_start", entity = mob, name = goal })[1]
  if tick then error(("%s started at tick %d"):format(goal, tick), 2) end
end

return kit
