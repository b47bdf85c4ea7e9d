-- Ponds, lava and fire, and mobs that swim.
local mw = require "mobwright"
local dice = require "dice"
local Stroll = require "goals.stroll"

local Fish =
  mw.mob("fish", { size = { 0.5, 0.4 }, swims = true, goals = { Stroll { chance = 0.3 } } })

return {
  setup = function(world)
    for _ = 1, math.random(4) do
      local x, z = dice.column()
      local fluid = dice.pick { "water", "water", "lava" }
      world:fill(x, -math.random(2), z, x + math.random(5), -1, z + math.random(5), fluid)
      world:spawn(Fish, x + 0.5, -1, z + 0.5)
    end
  end,
  tick = function(world)
    if not dice.chance(0.05) then return end
    local x, y, z = dice.place(world)
    world:set_block(x, y, z, "fire")
  end,
}
