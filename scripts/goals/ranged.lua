-- Closes to within range of its target, and stands there throwing things.
local mw = require "mobwright"
local shooting = require "lib.shooting"

local Ranged = mw.goal("ranged", {
  flags = { "move", "look" },
  needs_target = true,
  options = {
    speed = 1,
    range = "10 cells",
    steady = 5, -- Ticks with the target in sight before it stands still.
    interval = 20,
    projectile = "projectiles.snowball",
    spread = 12,
    lead = false,
    arc = "low",
    below_eyes = false, -- How far below them it aims, if not at the middle of its target.
  },
  state = { seen = 0, moved = false },
})

function Ranged:start()
  self.seen, self.moved = 0, false
end

function Ranged:tick(mob, target)
  if shooting.close_in(self, mob, target) then mob:halt() end
end

function Ranged:run(mob)
  while true do
    mob:wait(self.interval)
    mob:wait_until(shooting.has_line)
    local x, y, z = mob:target():eyes()
    shooting.lob(self, mob, self.below_eyes and { x, y - self.below_eyes, z } or mob:target())
    mob:sound "swing"
  end
end

return Ranged
