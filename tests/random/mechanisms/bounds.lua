-- Bounds that come, move and go, and so move mobs that are at rest.
local dice = require "dice"

return {
  tick = function(world)
    if not dice.chance(0.03) then return end
    if dice.chance(0.3) then return world:set_bounds() end
    local x, z = dice.column()
    world:set_bounds(x - 12, dice.pick { -20, 0, 0.5 }, z - 12, x + 12, 20, z + 12)
  end,
}
