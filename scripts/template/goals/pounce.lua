-- Crouches, and then springs at a target that is a few steps away.
-- Run `mobwright play yard`, change a number here, and save.
local mw = require "mobwright"

local Pounce = mw.goal("pounce", {
  flags = { "move", "jump" }, -- While it runs, no other goal moves the mob.
  needs_target = true,
  cooldown = "2s",
  options = { range = 6, crouch = 10, speed = 0.7, lift = 0.45 },
  state = { timer = 0 }, -- Each mob has its own copy.
})

function Pounce:can_start(mob, _, distance)
  return distance > 2 and distance < self.range and mob:on_ground()
end

function Pounce:start()
  self.timer = self.crouch
end

function Pounce:tick(mob, target)
  mob:face(target)
  self.timer = self.timer - 1
  if self.timer == 0 then
    local x, z = mob:facing()
    mob:set_velocity(x * self.speed, self.lift, z * self.speed)
  end
end

function Pounce:can_continue(mob)
  return self.timer > 0 or not mob:on_ground()
end

return Pounce
