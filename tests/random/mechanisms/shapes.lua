-- Stairs, slopes, ladders, doors, glass and bushes, and mobs that use them.
local dice = require "dice"

local TURNING = { "stairs", "roof_slope", "roof_slope", "window", "ladder", "door" }
local YAWS = { "", ":90", ":180", ":270" }

return {
  setup = function(world)
    for _ = 1, dice.pick { 10, 40, 80 } do
      local x, y, z = dice.place(world)
      local block = dice.chance(0.2) and dice.pick { "glass", "bush" }
        or dice.pick(TURNING) .. dice.pick(YAWS)
      local across, up, along = math.random(0, 2), math.random(0, 1), math.random(0, 2)
      world:fill(x, y, z, x + across, y + up, z + along, block)
    end
  end,
  tick = function(world)
    local mob = dice.mob(world)
    if not mob then return end
    local x, y, z = mob:position()
    x, z = x + math.random(-1, 1), z + math.random(-1, 1)
    if not world:open(x, y, z) then world:shut(x, y, z) end
    if dice.chance(0.8) then
      mob:climb(math.random(-2, 2) / 2)
    else
      mob:drop()
    end
  end,
}
