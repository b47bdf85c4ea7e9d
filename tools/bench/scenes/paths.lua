-- Questions about paths, in a generated map of caves.
local mw = require "mobwright"
local caves = require "lib.caves"
local variants = require "lib.variants"

local Walker = mw.mob("walker", { size = { 0.5, 1.8 }, pushable = false })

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

return variants("plan", {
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
})
