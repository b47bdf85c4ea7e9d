-- The tileset of the dungeon's map, seen from above and in front: a wall has a top and a face.

local Canvas = require "lib.canvas"
local P = require "lib.palette"
local flame = require "lib.flame"
local noise = require "lib.noise"
local sheet = require "lib.sheet"
local texture = require "lib.texture"

local SIZE = 32

---@param paint art.Paint
local function square(paint)
  return Canvas.new():rect(0, 0, SIZE, SIZE, paint)
end

--- The top of a wall. `open` says which sides have a rim, as for `texture.sides`.
local function top(open)
  return square(function(x, y)
    local within, along = SIZE, 0
    for side, distance in ipairs(texture.sides(open, x, y, SIZE)) do
      if distance < within then
        within, along = distance, side % 2 == 1 and x or y
      end
    end
    if within > 8 then return P.shade(P.iron, 1.5 + texture.courses(x, y, 16, 8, 3, 2) * 0.4) end
    if within == 0 or within == 8 then return P.ink end
    if along % 16 == 15 then return P.stone[2] end
    return P.shade(P.stone, within == 1 and 4.5 or within == 7 and 2.5 or 3.5)
  end)
end

--- What is left of a wall's top over a doorway.
local function lintel()
  local wall = top(4)
  return Canvas.new():rect(0, SIZE - 9, SIZE, 9, function(x, y)
    return wall:get(x, y)
  end)
end

local function face(seed)
  return square(function(x, y)
    if y == SIZE - 1 then return P.ink end
    local shadow = y < 3 and -1 or y > 23 and -0.5 or 0
    return P.shade(P.clay, 2.5 + shadow + texture.courses(x, y, 16, 8, seed, 2))
  end)
end

local function banner()
  return face(1):rect(6, 3, 20, 2, P.gold[2]):rect(8, 4, 16, 25, function(x, y)
    local across = math.abs(x - 15.5)
    if y > 28 - across * 0.7 then return nil end
    if across > 7 or math.abs(across + math.abs(y - 14) - 4) < 1 then return P.gold[3] end
    return P.plum[x % 5 == 0 and 2 or 3]
  end)
end

local function torch(phase)
  local picture = face(1):rect(14, 17, 4, 10, P.wood[1]):rect(15, 17, 1, 9, P.wood[4])
  picture:draw(flame { radius = 4, length = 12, phase = phase }, 16, 14)
  return picture:rect(12, 17, 8, 3, P.iron[2]):rect(12, 17, 8, 1, P.iron[5])
end

local function flagstones(_, seed)
  local picture = square(function(x, y)
    local speck = noise.hash(x, y, seed) > 0.96 and -0.5 or 0
    local colour = P.shade(P.stone, 2 + speck + texture.courses(x, y, 16, 16, seed % 2 + 4, 2))
    local mossy = seed > 4 and (y % 16 > 12 or y % 16 < 1) and noise.smooth(x / 5, y / 5, 9, seed)
    return mossy and mossy > 0.55 and P.grass[2] or P.mix(colour, P.stone[2], 0.35)
  end)
  if seed == 3 then picture:line(3, 2, 9, 12, P.stone[1]) end
  if seed == 4 then picture:line(20, 18, 13, 27, P.stone[1]) end
  return picture
end

--- The left half of a carpet.
local function carpet()
  return Canvas.new():rect(4, 0, SIZE - 4, SIZE, function(x, y)
    if x == 6 or x == 7 then return P.gold[2] end
    local diamond = math.abs(SIZE - x + math.abs(y - 15.5) - 11) < 1.5
    return P.shade(P.red, x == 4 and 1 or diamond and 2.5 or 2)
  end)
end

--- The left leaf of a double door.
local function door()
  local picture = square(function(x, y)
    if x == SIZE - 1 or y == SIZE - 1 then return P.ink end
    if y % 17 > 4 and y % 17 < 8 then return P.iron[y % 17 == 6 and x % 6 == 2 and 5 or 3] end
    return P.shade(P.wood, (y < 3 and 2 or 3) + texture.courses(0, x, 64, 8, 4))
  end)
  picture:oval(26, 16, 3, 3, P.gold[4])
  picture:oval(26, 16, 1.5, 1.5, P.wood[1])
  return picture
end

--- The left leaf of a barred gate, with its lock.
local function gate()
  local picture = square(function(x, y)
    if x % 6 < 3 then return P.steel[({ 4, 2, 1 })[x % 6 + 1]] end
    return y % 21 > 3 and y % 21 < 7 and P.steel[2] or nil
  end)
  picture:rect(20, 10, 11, 13, P.gold[1]):rect(21, 11, 9, 11, P.gold[4])
  return picture:rect(24, 13, 3, 3, P.ink):rect(25, 16, 1, 4, P.ink)
end

--- For a translucent layer at the foot of the walls.
local function shadow()
  return Canvas.new():rect(0, 0, SIZE, 9, P.ink)
end

local function row(name, frames)
  return { name = name, fps = 10, frames = frames }
end

return {
  anchor = "corner",
  width = SIZE,
  height = SIZE,
  sheet.clip("top", 10, 8, function(_, index)
    return top(index - 1)
  end),
  sheet.clip("top_left", 10, 8, function(_, index)
    return top(index + 7)
  end),
  row("fittings", { face(1), face(2), banner(), door(), gate(), carpet(), shadow(), lintel() }),
  sheet.clip("floor", 10, 6, flagstones),
  sheet.clip("torch", 10, 8, torch),
}
