-- Tags along after the nearest adult.
local mw = require "mobwright"

local FollowParent = mw.goal("follow_parent", {
  flags = { "move" },
  tick_every = 10,
  options = {
    speed = 1.1,
    adults = { name = "sheep" }, -- A team, or any filter.
    range = "8 cells",
    stop_at = "3 cells",
    lost_at = "16 cells",
  },
  state = { parent = false },
})

function FollowParent:can_start(mob, target)
  self.parent = mob:nearest(self.range, self.adults) or false
  return self.parent and self:can_continue(mob, target)
end

function FollowParent:can_continue(mob)
  local distance = self.parent:alive() and mob:distance_to(self.parent) or math.huge
  return distance >= self.stop_at and distance <= self.lost_at
end

function FollowParent:tick(mob)
  if self.parent:alive() then mob:navigate_to(self.parent, self.speed) end
end

return FollowParent
