-- Whether there is room for a mob.
local room = {}

---Whether the mob's box would be clear of the terrain with its feet at a point.
---@param mob mw.Entity
---@param x number
---@param y number
---@param z number
---@param scale number? For a body that many times as large.
---@return boolean
function room.at(mob, x, y, z, scale)
  local width, height = mob:size()
  local half, top = width / 2 * (scale or 1), y + height * (scale or 1)
  return mob:world():is_free(x - half, y, z - half, x + half, top, z + half)
end

---Spawns a mob at a point, or as little above it as leaves it clear of the terrain.
---@param world mw.World
---@param kind mw.Mob|string
---@param x number
---@param y number
---@param z number
---@return mw.Entity
function room.spawn(world, kind, x, y, z)
  local mob, cell = world:spawn(kind, x, y, z), world:cell_size()
  while not room.at(mob, x, y, z) do
    y = (math.floor(y / cell) + 1) * cell
  end
  mob:teleport(x, y, z)
  return mob
end

return room
