-- Mobs that change their size and sprite, and ride mobs and shots.
local dice = require "dice"

local function any_entity(world)
  return dice.chance(0.2) and dice.pick(world:projectiles()) or dice.mob(world)
end

local function carries(top, entity)
  return entity and (entity == top or carries(top, entity:carrier()))
end

return {
  tick = function(world)
    local mob, rider, carrier = dice.mob(world), any_entity(world), any_entity(world)
    if not mob then return end
    if dice.chance(0.1) then mob:set_size(0.2 + 2 * math.random(), 0.2 + 2 * math.random()) end
    if dice.chance(0.03) then mob:set_size() end
    if dice.chance(0.03) then mob:set_sprite(mob:sprite()) end
    if dice.chance(0.1) and not carries(rider, carrier) then
      rider:attach(carrier, dice.pick { {}, { ahead = 1, up = 0.3, turns = false } })
    end
    if dice.chance(0.3) then rider:detach() end
  end,
}
