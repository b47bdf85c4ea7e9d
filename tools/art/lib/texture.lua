-- Surfaces that blocks, tiles and backgrounds share. Most give a shift along a ramp.

local noise = require "lib.noise"

local texture = {}

--- Courses of bricks or boards, each course set off by half a brick, with lit upper edges.
---@param u number
---@param v number
---@param width integer
---@param height integer
---@param seed integer
---@param per_course? integer The tones repeat after this many bricks, so that a tile joins up.
---@return number shift
function texture.courses(u, v, width, height, seed, per_course)
  local row = math.floor(v / height)
  u = u + row % 2 * width / 2
  if v % height >= height - 1 or u % width >= width - 1 then return -1 end
  local column = math.floor(u / width)
  local tone = noise.hash(per_course and column % per_course or column, row, seed)
  return (v % height < 1 and 0.5 or 0) + (tone > 0.72 and 0.5 or tone < 0.25 and -0.5 or 0)
end

--- Rounded stones with dark joints.
---@param u number In stones.
---@param v number
---@param period integer
---@param seed integer
---@return number shift
function texture.cobbles(u, v, period, seed)
  local edge, tone, below = noise.pebbles(u, v, period, seed)
  if edge < 0.11 then return -1 end
  local rim = edge < 0.3 and (below < 0 and 0.5 or -0.5) or 0
  return rim + (tone > 0.7 and 0.5 or 0)
end

--- Earth with a few stones in it.
---@param u number In stones.
---@param v number
---@param period integer
---@param seed integer
---@return number shift
function texture.earth(u, v, period, seed)
  local edge, tone, below = noise.pebbles(u, v, period, seed)
  if tone > 0.72 and edge > 0.3 then return below < 0 and 1 or 0.5 end
  if tone > 0.72 and edge > 0.1 and below > 0 then return -0.5 end
  return tone < 0.2 and edge > 0.2 and -0.5 or 0
end

--- How far a pixel of a tile is from its top, right, bottom and left. A closed side is far away.
---@param open integer The sum of 1, 2, 4 and 8 for those of the sides that are open.
---@param x integer
---@param y integer
---@param size integer
---@return number[] distances
function texture.sides(open, x, y, size)
  local distances = { y, size - 1 - x, size - 1 - y, x }
  for side = 1, 4 do
    if open % 2 ^ side < 2 ^ (side - 1) then distances[side] = 2 * size end
  end
  return distances
end

return texture
