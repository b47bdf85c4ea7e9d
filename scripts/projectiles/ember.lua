-- Slow, large and a little guided. A blow bats it back.
local mw = require "mobwright"

return mw.projectile("ember", {
  radius = "0.35 cells",
  speed = "0.35 cells",
  homing = 1.5,
  battable = true,
  hits = { relation = "enemy" },
  lifetime = "6s",

  on_hit = function(shot, victim)
    victim:hurt(6, shot, { ignite = "2s" })
  end,
})
