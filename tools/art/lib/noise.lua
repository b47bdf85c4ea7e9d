-- Randomness as a function of its arguments, so that no picture depends on the order of the build.

local noise = {}

local PRIME = 2147483647

--- A number in [0, 1) that depends on up to three whole numbers.
---@param a integer
---@param b? integer
---@param c? integer
---@return number
function noise.hash(a, b, c)
  local h = (a * 73856093 + (b or 0) * 19349663 + (c or 0) * 83492791) % PRIME
  for _ = 1, 3 do
    h = (h * (h + 48271) + 1234567) % PRIME
  end
  return h / PRIME
end

--- Smooth noise in [0, 1) that repeats every `period` on both axes.
---@param x number
---@param y number
---@param period integer
---@param seed integer
---@return number
function noise.smooth(x, y, period, seed)
  local column, row = math.floor(x), math.floor(y)
  local u, v = x - column, y - row
  u, v = u * u * (3 - 2 * u), v * v * (3 - 2 * v)
  local function along(line)
    local from = noise.hash(column % period, line % period, seed)
    return from + (noise.hash((column + 1) % period, line % period, seed) - from) * u
  end
  return along(row) * (1 - v) + along(row + 1) * v
end

--- Divides the plane into pebbles about one unit across, repeating every `period`.
---@param x number
---@param y number
---@param period integer
---@param seed integer
---@return number edge The distance to the pebble's edge, roughly.
---@return number tone A number in [0, 1) that the whole pebble shares.
---@return number below How far the point is below the pebble's centre.
function noise.pebbles(x, y, period, seed)
  local nearest, second, tone, below = math.huge, math.huge, 0.0, 0.0
  for row = math.floor(y) - 1, math.floor(y) + 1 do
    for column = math.floor(x) - 1, math.floor(x) + 1 do
      local id = column % period + row % period * period
      local dx = x - column - 0.15 - 0.7 * noise.hash(id, 1, seed)
      local dy = y - row - 0.15 - 0.7 * noise.hash(id, 2, seed)
      local distance = math.sqrt(dx * dx + dy * dy)
      second = math.min(second, math.max(nearest, distance))
      if distance < nearest then
        nearest, tone, below = distance, noise.hash(id, 3, seed), dy
      end
    end
  end
  return second - nearest, tone, below
end

return noise
