-- Now and then watches a player who is near.
local mw = require "mobwright"

local LookAtPlayer = mw.goal("look_at_player", {
  flags = { "look" },
  chance = 0.02,
  options = { range = "8 cells", team = "players" },
  state = { watched = false, ticks_left = 0 },
})

function LookAtPlayer:can_start(mob)
  self.watched = mob:nearest(self.range, { team = self.team, visible = true }) or false
  return self.watched
end

function LookAtPlayer:start(mob)
  self.ticks_left = mob:random(40, 79)
end

function LookAtPlayer:can_continue(mob)
  local watched = self.watched
  return self.ticks_left > 0 and watched:alive() and mob:distance_to(watched) <= self.range
end

function LookAtPlayer:tick(mob)
  self.ticks_left = self.ticks_left - 1
  if self.watched:alive() then mob:look_at(self.watched) end
end

return LookAtPlayer
