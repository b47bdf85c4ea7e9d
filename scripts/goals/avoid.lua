-- Keeps away from what it fears, and hurries while that is close.
local mw = require "mobwright"
local travel = require "lib.travel"

local Avoid = mw.goal("avoid", {
  flags = { "move" },
  options = {
    from = "players", -- A team, or any filter.
    range = 6,
    radius = 16, -- How far it may flee.
    speed = 1,
    fast_speed = 1.2,
    fast_within = 7,
  },
  state = { feared = false, x = 0, y = 0, z = 0 },
})

function Avoid:can_start(mob)
  local feared = mob:nearest(self.range, self.from)
  if not feared or not mob:can_see(feared) then return false end
  self.feared = feared
  return travel.choose(self, mob:random_spot(self.radius, { vertical = 7, away = feared }))
end

Avoid.start = travel.set_out
Avoid.can_continue = travel.under_way

function Avoid:tick(mob)
  if not travel.under_way(self, mob) then return end
  local is_close = self.feared:alive() and mob:distance_to(self.feared) < self.fast_within
  mob:navigate_to(self.x, self.y, self.z, is_close and self.fast_speed or self.speed)
end

return Avoid
