-- Springs at a target that is a few steps away.
local mw = require "mobwright"

local Leap = mw.goal("leap", {
  flags = { "jump", "move" },
  needs_target = true,
  chance = 1 / 3,
  options = {
    nearest = "2 cells",
    farthest = "4 cells",
    forward = "0.4 cells", -- A tick.
    up = false, -- Its upward speed, in place of 0.4 cells a tick or its jump's, whichever is less.
  },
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
  local up = self.up or math.min(0.4 * mob:world():cell_size(), mob:attribute "jump_strength")
  mob:set_velocity(self.forward * ahead_x + 0.2 * x, up, self.forward * ahead_z + 0.2 * z)
end

function Leap:can_continue(mob)
  return not mob:on_ground() and not mob:fluid()
end

return Leap
