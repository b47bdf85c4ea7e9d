-- Circles at the edge of the lantern's light, for as long as that is lit.
local mw = require "mobwright"
local game = require "game"

local ShunLight = mw.goal("shun_light", {
  flags = { "move", "look" },
  needs_target = true,
  options = { margin = 0.5 },
})

function ShunLight:can_start(mob)
  return game.light() > 0 and mob:distance_to(mob:target()) < game.light() + self.margin + 2
end

function ShunLight:tick(mob)
  local target = mob:target()
  local too_far = mob:distance_to(target) - game.light() - self.margin
  mob:look_at(target)
  mob:strafe(math.max(-1, math.min(too_far, 1)), 0.6)
end

return ShunLight
