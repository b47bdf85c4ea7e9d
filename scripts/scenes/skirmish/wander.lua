-- Now and then walks straight to a point nearby.
local mw = require "mobwright"

local Wander = mw.goal("wander", {
  flags = { "move" },
  chance = 1 / 60,
  duration = 60,
  state = { x = 0, y = 0, z = 0 },
})

function Wander:start(mob)
  local x, y, z = mob:position()
  self.x, self.y, self.z = x + 20 * mob:random() - 10, y, z + 20 * mob:random() - 10
end

function Wander:can_continue(mob)
  return mob:distance_to(self.x, self.y, self.z) >= 1
end

function Wander:tick(mob)
  mob:move_toward(self.x, self.y, self.z)
end

return Wander
