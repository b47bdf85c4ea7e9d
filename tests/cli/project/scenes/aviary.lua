local mw = require "mobwright"
local parrot = require "mobs.parrot"

return mw.scene {
  rules = require "rules.voxel",
  params = { mobs = 1 },
  setup = function(world, params)
    world:fill(0, -1, 0, 2 * params.mobs, -1, 0, "stone")
    for i = 1, params.mobs do
      world:spawn(parrot, 2 * i + 0.5, 0, 0.5)
    end
  end,
  tick = function(world)
    world:record("birds", #world:entities())
  end,
}
