-- Holds a target that the mob was given, until it is out of range or long unseen.
-- `targeting.assign` adds this goal, and it takes itself away.
local mw = require "mobwright"
local targeting = require "lib.targeting"

local KeepTarget = mw.goal("keep_target", {
  flags = { "target" },
  priority = 1000, -- Whatever the mob chooses for itself comes first.
  needs_target = true,
  options = { must_see = true, patience = 150 },
  state = { unseen = 0 },
})

KeepTarget.can_continue = targeting.can_continue

function KeepTarget:stop(mob)
  mob:set_target(nil)
  mob:remove_goal(self)
end

return KeepTarget
