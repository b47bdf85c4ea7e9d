-- What the goals that go somewhere share. Such a goal has the option `speed`.
local travel = {}

local SIDLE = 0.25 -- The cosine of the least angle between a threat and a way that leads from it.
local DRAWS = 4

---Whether the mob is still on its way. It will do as a goal's `can_continue`.
---@param _ mw.Self
---@param mob mw.Entity
---@return boolean
function travel.under_way(_, mob)
  local status = mob:navigation()
  return status == "moving" or status == "searching"
end

---Keeps a point, if there is one, in the goal's state `x`, `y` and `z`, and says whether there was.
---@param self mw.Self
---@param x number?
---@param y number?
---@param z number?
---@return boolean
function travel.choose(self, x, y, z)
  if not x then return false end
  self.x, self.y, self.z = x, y, z
  return true
end

---Whether the straight way to a point keeps about as far from a threat as the mob is now.
---@param mob mw.Entity
---@param threat mw.Entity
---@param x number
---@param y number
---@param z number
---@return boolean
function travel.leads_away(mob, threat, x, y, z)
  local from_x, from_y, from_z = mob:position()
  local at_x, at_y, at_z = threat:position()
  local dx, dy, dz = x - from_x, y - from_y, z - from_z
  local toward = (at_x - from_x) * dx + (at_y - from_y) * dy + (at_z - from_z) * dz
  return toward <= SIDLE * mob:distance_to(threat) * mob:distance_to(x, y, z)
end

---Keeps a spot within the options `radius` and `vertical` that leads away from a threat, as
---`choose` does, and says whether it found one. The spot is in sight, since the way to one behind a
---wall may lead past the threat.
---@param self mw.Self
---@param mob mw.Entity
---@param threat mw.Entity
---@return boolean
function travel.choose_flight(self, mob, threat)
  local where = { vertical = self.vertical, away = threat }
  local _, height = mob:size()
  for draw = 1, DRAWS do
    local x, y, z = mob:random_spot(self.radius / draw, where)
    if x and travel.leads_away(mob, threat, x, y, z) and mob:can_see(x, y + height, z) then
      return travel.choose(self, x, y, z)
    end
  end
  return false
end

---Sets out for the point that `choose` kept. It will do as a goal's `start`.
---@param self mw.Self
---@param mob mw.Entity
function travel.set_out(self, mob)
  mob:navigate_to(self.x, self.y, self.z, self.speed)
end

return travel
