-- The depths of a cave. Only the far layer has a roof, since the level is taller than the layers.

local P = require "lib.palette"
local noise = require "lib.noise"
local scenery = require "lib.scenery"

local WIDTH, HEIGHT = scenery.WIDTH, scenery.HEIGHT

--- A row of spires that grow from a line, upward if `way` is -1. Each is lit from the left.
local function spires(picture, line, way, count, tallest, colour)
  for index = 1, count do
    local middle = math.floor((index + noise.hash(index, count) * 0.8) * WIDTH / count)
    local height = math.floor(tallest * (0.3 + 0.7 * noise.hash(index, tallest)))
    for along = 0, height do
      local y = line + way * along
      local light = math.min(0.12, math.floor(along / 12) * 0.03)
      local half = 1 + height * 0.2 * (1 - along / height) ^ 1.5
      half = math.floor(half * (0.75 + 0.5 * scenery.noise(middle, y, 80, index)) + 0.5)
      picture:rect(middle - half, y, 2 * half, 1, colour)
      picture:rect(middle - half, y, math.ceil(half / 3), 1, P.mix(colour, P.teal[3], light))
    end
  end
end

local function far(picture)
  local roof, haze = P.mix(P.navy[1], P.navy[2], 0.6), P.mix(P.navy[3], P.teal[2], 0.5)
  scenery.flood(picture, 0, scenery.gradient({ roof, P.navy[2], haze, P.teal[2] }, 240))
  spires(picture, HEIGHT, -1, 17, 190, P.mix(haze, P.navy[2], 0.4))
  spires(picture, 0, 1, 21, 150, roof)
  picture:rect(0, 0, WIDTH, 1, roof)
  for mote = 1, 50 do
    local x, y = noise.hash(mote, 1) * WIDTH, 20 + noise.hash(mote, 2) * 200
    picture:set(x, y, P.spirit[mote % 4 == 0 and 3 or 2])
  end
end

local function mid(picture)
  spires(picture, HEIGHT, -1, 11, 170, P.navy[2])
end

local function near(picture)
  spires(picture, HEIGHT, -1, 13, 105, P.mix(P.navy[1], P.navy[2], 0.4))
end

return scenery.sheet { far = far, mid = mid, near = near }
