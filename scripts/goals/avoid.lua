-- Keeps away from what it fears, and hurries while that is close.
local mw = require "mobwright"
local travel = require "lib.travel"

local Avoid = mw.goal("avoid", {
  flags = { "move" },
  options = {
    from = "players", -- A team, or any filter.
    range = "6 cells",
    radius = "16 cells", -- How far it may flee.
    vertical = "7 cells",
    speed = 1,
    fast_speed = 1.2,
    fast_within = "7 cells",
  },
  state = { feared = false, x = 0, y = 0, z = 0 },
})

function Avoid:can_start(mob)
  local feared = mob:nearest(self.range, self.from)
  if not feared or not mob:can_see(feared) then return false end
  self.feared = feared
  local where = { vertical = self.vertical, away = feared }
  return travel.choose(self, mob:random_spot(self.radius, where))
end

Avoid.start = travel.set_out
Avoid.can_continue = travel.under_way

function Avoid:tick(mob)
  if not travel.under_way(self, mob) then return end
  local is_close = self.feared:alive() and mob:distance_to(self.feared) < self.fast_within
  mob:navigate_to(self.x, self.y, self.z, is_close and self.fast_speed or self.speed)
end

return Avoid
