-- The stock mobs, with their shots, blasts, packs and trees of actions.
local dice = require "dice"

-- stylua: ignore
local KINDS = {
  "skeleton", "bomber", "wolf", "wolf", "sheep", "iron_golem", "snow_golem", "barrow_king", "gloam",
  "cinder_moth", "ooze", "outrider",
}

local function spawn(world)
  dice.spawn(world, "mobs." .. dice.pick(KINDS))
end

return {
  setup = function(world)
    for _ = 1, math.random(3, 10) do
      spawn(world)
    end
  end,
  tick = function(world)
    if dice.chance(0.05) then spawn(world) end
  end,
}
