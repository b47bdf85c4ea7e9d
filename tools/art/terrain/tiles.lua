-- Tiles for the side view. They are brighter than any background: what is bright can be stood on.

local Canvas = require "lib.canvas"
local P = require "lib.palette"
local sheet = require "lib.sheet"
local texture = require "lib.texture"

---@type table<string, fun(): art.Sheet>
local tiles = {}

local SIZE = 32

---@param draw fun(picture: art.Canvas, top: boolean)
---@return art.Sheet
local function tile(draw)
  local clips = { anchor = "corner", width = SIZE, height = SIZE }
  for index, name in ipairs { "top", "fill" } do
    clips[index] = sheet.clip(name, 10, 1, function()
      local picture = Canvas.new()
      draw(picture, name == "top")
      return picture
    end)
  end
  return clips
end

--- A plate with lit upper and left edges.
local function plate(picture, x, y, width, height, ramp, level)
  picture:rect(x, y, width, height, P.shade(ramp, level - 1.5))
  picture:rect(x, y, width - 1, height - 1, P.shade(ramp, level + 1))
  picture:rect(x + 1, y + 1, width - 2, height - 2, P.shade(ramp, level))
end

local function rivets(picture, y, ramp)
  for _, x in ipairs { 3, SIZE - 5 } do
    picture:rect(x, y, 2, 2, ramp[1]):set(x, y, ramp[5])
  end
end

function tiles.ground()
  return tile(function(picture, top)
    picture:rect(0, 0, SIZE, SIZE, function(x, y)
      return P.shade(P.stone, 2 + texture.courses(x, y, 16, 8, 2, 2))
    end)
    if not top then return end
    picture:rect(0, 7, SIZE, 7, P.ink):rect(0, 8, SIZE, 4, function(x, y)
      return (x + y) % 16 < 8 and P.gold[3] or P.iron[2]
    end)
    plate(picture, 0, 0, SIZE, 8, P.steel, 3)
    rivets(picture, 3, P.steel)
  end)
end

function tiles.platform()
  return tile(function(picture, top)
    picture:rect(0, 0, SIZE, SIZE, P.copper[1])
    local from = top and 8 or 4
    for offset, level in ipairs { 4, 3, 3, 2 } do
      picture:line(offset - 1, from, SIZE - 5 + offset, SIZE - 5, P.copper[level])
      picture:line(SIZE - 5 + offset, from, offset - 1, SIZE - 5, P.copper[level])
    end
    plate(picture, 0, SIZE - 5, SIZE, 5, P.copper, 3)
    plate(picture, 0, 0, SIZE, from, top and P.steel or P.copper, 3)
    rivets(picture, top and 3 or 1, top and P.steel or P.copper)
  end)
end

-- The player cuts a slope out of this, with the top along its surface.
tiles.slope = tiles.ground

function tiles.ledge()
  return tile(function(picture)
    plate(picture, 0, 0, SIZE, 8, P.copper, 3)
    rivets(picture, 3, P.copper)
  end)
end

function tiles.ladder()
  return tile(function(picture)
    for y = 0, SIZE - 1, 8 do
      plate(picture, 6, y, SIZE - 12, 3, P.steel, 3)
    end
    for _, x in ipairs { 4, SIZE - 7 } do
      picture:rect(x, 0, 3, SIZE, P.gold[3]):rect(x, 0, 1, SIZE, P.gold[4])
      picture:rect(x + 2, 0, 1, SIZE, P.gold[2])
    end
  end)
end

function tiles.crate()
  return tile(function(picture, top)
    picture:rect(0, 0, SIZE, SIZE, function(x, y)
      local brace = x + y - SIZE + 1
      if math.abs(brace) < 4 then return P.wood[brace == -3 and 5 or brace == 3 and 1 or 4] end
      return P.shade(P.wood, 2.5 + texture.courses(0, x + 2, 64, 6, 4))
    end)
    for _, edge in ipairs { 0, SIZE - 5 } do
      plate(picture, edge, 0, 5, SIZE, P.wood, 3.5)
    end
    for _, edge in ipairs { 0, SIZE - 5 } do
      plate(picture, 0, edge, SIZE, 5, P.wood, top and edge == 0 and 4 or 3.5)
      rivets(picture, edge + 1, P.iron)
    end
  end)
end

--- Things that lie on a street, for its map: a manhole cover and a drain.
function tiles.street()
  return tile(function(picture, manhole)
    if not manhole then
      plate(picture, 5, 3, 22, 7, P.iron, 2.5)
      for x = 7, 23, 3 do
        picture:rect(x, 5, 2, 3, P.ink)
      end
      return
    end
    picture:rect(0, 0, SIZE, SIZE, function(x, y)
      local reach = ((x - 15.5) / 15) ^ 2 + ((y - 15.5) / 7) ^ 2
      if reach > 1 then return nil end
      if reach > 0.72 then return y < 16 and P.stone[1] or P.stone[4] end
      return (x + 2 * y) % 4 == 0 and P.stone[2] or P.stone[3]
    end)
  end)
end

return tiles
