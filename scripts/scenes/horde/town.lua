-- A town of 16 x 16 plots. Walls between them make a maze with some loops, and many hold a house.
local PLOTS, PLOT = 16, 16
local LAST = PLOTS * PLOT - 1
local YARD = 8 -- The plot, on both axes, where the runner starts.
local EXTRA_GATES, HOUSES = 0.25, 0.6

local town = { MIDDLE = YARD * PLOT + 8.5 }

---Opens the wall on the low side of a plot: the one across x, or else the one across z.
---@param world mw.World
---@param column integer
---@param row integer
---@param across_x boolean
local function open_gate(world, column, row, across_x)
  local x, z, offset = column * PLOT, row * PLOT, world:random(2, PLOT - 5)
  if across_x then
    world:fill(x, 0, z + offset, x, 2, z + offset + 2, "air")
  else
    world:fill(x + offset, 0, z, x + offset + 2, 2, z, "air")
  end
end

---Joins every plot to every other, by a random walk that backs out of its dead ends.
---@param world mw.World
local function carve_maze(world)
  local trail, seen = { { 0, 0 } }, { [0] = true }
  while #trail > 0 do
    local column, row = table.unpack(trail[#trail])
    local choices = {}
    for _, step in ipairs { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } } do
      local c, r = column + step[1], row + step[2]
      if c >= 0 and r >= 0 and c < PLOTS and r < PLOTS and not seen[r * PLOTS + c] then
        choices[#choices + 1] = { c, r }
      end
    end
    if #choices == 0 then
      trail[#trail] = nil
    else
      local plot = choices[world:random(1, #choices)]
      open_gate(world, math.max(column, plot[1]), math.max(row, plot[2]), plot[2] == row)
      seen[plot[2] * PLOTS + plot[1]], trail[#trail + 1] = true, plot
    end
  end
end

---@param world mw.World
---@param column integer
---@param row integer
local function build_house(world, column, row)
  local x, z = column * PLOT + world:random(3, 6), row * PLOT + world:random(3, 6)
  local far_x, far_z = x + world:random(4, 7), z + world:random(4, 7)
  world:fill(x, 0, z, far_x, 2, far_z, "planks")
  world:fill(x, 3, z, far_x, 3, far_z, "roof")
  world:fill(x + 1, 0, z + 1, far_x - 1, 2, far_z - 1, "air")
  world:fill(x + 2, 0, z, x + 2, 1, z, "air")
end

---@param world mw.World
---@param sealed boolean
function town.build(world, sealed)
  world:fill(0, -1, 0, LAST, -1, LAST, "grass")
  for plot = 0, PLOTS do
    local line = math.min(plot * PLOT, LAST)
    world:fill(line, 0, 0, line, 2, LAST, "brick")
    world:fill(0, 0, line, LAST, 2, line, "brick")
  end
  carve_maze(world)
  for row = 0, PLOTS - 1 do
    for column = 0, PLOTS - 1 do
      if column > 0 and world:random() < EXTRA_GATES then open_gate(world, column, row, true) end
      if row > 0 and world:random() < EXTRA_GATES then open_gate(world, column, row, false) end
      local is_yard = column == YARD and row == YARD
      if world:random() < HOUSES and not is_yard then build_house(world, column, row) end
    end
  end
  if sealed then
    local low, high = YARD * PLOT + 4, YARD * PLOT + 12
    world:fill(low, 0, low, high, 2, high, "stone")
    world:fill(low + 1, 0, low + 1, high - 1, 2, high - 1, "air")
  end
end

---A free place on the ground, outside the runner's plot.
---@param world mw.World
---@return number x
---@return number y
---@return number z
function town.random_street(world)
  while true do
    local x, z = world:random(0, LAST), world:random(0, LAST)
    local in_yard = math.floor(x / PLOT) == YARD and math.floor(z / PLOT) == YARD
    if not in_yard and world:block(x, 0, z) == "air" then return x + 0.5, 0, z + 0.5 end
  end
end

return town
