-- A level map of round caves, with pillars in them, joined by winding tunnels.
local SIDE, CAVES, PILLARS = 256, 70, 500

local caves = {}

---@param world mw.World
---@param x integer
---@param z integer
---@param radius integer
local function hollow(world, x, z, radius)
  for row = math.max(z - radius, 1), math.min(z + radius, SIDE - 2) do
    local half = math.floor(math.sqrt(radius ^ 2 - (row - z) ^ 2))
    world:fill(math.max(x - half, 1), 0, row, math.min(x + half, SIDE - 2), 3, row, "air")
  end
end

---@param world mw.World
function caves.dig(world)
  world:fill(0, -1, 0, SIDE - 1, 3, SIDE - 1, "stone")
  local x, z = math.floor(SIDE / 2), math.floor(SIDE / 2)
  for _ = 1, CAVES do
    local to_x = math.min(math.max(x + world:random(-60, 60), 8), SIDE - 9)
    local to_z = math.min(math.max(z + world:random(-60, 60), 8), SIDE - 9)
    while x ~= to_x or z ~= to_z do
      if world:random(1, math.abs(to_x - x) + math.abs(to_z - z)) <= math.abs(to_x - x) then
        x = x + (to_x > x and 1 or -1)
      else
        z = z + (to_z > z and 1 or -1)
      end
      hollow(world, x, z, 1)
    end
    hollow(world, x, z, world:random(4, 14))
  end
  for _ = 1, PILLARS do
    x, z = world:random(0, SIDE - 2), world:random(0, SIDE - 2)
    world:fill(x, 0, z, x + 1, 3, z + 1, "stone")
  end
end

---The middle of an open cell.
---@param world mw.World
---@return number x
---@return number y
---@return number z
function caves.anywhere(world)
  while true do
    local x, z = world:random(0, SIDE - 1), world:random(0, SIDE - 1)
    if world:block(x, 0, z) == "air" then return x + 0.5, 0, z + 0.5 end
  end
end

return caves
