-- Holds a target that the mob was given, until it is out of range, or long unseen or unreachable.
-- `targeting.assign` adds this goal, and it takes itself away.
local mw = require "mobwright"
local targeting = require "lib.targeting"

local REVIEW_PASSES = 10

local KeepTarget = mw.goal("keep_target", {
  flags = { "target" },
  priority = 1000, -- Whatever the mob chooses for itself comes first.
  needs_target = true,
  options = { must_see = true, patience = 150 },
  state = { unseen = 0 },
})

-- Time spent with no way to the target counts as time unseen.
function KeepTarget:can_continue(mob, target, distance)
  if not targeting.is_thwarted(mob) then return targeting.can_continue(self, mob, target) end
  self.unseen = self.unseen + 1
  if self.unseen % REVIEW_PASSES == 0 and mob:can_reach(target) then targeting.resume(mob) end
  return self.unseen <= self.patience and distance <= mob:attribute "follow_range"
end

function KeepTarget:stop(mob)
  mob:set_target(nil)
  mob:remove_goal(self)
end

return KeepTarget
