-- Crouches, and then springs at a target that is a few steps away.
-- Run `mobwright play yard`, change a number here, and save.
local mw = require "mobwright"

local Pounce = mw.goal("pounce", {
  flags = { "move", "jump" }, -- While it runs, no other goal moves the mob.
  needs_target = true,
  cooldown = "2s",
  options = { range = 6, crouch = 10, speed = 0.7, lift = 0.45 },
})

function Pounce:can_start(mob, _, distance)
  return distance > 2 and distance < self.range and mob:on_ground()
end

-- A task: it reads from top to bottom, and the goal ends when it returns.
function Pounce:run(mob)
  mob:wait(self.crouch)
  mob:face(mob:target())
  local x, z = mob:facing()
  mob:set_velocity(x * self.speed, self.lift, z * self.speed)
  repeat
    mob:wait(1)
  until mob:on_ground()
end

return Pounce
