-- It knocks back whatever it hits, and harms only blazes.
local mw = require "mobwright"

return mw.projectile("snowball", {
  size = 0.25,
  speed = 1.6,
  gravity = 0.03,
  drag = 0.99,
  fluid_drag = 0.8,

  on_hit = function(shot, victim)
    victim:hurt(victim:name() == "blaze" and 3 or 0, shot)
  end,
})
