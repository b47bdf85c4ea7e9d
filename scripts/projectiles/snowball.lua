-- It knocks back whatever it hits, and harms only blazes.
local mw = require "mobwright"

return mw.projectile("snowball", {
  size = "0.25 cells",
  speed = "1.6 cells",
  gravity = "0.03 cells",
  drag = 0.99,
  fluid_drag = 0.8,

  on_hit = function(shot, victim)
    victim:hurt(victim:name() == "blaze" and 3 or 0, shot)
  end,
})
