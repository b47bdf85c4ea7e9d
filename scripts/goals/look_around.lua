-- Now and then stands and looks some other way.
local mw = require "mobwright"

local LookAround = mw.goal("look_around", {
  flags = { "move", "look" },
  chance = 0.02,
  state = { dx = 0, dz = 0, ticks_left = 0 },
})

function LookAround:start(mob)
  local bearing = 2 * math.pi * mob:random()
  self.dx, self.dz = math.cos(bearing), math.sin(bearing)
  self.ticks_left = mob:random(20, 39)
end

function LookAround:can_continue()
  return self.ticks_left > 0
end

function LookAround:tick(mob)
  local x, y, z = mob:eyes()
  self.ticks_left = self.ticks_left - 1
  mob:look_at(x + self.dx, y, z + self.dz)
end

return LookAround
