-- A floor with hills, pits, walls and odd blocks, and someone on it for the rest to go for.
local mw = require "mobwright"
local dice = require "dice"
local Stroll = require "goals.stroll"

local Quarry = mw.mob("quarry", {
  size = { 0.6, 1.8 },
  team = "players",
  attributes = { max_health = 400, speed = 0.3 },
  goals = { Stroll { chance = 0.3 } },
})

local BLOCKS = { "stone", "stone", "stone", "slab", "fence", "ice", "air" }

return {
  setup = function(world)
    local edge = dice.RADIUS + 3
    world:fill(-edge, -3, -edge, edge, -1, edge, "stone")
    for _ = 1, dice.pick { 2, 15, 40 } do
      local x, z = dice.column()
      local block, top = dice.pick(BLOCKS), dice.pick { 0, 0, 0, 1, 2 }
      local bottom = (block == "air" or block == "ice") and -1 - math.random(0, 1) or 0
      world:fill(x, bottom, z, x + math.random(0, 5), bottom + top, z + math.random(0, 5), block)
    end
    dice.spawn(world, Quarry)
  end,
  tick = function(world)
    if #world:entities "players" == 0 then dice.spawn(world, Quarry) end
  end,
}
