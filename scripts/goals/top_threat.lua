-- Targets the foe that is highest in the mob's threat table, which lib/threat.lua keeps.
local mw = require "mobwright"
local targeting = require "lib.targeting"
local threat = require "lib.threat"

local TopThreat = mw.goal("top_threat", {
  flags = { "target" },
  tick_every = 10,
  options = {
    margin = 1.1, -- A foe must pass the target by this factor, so that the mob does not dither.
    keep = 0.98, -- The share of each threat that is left after each `tick`.
  },
  state = { found = false, unseen = 0 },
})

function TopThreat:can_start(mob)
  self.found = threat.top(mob, targeting.may_pick) or false
  return self.found
end

function TopThreat:can_continue(mob)
  return threat.top(mob) and not targeting.is_thwarted(mob)
end

function TopThreat:tick(mob, target)
  threat.fade(mob, self.keep, mob:attribute "follow_range")
  if targeting.is_thwarted(mob) then return end
  local top, most = threat.top(mob, targeting.may_pick)
  if not top or most > self.margin * threat.of(mob, target) then mob:set_target(top) end
end

TopThreat.start = targeting.start
TopThreat.stop = targeting.stop

return TopThreat
