-- A meadow below mountains and a distant keep, on a clear morning.

local Canvas = require "lib.canvas"
local P = require "lib.palette"
local noise = require "lib.noise"
local scenery = require "lib.scenery"

local WIDTH, FLOOR = scenery.WIDTH, 152
local HAZE = P.ice[4]

local function hazy(colour, amount)
  return P.mix(colour, HAZE, amount)
end

local function mountain(picture, peak_x, peak_y)
  picture:rect(peak_x - 150, peak_y, 300, FLOOR - peak_y, function(x, y)
    local across, down = x - peak_x, y - peak_y
    if down < math.abs(across) * 0.72 + 9 * scenery.noise(x, 0, 48, 1) - 2 then return nil end
    local lit = across < (scenery.noise(0, y, 64, peak_x) - 0.4) * down * 0.7
    if y < 58 + 22 * scenery.noise(x, 0, 96, 2) then return lit and P.snow[4] or P.snow[3] end
    return hazy(P.snow[lit and 2 or 1], (lit and 0.1 or 0.35) + math.floor(y / 24) * 0.06)
  end)
end

local function far(picture)
  scenery.flood(picture, 0, scenery.gradient({ P.blue[4], P.blue[5], P.ice[5] }, 140))
  for _, cloud in ipairs { { 30, 50, 44 }, { 210, 34, 30 }, { 400, 62, 56 }, { 540, 28, 24 } } do
    scenery.billows(picture, cloud[1], cloud[2], cloud[3], { P.snow[3], P.snow[4], P.snow[5] })
  end
  for _, peak in ipairs {
    { 220, 62 },
    { 440, 68 },
    { 10, 66 },
    { 120, 36 },
    { 310, 48 },
    { 540, 42 },
  } do
    mountain(picture, peak[1], peak[2])
  end
end

local function tower(picture, x, top, width)
  picture:rect(x, top, width, 50, hazy(P.bone[3], 0.35))
  picture:rect(x + width - 3, top, 3, 50, hazy(P.stone[3], 0.4))
  picture:rect(x + width / 2 - 2, top + 5, 2, 4, hazy(P.stone[1], 0.35))
  for row = 0, width + 2 do
    picture:rect(x + (width - row) / 2, top - width - 2 + row, row + 1, 1, hazy(P.red[3], 0.3))
  end
end

local function pine(picture, x, foot, height, haze)
  for row = 0, height do
    local half = math.floor(row * 0.22 + row % 5 * 0.5)
    picture:rect(x - half, foot - height + row, half + 1, 1, hazy(P.leaf[3], haze))
    picture:rect(x + 1, foot - height + row, half, 1, hazy(P.leaf[2], haze))
  end
end

local function mid(picture)
  picture:rect(330, 102, 50, 30, function(x, y)
    return (y > 104 or x % 6 < 3) and hazy(P.bone[2], 0.45) or nil
  end)
  tower(picture, 346, 80, 14)
  tower(picture, 324, 96, 10)
  tower(picture, 374, 92, 10)
  for range, haze in ipairs { 0.42, 0.22 } do
    local function crest(x)
      return math.floor(96 + 17 * range + 20 * scenery.noise(x, 0, 4 + range, range))
    end
    for x = 0, WIDTH - 1 do
      picture:rect(x, crest(x), 1, 60, hazy(P.grass[4], haze))
      picture:rect(x, crest(x), 1, 2, hazy(P.grass[5], haze))
    end
    for x = 0, WIDTH - 1, 5 do
      local luck = noise.hash(x, range)
      if
        scenery.noise(x, 0, 14, range + 4) > 0.3 + 0.6 * noise.hash(x, range, 2)
        and math.abs(x - 355) > 45
      then
        pine(
          picture,
          x,
          crest(x) + 3 + math.floor(luck * 6),
          8 + 5 * range + math.floor(luck * 10),
          haze + 0.1 - 0.2 * luck
        )
      end
    end
  end
end

local function oak(picture, x)
  for y = 90, FLOOR + 3 do
    local half = 5 + math.floor(math.max(0, y - FLOOR + 10) ^ 2 / 30)
    picture:rect(x - half, y, 2 * half, 1, function(column)
      return P.shade(
        P.leather,
        (column < x and 3 or 2) - (noise.hash(column, math.floor(y / 7)) > 0.7 and 0.5 or 0)
      )
    end)
  end
  for _, bough in ipairs { { 0, 66, 34 }, { -22, 88, 30 }, { 24, 86, 30 }, { 0, 106, 40 } } do
    scenery.billows(
      picture,
      x + bough[1],
      bough[2],
      bough[3],
      { P.leaf[2], P.leaf[3], P.leaf[4] },
      1.1
    )
  end
end

local function near(picture)
  scenery.flood(picture, FLOOR, function(x, y)
    local ragged = 0.08 * noise.hash(x, math.floor(y / 3))
    local worn = math.abs(y - 212) / 46 + 0.5 * scenery.noise(x, y * 3, 12, 3) + ragged
    if worn < 0.55 then return P.mix(P.grass[4], P.sand[3], worn < 0.42 and 0.7 or 0.35) end
    return P.shade(P.grass, scenery.noise(x, y * 4, 10, 6) + ragged > 0.58 and 3.5 or 4)
  end)
  for bush = 1, 11 do
    local x, size = bush * 58 + math.floor(30 * noise.hash(bush, 1)), 12 + 16 * noise.hash(bush, 2)
    scenery.billows(picture, x, FLOOR + 3, size, { P.leaf[3], P.leaf[4], P.grass[4] })
  end
  oak(picture, 36)
  oak(picture, 462)
  for tuft = 1, 260 do
    local x, y = WIDTH * noise.hash(tuft, 3), FLOOR + 4 + 112 * noise.hash(tuft, 4)
    local plant = ({ ".w. wyw .g.", ".r. ryr .g." })[tuft % 14] or "G.... .g..g .g.g."
    if math.abs(y - 212) > 16 then picture:draw(Canvas.parse(plant), x, y) end
  end
end

return scenery.sheet { far = far, mid = mid, near = near }
