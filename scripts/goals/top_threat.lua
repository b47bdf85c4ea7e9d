-- Targets the foe that is highest in the mob's threat table, which lib/threat.lua keeps.
local mw = require "mobwright"
local threat = require "lib.threat"

local TopThreat = mw.goal("top_threat", {
  flags = { "target" },
  tick_every = 10,
  options = {
    margin = 1.1, -- A foe must pass the target by this factor, so that the mob does not dither.
    keep = 0.98, -- The share of each threat that is left after each `tick`.
  },
})

function TopThreat:can_start(mob)
  return threat.top(mob) ~= nil
end

function TopThreat:tick(mob, target)
  threat.fade(mob, self.keep, mob:attribute "follow_range")
  local top, most = threat.top(mob)
  if not top or most > self.margin * threat.of(mob, target) then mob:set_target(top) end
end

function TopThreat:stop(mob)
  mob:set_target(nil)
end

return TopThreat
