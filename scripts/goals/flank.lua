-- Before a pack closes in, each member runs to its own place on a ring round the target.
local mw = require "mobwright"
local pack = require "lib.pack"
local travel = require "lib.travel"

local Flank = mw.goal("flank", {
  flags = { "move" },
  needs_target = true,
  duration = "4s",
  options = {
    speed = 1.2,
    radius = "5 cells",
    within = "1.5 cells", -- Of its place.
    gap = 70, -- Degrees between neighbours, if the ring has room.
  },
  state = { flanked = false },
})

function Flank:can_start(mob, target)
  return target ~= self.flanked and mob:distance_to(target) > self.radius and pack.rank(mob) > 1
end

-- The eldest goes straight in, and the others fan out to its left and its right by turns.
function Flank:start(mob, target)
  local rank, count = pack.rank(mob)
  local turn = math.floor(rank / 2) * math.min(self.gap, 360 / count) * (rank % 2 == 0 and 1 or -1)
  local x, y, z = target:position()
  local from_x, _, from_z = pack.leader(mob):position()
  local bearing = math.atan(from_z - z, from_x - x) + math.rad(turn)
  x, z = x + self.radius * math.cos(bearing), z + self.radius * math.sin(bearing)
  self.flanked = target
  mob:navigate_to(x, y, z, { speed = self.speed, within = self.within })
end

function Flank:can_continue(mob, target)
  return target == self.flanked and travel.under_way(self, mob)
end

return Flank
