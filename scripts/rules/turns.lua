-- For fights on the timeline: every blow lands in full, from any distance, and moves no one.
local mw = require "mobwright"

return mw.rules("rules.lane", {
  damage = { immunity = 0, corpse_ticks = 1000000 },
  knockback = { strength = 0 },
})
