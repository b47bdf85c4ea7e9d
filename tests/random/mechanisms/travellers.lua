-- Bodies of several sizes on long journeys, among doors and ladders that they use.
local mw = require "mobwright"
local dice = require "dice"

local function travel(mob)
  if mob:navigation() == "moving" and dice.chance(0.98) then return end
  local x, y, z = dice.place(mob:world())
  if mob:can_reach(x, y, z) or dice.chance(0.3) then mob:navigate_to(x, y, z) end
end

local kinds = {
  mw.mob("porter", { size = { 0.6, 1.8 }, shuts_doors = true, on_tick = travel }),
  mw.mob("ogre", { size = { 1.4, 2.2 }, opens_doors = true, on_tick = travel }),
  mw.mob("newt", { size = { 0.5, 0.4 }, swims = true, climbs = true, on_tick = travel }),
}

return {
  setup = function(world)
    for _ = 1, 3 do
      local x, y, z = dice.place(world)
      world:fill(x - 4, y, z, x + 4, y + 2, z, "stone")
      world:fill(x, y, z, x, y + 1, z, "air")
      world:set_block(x, y, z, "door")
      world:fill(x + 2, y, z + 1, x + 2, y + 2, z + 1, "ladder")
    end
    for _ = 1, math.random(2, 6) do
      dice.spawn(world, dice.pick(kinds))
    end
  end,
}
