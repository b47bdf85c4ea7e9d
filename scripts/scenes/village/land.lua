-- The valley. The camera looks from +x and +z, so the tall things are at the back.
local land = {}

local EDGE, BEDROCK = 18, -4

land.GREEN = { 0.5, 0, 0.5 }
land.PASTURE = { 6.5, 0, 9.5 }
land.DEN = { -13.5, 1, 12.5 }
land.BARROW = { 13, 1, -11 }
land.YARD = { -3.5, 0, -2.5 }
land.LOOKOUT = { 7.5, 0, -2.5 }
land.WOOD = { -13.5, 1, 3.5 }
land.COTTAGE, land.BRICK_HOUSE = { -3.5, 0, -7.5 }, { 3.5, 0, -7.5 }
land.SHED, land.SHORE = { -8.5, 0, 0.5 }, { -4.5, 0, 6.5 }
land.EAST_ROUND = { { 6, 0, 1 }, { 4, 0, -3 }, { 1, 0, 3 } }
land.WEST_ROUND = { { -5, 0, 1 }, { -2, 0, 5 }, { -3, 0, -3 }, { 1, 0, -3 } }

-- x, z, radius and height. A hollow fills with water.
local MOUNDS = {
  { -16, -16, 13, 5 },
  { 0, -20, 9, 3 },
  { -20, -1, 9, 3.5 },
  { -16, 14, 8, 2 },
  { 14, -15, 9, 1.9 },
  { -5, 12, 4.6, -3.4 },
  { -3, 17, 3.6, -2.5 },
}
-- stylua: ignore
local TREES = {
  { -15, -9 }, { -10, -15 }, { -16, -15 }, { -3, -16 }, { 4, -15 }, { -16, -2 }, { -15, 6 },
  { -17, 11 }, { -17, 16 }, { 8, -14 }, { -8, -5 }, { -10, 7 },
}
-- stylua: ignore
local PATHS = {
  { -3, -3, 3, 3 }, { 3, 0, 13, 1 }, { 12, -7, 13, 0 }, { -7, 0, -3, 0 }, { 3, -6, 3, -3 },
  { -4, -6, -4, -3 }, { 0, 3, 1, 9 },
}

---The level of the ground in a column.
---@param x integer
---@param z integer
---@return integer
local function level(x, z)
  local sum = 0.0
  for _, mound in ipairs(MOUNDS) do
    local distance = math.sqrt((x - mound[1]) ^ 2 + (z - mound[2]) ^ 2)
    sum = sum + mound[4] * math.max(0, 1 - distance / mound[3])
  end
  return math.floor(sum + 0.5)
end

---@param world mw.World
---@param x integer
---@param z integer
local function column(world, x, z)
  local top = math.max(level(x, z), -2) - 1
  local lowest =
    math.min(top + 1, level(x - 1, z), level(x + 1, z), level(x, z - 1), level(x, z + 1))
  world:fill(x, BEDROCK, z, x, top, z, "dirt")
  world:set_block(x, BEDROCK, z, "stone")
  world:set_block(x, top, z, lowest < 0 and "sand" or "grass")
  if top < -1 then world:fill(x, top + 1, z, x, -1, z, "water") end
end

---@param world mw.World
---@param x integer
---@param z integer
local function tree(world, x, z)
  local foot = level(x, z)
  local crown = foot + 3 + (x + z) % 2
  world:fill(x - 1, crown, z - 1, x + 1, crown + 1, z + 1, "leaves")
  world:fill(x - 1, crown + 2, z, x + 1, crown + 2, z, "leaves")
  world:fill(x, crown + 2, z - 1, x, crown + 2, z + 1, "leaves")
  world:fill(x, foot, z, x, crown, z, "log")
end

