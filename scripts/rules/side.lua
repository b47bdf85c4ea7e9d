-- A side-scroller: a lane with no depth, and a jump that clears three tiles.
local mw = require "mobwright"

return mw.rules("rules.lane", {
  lock = { "z" },
  attributes = { jump_strength = { default = 10.5 } },
})
