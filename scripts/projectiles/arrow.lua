-- Its damage grows with its speed. A shooter may set `shot:memory().base` in place of 2.
local mw = require "mobwright"

return mw.projectile("arrow", {
  size = "0.5 cells",
  speed = "1.6 cells",
  gravity = "0.05 cells",
  drag = 0.99,
  fluid_drag = 0.6,

  on_hit = function(shot, victim)
    local x, y, z = shot:velocity()
    local speed = math.sqrt(x * x + y * y + z * z) / shot:world():cell_size()
    victim:hurt(math.ceil(speed * (shot:memory().base or 2)), shot)
  end,
})
