-- You and some prowlers on a lawn.
local mw = require "mobwright"
local controls = require "lib.controls"

return mw.scene {
  title = "Yard",
  controls = controls { "up", "down", "left", "right", "jump", "sprint", "strike" },
  params = { prowlers = 1 }, -- Try --set prowlers=3

  setup = function(world, params)
    world:fill(-10, -1, -10, 9, -1, 9, "grass")
    world:set_bounds(-9.5, 0, -9.5, 9.5, 10, 9.5)
    world:set_hero(world:spawn("mobs.player", 5, 0, 5))
    for _ = 1, params.prowlers do
      world:spawn("mobs.prowler", world:random(-8, -4), 0, world:random(-8, -4))
    end
  end,

  -- The first life gives the result, and the window plays on with a new one.
  run = function(world)
    while true do
      world:wait_until(function()
        return not world:hero()
      end)
      world:finish { seconds = world:tick() / world:tick_rate() }
      world:set_hero(world:spawn("mobs.player", 5, 0, 5))
    end
  end,
}
