-- Makes straight for the nearest safe ground when it finds itself in fire, lava or the like.
local mw = require "mobwright"

local BEARINGS = 8

local Escape = mw.goal("escape", {
  flags = { "move" },
  duration = "3s", -- Then it looks afresh.
  cooldown = 4,
  options = { speed = 1.25, radius = "6 cells" },
  state = { x = 0, y = 0, z = 0 },
})

---Keeps the point so far along the ground from the mob, or a step above that, if it is a way out.
---@param self mw.Self
---@param mob mw.Entity
---@param dx number
---@param dz number
---@return boolean
local function try(self, mob, dx, dz)
  local cell = mob:world():cell_size()
  local x, y, z = mob:position()
  local _, height = mob:size()
  for half_cells = 0, 2 do
    local level = (math.ceil(2 * y / cell) + half_cells) * cell / 2
    if mob:is_safe_at(x + dx, level, z + dz) then
      self.x, self.y, self.z = x + dx, level, z + dz
      level = level + math.min(height, cell) / 2
      return not mob:world():raycast(x, level, z, self.x, level, self.z)
    end
  end
  return false
end

function Escape:can_start(mob)
  if not mob:in_hazard() then return false end
  local cell, ahead = mob:world():cell_size(), math.rad(mob:yaw())
  for distance = cell, self.radius, cell / 2 do
    for turn = 1, BEARINGS do -- Straight on, and then to the left and the right by turns.
      local bearing = ahead + math.floor(turn / 2) * (-1) ^ turn * 2 * math.pi / BEARINGS
      if try(self, mob, -distance * math.sin(bearing), distance * math.cos(bearing)) then
        return true
      end
    end
  end
  return false
end

function Escape:can_continue(mob)
  return mob:in_hazard() or not (mob:on_ground() or mob:is_safe_at(mob))
end

function Escape:tick(mob)
  mob:move_toward(self.x, self.y, self.z, self.speed)
  if mob:fluid() then mob:jump() end
end

return Escape