---A house of 5 by 5 round a centre, with its door toward +x or +z and a window to each side.
---@param world mw.World
---@param x integer
---@param z integer
---@param wall string
---@param door "x"|"z"
local function house(world, x, z, wall, door)
  local dx, dz = door == "x" and 2 or 0, door == "z" and 2 or 0
  world:fill(x - 2, -1, z - 2, x + 2, 2, z + 2, wall)
  for corner_x = x - 2, x + 2, 4 do
    for corner_z = z - 2, z + 2, 4 do
      world:fill(corner_x, 0, corner_z, corner_x, 2, corner_z, "log")
    end
  end
  world:fill(x - 1, 0, z - 1, x + 1, 2, z + 1, "air")
  local front, side = door == "z" and "" or ":270", door == "z" and ":270" or ""
  world:set_block(x + dx, 0, z + dz, "door" .. front)
  world:set_block(x + dx, 1, z + dz, "air")
  world:set_block(x + dz, 1, z + dx, "window" .. side)
  world:set_block(x - dz, 1, z - dx, "window" .. side)
  -- The ridge runs from the door to the back wall.
  local rising, falling = "roof_slope" .. side, "roof_slope" .. (door == "z" and ":90" or ":180")
  local function course(y, from, to, block)
    if door == "z" then
      world:fill(x + from, y, z - 2, x + to, y, z + 2, block)
    else
      world:fill(x - 2, y, z + from, x + 2, y, z + to, block)
    end
  end
  for step = 0, 1 do
    course(3 + step, step - 2, step - 2, rising)
    course(3 + step, step - 1, 1 - step, "roof")
    course(3 + step, 2 - step, 2 - step, falling)
  end
end

---A watch platform, with stairs up one side and a ladder on another.
---@param world mw.World
local function platform(world)
  world:fill(8, 0, -6, 9, 1, -5, "stone")
  world:fill(10, 0, -6, 10, 0, -5, "stone")
  world:fill(10, 1, -6, 10, 1, -5, "stairs:90")
  world:fill(11, 0, -6, 11, 0, -5, "stairs:90")
  world:fill(8, 0, -4, 8, 1, -4, "ladder")
end

---A fold with wide gaps, so that a hunt can go either way.
---@param world mw.World
local function fold(world)
  world:fill(3, 0, 4, 14, 0, 15, "fence")
  world:fill(4, 0, 5, 13, 0, 14, "air")
  world:fill(3, 0, 7, 3, 0, 11, "air")
  world:fill(7, 0, 4, 9, 0, 4, "air")
  world:fill(11, -1, 13, 12, -1, 13, "water")
end

---A tomb with lava in its mouth, and a paved court before it.
---@param world mw.World
local function barrow(world)
  world:fill(10, 0, -17, 16, 0, -10, "stone")
  world:fill(10, 1, -17, 16, 3, -10, "air")
  world:fill(10, 1, -17, 16, 4, -15, "stone")
  world:fill(11, 5, -17, 15, 5, -16, "grass")
  world:fill(12, 1, -16, 14, 3, -15, "air")
  world:fill(12, 0, -16, 14, 0, -16, "lava")
  world:fill(12, 0, -9, 14, 0, -9, "stairs:180")
  world:fill(10, 1, -11, 10, 2, -11, "stone")
  world:fill(16, 1, -11, 16, 2, -11, "stone")
end

---@param world mw.World
function land.build(world)
  for x = -EDGE, EDGE do
    for z = -EDGE, EDGE do
      column(world, x, z)
    end
  end
  for _, path in ipairs(PATHS) do
    world:fill(path[1], -1, path[2], path[3], -1, path[4], "sand")
  end
  world:fill(-2, -1, -2, 2, -1, 2, "stone")
  for _, spot in ipairs(TREES) do
    tree(world, spot[1], spot[2])
  end
  house(world, -4, -8, "planks", "z")
  house(world, 3, -8, "brick", "z")
  house(world, -9, 0, "planks", "x")
  platform(world)
  fold(world)
  barrow(world)
  world:set_bounds(-EDGE + 0.7, BEDROCK + 1, -EDGE + 0.7, EDGE + 0.3, 24, EDGE + 0.3)
end

---Whether the player may change a cell.
---@param x number
---@param y number
---@param z number
---@return boolean
function land.holds(x, y, z)
  return math.max(math.abs(x), math.abs(z)) <= EDGE and y > BEDROCK and y < 20
end

return land
