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
    dash_within = "2.5 cells", -- Cornered, it dashes past what comes this near.
  },
  state = { feared = false, is_dashing = false, x = 0, y = 0, z = 0 },
})

function Avoid:can_start(mob)
  local feared = mob:nearest(self.range, self.from)
  if not feared or not mob:can_see(feared) then return false end
  self.feared, self.is_dashing = feared, false
  if travel.choose_flight(self, mob, feared) then return true end
  self.is_dashing = mob:distance_to(feared) < self.dash_within
  return self.is_dashing and travel.choose_dash(self, mob, feared)
end

Avoid.start = travel.set_out

-- It thinks again if its path turns back, or what it fears has cut it off.
function Avoid:can_continue(mob)
  if not travel.under_way(self, mob) then return false end
  local feared = self.feared
  if self.is_dashing then return true end
  if not feared:alive() or mob:distance_to(feared) > self.range then return true end
  local point = mob:path()[1]
  return not point or travel.leads_away(mob, feared, point[1], point[2], point[3])
end

function Avoid:tick(mob)
  if not travel.under_way(self, mob) then return end
  local is_close = self.feared:alive() and mob:distance_to(self.feared) < self.fast_within
  mob:navigate_to(self.x, self.y, self.z, is_close and self.fast_speed or self.speed)
end

return Avoid
