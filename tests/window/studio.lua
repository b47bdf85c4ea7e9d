-- A bare floor and a hero, for tests to build on.
local mw = require "mobwright"

return mw.scene {
  rules = require "rules.voxel",
  controls = {
    { "go", "W", "left shift", "pad:lefty-" },
    { "fire", "mouse:left", "pad:a", "pad:righttrigger+" },
    { "typo", "pad:leftx", "q" },
  },
  setup = function(world)
    world:fill(-12, -1, -12, 12, -1, 12, "stone")
    world:set_hero(world:spawn("mobs.player", 0.5, 0, 0.5))
  end,
}
