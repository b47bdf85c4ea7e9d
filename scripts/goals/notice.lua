-- Grows suspicious of an intruder in its cone of sight, the faster the nearer that is, and once it
-- is sure makes that its target. It holds no flag, so it watches whatever else the mob does.
local mw = require "mobwright"
local suspicion = require "lib.suspicion"

local Notice = mw.goal("notice", {
  options = {
    team = "players",
    cone = 100,
    range = "12 cells",
    delay = "1.5s", -- To become sure at the end of its range. At no distance, a third of that.
    patience = "3s", -- It keeps a target that it has not seen for so long.
    calm = "20s", -- For all of its suspicion to fade.
  },
  state = { lost_at = false },
})

---Its target, whichever way that lies; or else the nearest intruder in its cone.
---@param mob mw.Entity
---@param target mw.Entity?
---@return mw.Entity?
function Notice:spot(mob, target)
  if target and mob:distance_to(target) <= mob:attribute "follow_range" and mob:can_see(target) then
    return target
  end
  local filter = { team = self.team, cone = self.cone, visible = true, vulnerable = true }
  return mob:nearest(self.range, filter)
end

-- `lost_at` is set only while the target is of its own choosing.
function Notice:tick(mob, target)
  local world, seen = mob:world(), self:spot(mob, target)
  self.lost_at = target and self.lost_at or false
  if seen then
    local haste = 3 - 2 * math.min(mob:distance_to(seen) / self.range, 1)
    local level = suspicion.raise(mob, haste / math.max(world:ticks(self.delay), 1), seen)
    if level == 1 and (self.lost_at or not target) then
      mob:set_target(seen)
      self.lost_at = world:tick() + world:ticks(self.patience)
    end
  elseif not target then
    suspicion.fade(mob, 1 / math.max(world:ticks(self.calm), 1))
  elseif self.lost_at and world:tick() >= self.lost_at then
    mob:set_target(nil)
  end
end

return Notice
