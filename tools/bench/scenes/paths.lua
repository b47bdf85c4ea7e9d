-- Trips across a generated map of caves. The case `walk` is a measure of quality: it sends as many
-- walkers as the size, one each tick, and finishes with the figures that README.md describes.
local mw = require "mobwright"
local caves = require "lib.caves"
local variants = require "lib.variants"

---@param world mw.World
---@param mob mw.Entity
---@param status string
local function tally(world, mob, status)
  local totals, trip = world:memory(), mob:memory()
  totals.ended = totals.ended + 1
  totals.longest_wait = math.max(totals.longest_wait, trip.waited)
  if status == "arrived" then
    totals.arrived = totals.arrived + 1
    totals.length = totals.length + trip.walked / trip.shortest
  end
  mob:remove()
end

local Walker = mw.mob("walker", {
  size = { 0.5, 1.8 },
  attributes = { speed = 0.35 },
  pushable = false,
  on_tick = function(mob)
    local trip, status = mob:memory(), mob:navigation()
    if not trip.shortest then return end
    trip.walked = trip.walked + mob:distance_to(trip.x, 0, trip.z)
    trip.x, trip.z = mob:position(), select(3, mob:position())
    if status == "searching" then
      trip.waited = trip.waited + 1
    elseif status ~= "moving" then
      tally(mob:world(), mob, status)
    end
  end,
})

---A case in which each of `size` walkers, standing anywhere, asks something every tick.
---@param ask fun(mob: mw.Entity, world: mw.World)
---@return bench.Variant
local function asking(ask)
  return {
    setup = function(world, size)
      caves.dig(world)
      for _ = 1, size do
        world:spawn(Walker, caves.anywhere(world))
      end
    end,
    tick = function(world)
      for _, mob in ipairs(world:entities()) do
        ask(mob, world)
      end
    end,
  }
end

---@param world mw.World
local function set_out(world)
  local x, y, z = caves.anywhere(world)
  local end_x, end_z, shortest = caves.somewhere_from(world, x, z)
  local walker = world:spawn(Walker, x, y, z)
  local trip = walker:memory()
  trip.x, trip.z, trip.shortest, trip.walked, trip.waited = x, z, shortest, 0, 0
  walker:navigate_to(end_x, 0, end_z)
end

return variants("walk", {
  plan = asking(function(mob, world)
    assert(mob:navigate_to(caves.anywhere(world)) ~= "searching", "the budget is spent")
    mob:halt()
  end),
  can_reach = asking(function(mob, world)
    mob:can_reach(caves.anywhere(world))
  end),
  random_spot = asking(function(mob)
    mob:random_spot(16)
  end),

  walk = {
    setup = function(world)
      caves.dig(world)
      local totals = world:memory()
      totals.ended, totals.arrived, totals.length, totals.longest_wait = 0, 0, 0, 0
    end,
    tick = function(world, size)
      local totals = world:memory()
      if world:tick() <= size then set_out(world) end
      if totals.ended == size and not world:finished() then
        world:finish {
          arrived = totals.arrived / size,
          length = totals.length / math.max(totals.arrived, 1),
          longest_wait = totals.longest_wait,
        }
      end
    end,
  },
})
