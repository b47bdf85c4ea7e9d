-- Its damage grows with its speed. A shooter may set `shot:memory().base` in place of 2.
local mw = require "mobwright"

return mw.projectile("arrow", {
  size = 0.5,
  speed = 1.6,
  gravity = 0.05,
  drag = 0.99,
  fluid_drag = 0.6,

  on_hit = function(shot, victim)
    local x, y, z = shot:velocity()
    local speed = math.sqrt(x * x + y * y + z * z)
    victim:hurt(math.ceil(speed * (shot:memory().base or 2)), shot)
  end,
})
