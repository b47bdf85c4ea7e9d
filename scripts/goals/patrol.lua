-- Walks round `mob:memory().route`, a list of places, and pauses at each point. It skips one
-- that it cannot reach, and after a fight it carries on where it left off.
local mw = require "mobwright"
local travel = require "lib.travel"

local Patrol = mw.goal("patrol", {
  flags = { "move" },
  tick_every = 5,
  options = { speed = 1, pause = 40 },
  state = { point = 1, leave_at = false, was_stopped = false },
})

function Patrol:can_start(mob)
  local route = mob:memory().route
  return route and #route > 0
end

---@param self mw.Self
---@param mob mw.Entity
local function set_out(self, mob)
  local route = mob:memory().route
  if self.point > #route then self.point = 1 end
  self.leave_at = false
  mob:navigate_to(route[self.point], self.speed)
end

-- It waits a moment before it carries on, or it would turn its back between one foe and the next.
function Patrol:start(mob)
  if self.was_stopped then
    self.leave_at = mob:world():tick() + self.pause / 2
  else
    set_out(self, mob)
  end
end

function Patrol:stop()
  self.was_stopped = true
end

function Patrol:tick(mob, target)
  if travel.under_way(self, mob) or not self:can_start(mob, target) then return end
  local now = mob:world():tick()
  if not self.leave_at then
    self.point, self.leave_at = self.point + 1, now + self.pause
  end
  if now >= self.leave_at then set_out(self, mob) end
end

return Patrol
