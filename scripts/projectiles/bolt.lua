-- A phaser's bolt, in pixels. It passes through all but its shooter's enemies.
local mw = require "mobwright"

return mw.projectile("bolt", {
  size = 8,
  speed = 5,
  pierce = 16,
  lifetime = "2s",

  on_hit = function(shot, victim)
    if shot:relation(victim) ~= "enemy" then return end
    victim:hurt(10, shot)
    shot:remove()
  end,
})
