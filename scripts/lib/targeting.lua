-- What the goals that pick a target share. Such a goal has the state `found` and `unseen`, and the
-- options `must_see` and `patience`.
local targeting = {}

---@param self mw.Self
---@param mob mw.Entity
function targeting.start(self, mob)
  self.unseen = 0
  mob:set_target(self.found)
end

---@param self mw.Self
---@param mob mw.Entity
---@return boolean
function targeting.can_continue(self, mob)
  local target = mob:target()
  if not target or mob:distance_to(target) > mob:attribute "follow_range" then return false end
  self.unseen = (not self.must_see or mob:can_see(target)) and 0 or self.unseen + 1
  return self.unseen <= self.patience
end

---@param self mw.Self
---@param mob mw.Entity
function targeting.stop(self, mob)
  self.found = false
  mob:set_target(nil)
end

return targeting
