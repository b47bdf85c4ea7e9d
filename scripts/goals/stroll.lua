-- Now and then walks to a spot nearby.
local mw = require "mobwright"

local Stroll = mw.goal("stroll", {
  flags = { "move" },
  chance = 1 / 60,
  duration = 100,
  options = { speed = 1, radius = 10 },
  state = { x = 0, y = 0, z = 0 },
})

function Stroll:start(mob)
  local x, y, z = mob:position()
  self.x = x + mob:random(-self.radius, self.radius)
  self.y, self.z = y, z + mob:random(-self.radius, self.radius)
end

function Stroll:can_continue(mob)
  return mob:distance_to(self.x, self.y, self.z) > 1 and not mob:at_wall()
end

function Stroll:tick(mob)
  mob:move_toward(self.x, self.y, self.z, self.speed)
end

return Stroll
