-- Fire, smoke and impacts, each centred in its frame.

local Canvas = require "lib.canvas"
local P = require "lib.palette"
local flame = require "lib.flame"
local noise = require "lib.noise"
local sheet = require "lib.sheet"

---@type table<string, fun(): art.Sheet>
local bursts = {}

local function playing(width, height, fps, count, draw)
  return { anchor = "centre", width = width, height = height, sheet.clip("play", fps, count, draw) }
end

local function polar(turns, distance)
  return math.cos(2 * math.pi * turns) * distance, math.sin(2 * math.pi * turns) * distance
end

--- A billow, lit from the upper left.
local function puff(picture, x, y, radius, shades)
  for index, colour in ipairs(shades) do
    local inset = radius * 0.24 * (index - 1)
    picture:oval(x - inset * 0.45, y - inset * 0.7, radius - inset, radius - inset, colour)
  end
end

--- Streaks that point away from the centre.
local function rays(picture, count, from, to, colour)
  for ray = 1, count do
    local turns, scale = (ray + 0.6 * noise.hash(ray, 3)) / count, 1 - ray % 2 * 0.3
    local x, y = polar(turns, from * scale)
    local end_x, end_y = polar(turns, to * scale)
    picture:line(x, y, end_x, end_y, colour)
  end
end

function bursts.flame()
  return playing(16, 24, 14, 8, function(phase)
    return Canvas.new():draw(flame { radius = 6.5, length = 15.5, phase = phase, seed = 4 }, 0, 5)
  end)
end

-- From white heat to cold smoke; a billow shows three neighbours of this list.
-- stylua: ignore
local COOLING = {
  P.white, P.fire[5], P.fire[4], P.fire[3], P.fire[2], P.fire[1], P.iron[3], P.iron[2],
}
local SOOT = { P.iron[3], P.iron[4], P.stone[3] }

function bursts.explosion()
  return playing(96, 96, 20, 12, function(phase, index)
    local picture, spread = Canvas.new(), 1 - (1 - phase) ^ 4
    if index == 1 then
      rays(picture, 12, 8, 30, P.fire[5])
      puff(picture, 0, 0, 15, { P.fire[5], P.white })
      return picture
    end
    if index < 8 then
      rays(picture, 14, 24 + 44 * phase - 6, math.min(46, 34 + 30 * phase), P.fire[4])
    end
    for billow = 22, 1, -1 do
      local out, luck = math.sqrt(billow / 22), noise.hash(billow, 7)
      local x, y = polar(billow * 0.382, out * (10 + 22 * spread))
      local age = phase * (0.9 + 0.3 * luck) + out * 0.14
      local radius = (9 + 5 * luck) * math.min(0.7 + 2 * phase, 1, (1.12 - age) * 2.2)
      local stage = math.max(1, math.floor(age * 9))
      local shades = stage > 5 and SOOT
        or { COOLING[stage + 2], COOLING[stage + 1], COOLING[stage] }
      if radius > 1 then puff(picture, x, y * 0.9 - 9 * phase * phase, radius, shades) end
    end
    return picture
  end)
end

function bursts.spark()
  return playing(28, 28, 24, 5, function(phase, index)
    local picture = Canvas.new()
    rays(picture, 8, 14 * phase, 7 + 7.5 * phase, P.fire[index < 4 and 5 or 4])
    if index < 3 then
      picture:oval(0, 0, 4 + 4 * index, 2.6 - 0.6 * index, P.white)
      picture:oval(0, 0, 2.6 - 0.6 * index, 4 + 4 * index, P.white)
      picture:oval(0, 0, 5.5 - index, 5.5 - index, P.white)
    end
    return index < 4 and picture:outlined(P.fire[3]) or picture
  end)
end

function bursts.smoke()
  return playing(32, 32, 14, 8, function(phase)
    local picture = Canvas.new()
    for billow = 1, 6 do
      local x, y = polar(billow * 0.382, 2 + 8 * math.sqrt(phase * billow / 6))
      local radius = (4 + 2.5 * noise.hash(billow)) * math.min(0.7 + 2 * phase, (1 - phase) * 1.5)
      puff(picture, x, y + 2 - 7 * phase, radius, { P.stone[4], P.stone[5], P.snow[4] })
    end
    return picture
  end)
end

return bursts
