-- Digging and building, often right beside or under a mob.
local dice = require "dice"

local rate = dice.pick { 0.03, 0.2, 1 }

return {
  tick = function(world)
    if not dice.chance(rate) then return end
    local mob, x, y, z = dice.mob(world), dice.place(world)
    if mob and dice.chance(0.5) then
      x, y, z = mob:position()
      x, z = x + math.random(-1, 1), z + math.random(-1, 1)
    end
    world:set_block(x, y + math.random(-1, 0), z, dice.pick { "air", "air", "stone", "slab" })
  end,
}
