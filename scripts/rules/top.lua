-- Seen from above: x runs right and z down the screen. Nothing rises or falls, so the floor needs
-- no blocks. Mobs jostle, and strike in any direction.
local mw = require "mobwright"

return mw.rules("rules.lane", {
  lock = { "y" },
  movement = { gravity = 0, refuse_steps_out = false },
  -- A tall sprite must not see or shoot over a wall that is one cell high.
  look = { eye_height = 0.25 },
  push = { passes = 2, strength = 0.15, min_offset = 0.01 },
  damage = { snap_boxes = false },
})
