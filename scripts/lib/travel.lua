-- What the goals that go somewhere share. Such a goal has the option `speed`.
local travel = {}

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

---Sets out for the point that `choose` kept. It will do as a goal's `start`.
---@param self mw.Self
---@param mob mw.Entity
function travel.set_out(self, mob)
  mob:navigate_to(self.x, self.y, self.z, self.speed)
end

return travel
