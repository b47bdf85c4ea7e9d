-- What the goals that shoot share. Such a goal has the state `seen`, and the options `speed`,
-- `range`, `steady`, `projectile` and `spread`.
local shooting = {}

local LOFT = 0.2 -- Of the distance along the ground, to make up for the shot's fall.

---Closes in until the target is in range and has stayed in sight, and says whether it is so.
---@param self mw.Self
---@param mob mw.Entity
---@param target mw.Entity
---@return boolean
function shooting.close_in(self, mob, target)
  self.seen = mob:can_see(target) and self.seen + 1 or 0
  mob:look_at(target, 30, 30)
  if self.seen >= self.steady and mob:distance_to(target) <= self.range then return true end
  mob:navigate_to(target, self.speed)
  return false
end

---Lobs a shot at a point.
---@param self mw.Self
---@param mob mw.Entity
---@param x number
---@param y number
---@param z number
---@return mw.Entity shot
function shooting.lob(self, mob, x, y, z)
  local eye_x, eye_y, eye_z = mob:eyes()
  local dx, dz = x - eye_x, z - eye_z
  local dy = y - (eye_y - 0.1 * mob:world():cell_size()) + LOFT * math.sqrt(dx * dx + dz * dz)
  mob:set_facing(dx, dz)
  return mob:shoot(self.projectile, dx, dy, dz, { spread = self.spread })
end

return shooting
