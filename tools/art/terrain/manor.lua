-- The walls' faces and the floors of the heist's map, which takes its other tiles from the dungeon.

local Canvas = require "lib.canvas"
local P = require "lib.palette"
local noise = require "lib.noise"
local sheet = require "lib.sheet"
local texture = require "lib.texture"

local SIZE = 32

---@param paint art.Paint
local function square(paint)
  return Canvas.new():rect(0, 0, SIZE, SIZE, paint)
end

--- Striped paper over wooden panels.
local function wall()
  return square(function(x, y)
    if y == SIZE - 1 then return P.ink end
    if y < 21 then return P.shade(P.teal, (y < 3 and 1.5 or 2) + (x % 8 < 3 and 0.5 or 0)) end
    if y < 23 then return P.wood[y == 21 and 4 or 1] end
    local is_panel = x % 16 > 2 and x % 16 < 13 and y > 23 and y < 29
    return P.shade(P.wood, is_panel and (y == 24 and 1.5 or 2) or 2.5)
  end)
end

---@param x integer
---@param width integer
---@param paint art.Paint
local function framed(x, width, paint)
  local picture = wall():rect(x, 3, width, 17, P.gold[1]):rect(x + 1, 4, width - 2, 15, P.gold[3])
  return picture:rect(x + 1, 4, width - 2, 1, P.gold[4]):rect(x + 3, 6, width - 6, 11, paint)
end

local function landscape()
  return framed(3, 26, function(x, y)
    if y > 12 + 2 * math.sin(x / 3) then return P.grass[y > 14 and 3 or 4] end
    return (x - 20) ^ 2 + (y - 8) ^ 2 < 4 and P.gold[5] or P.shade(P.ice, 2 + y / 8)
  end)
end

local function portrait()
  return framed(8, 16, function(x, y)
    local across = math.abs(x - 15.5)
    if across ^ 2 + (y - 10) ^ 2 < 8 then return y < 9 and P.bone[4] or P.skin[3] end
    return y > 12 and across < y - 10 and P.red[3] or P.plum[1]
  end)
end

local function window()
  return wall()
    :rect(7, 3, 18, 22, P.wood[1])
    :rect(6, 23, 20, 2, P.wood[4])
    :rect(9, 5, 14, 17, function(x, y)
      if x == 15 or x == 16 or y == 13 then return P.wood[2] end
      if (x - 20) ^ 2 + (y - 8) ^ 2 < 4 or noise.hash(x, y, 2) > 0.97 then return P.snow[4] end
      return P.shade(P.blue, 1 + y / 20)
    end)
end

local function marble(_, seed)
  return square(function(x, y)
    local is_light = (x < 16) == (y < 16)
    local vein = math.abs(noise.smooth(x / 9, y / 9, 9, seed) - 0.5) < 0.025 and 0.5 or 0
    local edge = (x % 16 == 15 or y % 16 == 15) and -0.5 or 0
    return P.mix(P.shade(P.navy, (is_light and 3.5 or 2.5) + vein + edge), P.stone[2], 0.4)
  end)
end

local function boards(_, seed)
  return square(function(x, y)
    local grain = noise.hash(math.floor(x / 5), y, seed) > 0.88 and -0.5 or 0
    return P.mix(P.shade(P.wood, 2 + grain + texture.courses(x, y, 32, 8, seed, 1)), P.navy[2], 0.4)
  end)
end

return {
  anchor = "corner",
  width = SIZE,
  height = SIZE,
  { name = "walls", fps = 10, frames = { wall(), landscape(), portrait(), window() } },
  sheet.clip("marble", 10, 4, marble),
  sheet.clip("boards", 10, 4, boards),
}
