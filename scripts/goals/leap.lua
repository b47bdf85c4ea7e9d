-- Springs at a target that is a few steps away, if it would land safely.
local mw = require "mobwright"

local Leap = mw.goal("leap", {
  flags = { "jump", "move" },
  needs_target = true,
  chance = 1 / 3,
  options = {
    nearest = "2 cells",
    farthest = "4 cells",
    forward = "0.4 cells", -- A tick.
    up = false, -- Its upward speed, in place of 0.4 cells a tick or its jump's, whichever is less.
  },
})

---@param self mw.Self
---@param mob mw.Entity
---@param target mw.Entity
---@return number x
---@return number y
---@return number z
local function velocity(self, mob, target)
  local from_x, _, from_z = mob:position()
  local to_x, _, to_z = target:position()
  local dx, dz = to_x - from_x, to_z - from_z
  local scale = self.forward / math.max(math.sqrt(dx * dx + dz * dz), 1e-9)
  local x, _, z = mob:velocity()
  local up = self.up or math.min(0.4 * mob:world():cell_size(), mob:attribute "jump_strength")
  return scale * dx + 0.2 * x, up, scale * dz + 0.2 * z
end

function Leap:can_start(mob, target)
  local distance = mob:distance_to(target)
  return distance >= self.nearest
    and distance <= self.farthest
    and mob:on_ground()
    and mob:can_see(target)
    and mob:lands_safely(velocity(self, mob, target))
end

function Leap:start(mob, target)
  mob:face(target)
  mob:set_velocity(velocity(self, mob, target))
end

function Leap:can_continue(mob)
  return not mob:on_ground() and not mob:fluid()
end

return Leap
