-- The tileset of the cavern's map. Rock is bright at its edges and dark within, with moss on top.

local Canvas = require "lib.canvas"
local P = require "lib.palette"
local noise = require "lib.noise"
local sheet = require "lib.sheet"
local texture = require "lib.texture"

local SIZE, FAR = 32, 99
local DEEP = P.mix(P.ink, P.soil[1], 0.5)

---@param paint art.Paint
local function square(paint)
  return Canvas.new():rect(0, 0, SIZE, SIZE, paint)
end

--- Smooth noise that joins up from tile to tile.
local function ripple(x, y, seed)
  return noise.smooth(x / 4, y / 4, 8, seed)
end

--- Rock, from how far each pixel is below a floor, and from any other open air.
---@param depths fun(x: integer, y: integer): number, number
local function rock(depths)
  return square(function(x, y)
    local below, within = depths(x, y)
    if below < 0 or within < 0 then return nil end
    within = within - 2.5 * ripple(x, y, 1)
    local moss = 3 + 6 * ripple(x, 0, 2)
    if below < moss then return P.teal[below < 1 and 5 or below < moss - 2.5 and 4 or 3] end
    if below < moss + 1.5 or within < 1 then return P.soil[1] end
    local shift = texture.cobbles(x * 3 / SIZE, y * 3 / SIZE, 3, 4)
    local dark = math.min(4, math.floor(math.min(below - 6, within) / 5 - shift + 0.5))
    if math.min(below, within) > 27 then dark = 4 end
    return P.mix(P.shade(P.soil, 3.5 + shift), DEEP, math.max(0, dark) * 0.23)
  end)
end

--- A square of rock. `open` says which sides meet the air, as for `texture.sides`.
local function block(open)
  return rock(function(x, y)
    local sides = texture.sides(open, x, y, SIZE)
    return sides[1], math.min(table.unpack(sides, 2))
  end)
end

--- A floor that rises to the right, from one row at the tile's left edge to another at its right.
local function slope(left, right)
  return rock(function(x, y)
    return y + 0.5 - left - (right - left) * (x + 0.5) / SIZE, FAR
  end)
end

--- A ceiling that rises to the right from a row at the tile's left edge.
local function overhang(left)
  return rock(function(x, y)
    return FAR, (left - x - y) * 0.75 + 1
  end)
end

--- Rock that meets the air only at the corner of the tile that is on the left, in a row.
local function nook(row)
  return rock(function(x, y)
    return FAR, math.sqrt(x ^ 2 + (y - row) ^ 2) + 3
  end)
end

local function beam(picture, x, y, width, height, level)
  picture:rect(x, y, width, height, P.wood[1])
  return picture:rect(x + 1, y, width - 2, height - 1, function(u, v)
    local grain = noise.hash(math.floor(u / 5), v) > 0.75 and -0.5 or 0
    return P.shade(P.wood, level + (v == y and 1 or grain))
  end)
end

local function ledge()
  local picture = beam(Canvas.new(), 11, 6, 10, 6, 2.5)
  beam(picture, 0, 0, SIZE, 8, 3.5)
  return picture:rect(4, 3, 2, 2, P.iron[2]):rect(26, 3, 2, 2, P.iron[2])
end

local function ladder()
  local picture = Canvas.new()
  for y = 0, SIZE - 1, 8 do
    beam(picture, 5, y, 22, 4, 3.5)
  end
  for _, x in ipairs { 3, 25 } do
    picture:rect(x, 0, 4, SIZE, P.wood[1]):rect(x + 1, 0, 2, SIZE, P.wood[3])
    picture:rect(x + 1, 0, 1, SIZE, P.wood[4])
  end
  return picture
end

local function post()
  return Canvas.new():rect(12, 0, 8, SIZE, function(x, y)
    local grain = noise.hash(x, math.floor(y / 8)) * 0.6
    return P.mix(P.shade(P.wood, (x == 12 and 3 or x > 17 and 1 or 2) + grain), P.navy[1], 0.35)
  end)
end

local function chain()
  return square(function(x, y)
    local across, open = math.abs(x - 15.5), y % 8 > 0 and y % 8 < 5
    if open and across > 1 and across < 2 or not open and across < 1 then return P.iron[4] end
  end)
end

local function vines(seed)
  local picture = Canvas.new()
  for x = 3, 28, 5 do
    for y = 0, 8 + math.floor(22 * noise.hash(x, seed)) do
      local at = x + 1.4 * math.sin(y / 3 + x)
      picture:set(at, y, P.teal[2])
      if (y + x) % 4 == 0 then picture:rect(math.floor(at) - y % 2, y, 2, 2, P.teal[3]) end
    end
  end
  return picture
end

local function ferns()
  local picture = Canvas.new()
  for blade = 1, 9 do
    local x, height = 2 + blade * 3, 4 + 9 * noise.hash(blade, 7)
    picture:line(x, SIZE - 1, x + (blade - 5) * 0.6, SIZE - height, P.teal[3 + blade % 2])
  end
  return picture
end

local function stalactites()
  return square(function(x, y)
    for _, spike in ipairs { { 7, 15 }, { 17, 28 }, { 26, 10 } } do
      local across = (x - spike[1]) / (5 * (1 - y / spike[2]))
      if y < spike[2] and math.abs(across) < 1 then return P.shade(P.soil, 2.3 - across) end
    end
  end)
end

local function lava(phase)
  return square(function(x, y)
    local below = y - 7 - 1.5 * math.sin(2 * math.pi * (x / SIZE + phase))
    if below < 0 then return nil end
    local swirl = noise.smooth(x / 8 + phase * 4, y / 4, 4, 3)
    return P.shade(P.fire, below < 1.5 and 5 or 3.6 - below / 11 + swirl)
  end)
end

local function row(name, frames)
  return { name = name, fps = 8, frames = frames }
end

return {
  anchor = "corner",
  width = SIZE,
  height = SIZE,
  sheet.clip("rock", 8, 8, function(_, index)
    return block(index - 1)
  end),
  sheet.clip("rock_left", 8, 8, function(_, index)
    return block(index + 7)
  end),
  -- Each slope is followed by the tile that goes under it, and each overhang by the one over it.
  row("slopes", { slope(32, 0), slope(0, -32), slope(32, 16), slope(0, -16), slope(16, 0) }),
  row("corners", { overhang(32), overhang(64), nook(0), nook(SIZE) }),
  row(
    "fittings",
    { ledge(), ladder(), post(), chain(), vines(1), vines(2), ferns(), stalactites() }
  ),
  sheet.clip("lava", 8, 8, lava),
}
