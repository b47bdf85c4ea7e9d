-- What the goals that go somewhere share. Such a goal has the option `speed`.
local travel = {}

local SIDLE = 0.25 -- The cosine of the least angle between a threat and a way that leads from it.
local DRAWS = 4
local BEARINGS = 16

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

---How near the straight way from the mob along a bearing comes to a threat, on the ground.
---@param mob mw.Entity
---@param threat mw.Entity
---@param dx number
---@param dz number Of length 1, with `dx`.
---@return number
local function clearance(mob, threat, dx, dz)
  local x, _, z = mob:position()
  local at_x, _, at_z = threat:position()
  local along = math.max((at_x - x) * dx + (at_z - z) * dz, 0)
  return math.sqrt((x + along * dx - at_x) ^ 2 + (z + along * dz - at_z) ^ 2)
end

---For a mob that is cornered: keeps a spot within the option `radius` that is farther from a
---threat, by the straight way that passes it most widely. Says whether there is room to pass.
---@param self mw.Self
---@param mob mw.Entity
---@param threat mw.Entity
---@return boolean
function travel.choose_dash(self, mob, threat)
  local x, y, z = mob:position()
  local width, height = mob:size()
  local distance, cell = mob:distance_to(threat), mob:world():cell_size()
  local length = math.min(self.radius, 2 * distance + cell)
  local widest, is_found = (width + threat:size()) / 2, false
  for turn = 1, BEARINGS do
    local dx, dz = math.cos(2 * math.pi * turn / BEARINGS), math.sin(2 * math.pi * turn / BEARINGS)
    local to_x, to_z, room = x + length * dx, z + length * dz, clearance(mob, threat, dx, dz)
    if
      room > widest
      and threat:distance_to(to_x, y, to_z) > distance
      and mob:is_safe_at(to_x, y, to_z)
      and mob:can_see(to_x, y + height, to_z)
      and mob:can_reach(to_x, y, to_z)
    then
      widest, is_found = room, travel.choose(self, to_x, y, to_z)
    end
  end
  return is_found
end

---Sets out for the point that `choose` kept. It will do as a goal's `start`.
---@param self mw.Self
---@param mob mw.Entity
function travel.set_out(self, mob)
  mob:navigate_to(self.x, self.y, self.z, self.speed)
end

return travel
