-- Springs at a target that is a few steps away.
local mw = require "mobwright"

local Leap = mw.goal("leap", {
  flags = { "jump", "move" },
  needs_target = true,
  chance = 1 / 3,
  options = { nearest = 2, farthest = 4, forward = 0.4, up = 0.4 },
})

function Leap:can_start(mob, target)
  local distance = mob:distance_to(target)
  return distance >= self.nearest
    and distance <= self.farthest
    and mob:on_ground()
    and mob:can_see(target)
end

function Leap:start(mob, target)
  mob:face(target)
  local ahead_x, ahead_z = mob:facing()
  local x, _, z = mob:velocity()
  mob:set_velocity(self.forward * ahead_x + 0.2 * x, self.up, self.forward * ahead_z + 0.2 * z)
end

function Leap:can_continue(mob)
  return not mob:on_ground() and not mob:fluid()
end

return Leap
