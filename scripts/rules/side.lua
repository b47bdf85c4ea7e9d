-- A side-scroller: a lane with no depth, and a jump that clears three tiles.
local mw = require "mobwright"

return mw.rules("rules.lane", {
  lock = { "z" },
  movement = { climb_speed = 1.5 },
  attributes = { jump_strength = { default = 10.5 } },
  blocks = {
    ledge = { boxes = { { 0, 0.75, 0, 1, 1, 1 } }, one_way = true },
    ladder = { climbable = true, one_way = true },
    slope = { ramp = "+x", rotations = true }, -- "slope:180" rises to the left.
  },
})
