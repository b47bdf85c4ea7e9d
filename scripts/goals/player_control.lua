-- Moves a mob as the player's controls say. lib/controls.lua binds them.
local mw = require "mobwright"

local PlayerControl = mw.goal("player_control", {
  flags = { "move", "look", "jump" },
  options = {
    reach = "3 cells", -- While the mob is invulnerable, its `reach` attribute counts.
    cone = 60, -- Degrees to each side of the way it faces.
    interval = 10,
  },
  state = { ready_at = 0 },
})

local DIAGONAL = math.sqrt(0.5)
local MOBS, SHOTS = { visible = true }, { visible = true, projectiles = true, vulnerable = true }

function PlayerControl:tick(mob)
  local world = mob:world()
  local right = world:input "right" - world:input "left"
  local down = world:input "down" - world:input "up"
  local dx, dz = right, down
  if world:camera() == "isometric" then
    dx, dz = (down + right) * DIAGONAL, (down - right) * DIAGONAL
  end
  local sprinting = world:held "sprint" and (dx ~= 0 or dz ~= 0)
  mob:walk(dx, dz, sprinting)
  mob:set_facing(dx, dz)
  if world:held "jump" then mob:jump() end
  if world:held "descend" then
    mob:climb(-1)
    if mob:on_ground() then mob:drop() end
  end

  local x, y, z = world:aim()
  local striking = world:held "strike"
  if x and (striking or dx == 0 and dz == 0) then mob:face(x, y, z) end

  -- A scene may swing for the player, by putting a mob in `memory.strike_at`.
  local memory = mob:memory()
  local ordered = memory.strike_at and memory.strike_at:alive()
  if ordered then mob:face(memory.strike_at) end
  memory.strike_at = nil

  if ordered or striking and world:tick() >= self.ready_at then
    self.ready_at = world:tick() + self.interval
    -- Each level of `memory.knockback` is one of the enchantment, and a sprint adds another.
    local shove = (memory.knockback or 0) + (sprinting and 1 or 0)
    mob:attack(self:victim(mob), { shove = shove })
  end
end

---The nearest within reach, in sight and ahead: a shot that it can bat back, or else a mob.
---@param mob mw.Entity
---@return mw.Entity?
function PlayerControl:victim(mob)
  local reach = mob:invulnerable() and mob:attribute "reach" or self.reach
  local x, _, z = mob:position()
  local ahead_x, ahead_z = mob:facing()
  local beneath = mob:world():cell_size() / 2
  local near = mob:nearby(reach, SHOTS)
  for _, other in ipairs(mob:nearby(reach, MOBS)) do
    near[#near + 1] = other
  end
  for _, other in ipairs(near) do
    local ox, _, oz = other:position()
    local along = (ox - x) * ahead_x + (oz - z) * ahead_z
    local distance = math.sqrt((ox - x) ^ 2 + (oz - z) ^ 2)
    local is_ahead = distance < beneath or along >= distance * math.cos(math.rad(self.cone))
    if is_ahead and mob:relation(other) ~= "ally" then return other end
  end
  return nil
end

return PlayerControl
