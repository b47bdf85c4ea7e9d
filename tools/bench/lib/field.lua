-- A grassy square that grows with what stands on it, so that a case is as crowded at any size.
local mw = require "mobwright"

local field = {}

---Has no goals, and outlasts any case.
field.Dummy = mw.mob("dummy", {
  size = { 0.6, 1.8 },
  sprite = "player",
  team = "players",
  attributes = { max_health = 1e9, knockback_resistance = 1 },
})

---Lays the ground, and calls `place` for each point of a grid on it.
---@param world mw.World
---@param count integer
---@param gap number Between points.
---@param place fun(x: number, z: number, number: integer)
function field.lay(world, count, gap, place)
  local columns = math.ceil(math.sqrt(count))
  local side = math.ceil((columns + 1) * gap)
  world:fill(0, -1, 0, side, -1, side, "grass")
  world:set_bounds(0, -1, 0, side, 64, side)
  world:memory().side = side
  for i = 0, count - 1 do
    place((i % columns + 1) * gap, (math.floor(i / columns) + 1) * gap, i + 1)
  end
end

---Lays the ground, with a mob at each point.
---@param world mw.World
---@param kind mw.Mob|string
---@param count integer
---@param gap number
---@return mw.Entity[]
function field.populate(world, kind, count, gap)
  local mobs = {}
  field.lay(world, count, gap, function(x, z, number)
    mobs[number] = world:spawn(kind, x, 0, z)
  end)
  return mobs
end

---A random point on the ground, or at a height above it.
---@param world mw.World
---@param y number?
---@return number x
---@return number y
---@return number z
function field.anywhere(world, y)
  local side = world:memory().side
  return side * world:random(), y or 0, side * world:random()
end

return field
