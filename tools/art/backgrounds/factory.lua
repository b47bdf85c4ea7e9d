-- The hall of a robot factory by moonlight. It is kept dim, so that tiles and figures stand out.

local P = require "lib.palette"
local noise = require "lib.noise"
local scenery = require "lib.scenery"
local texture = require "lib.texture"

local WIDTH, HEIGHT, FLOOR = scenery.WIDTH, scenery.HEIGHT, 238

local function dim(ramp, level, amount)
  return P.mix(P.shade(ramp, level), P.navy[2], amount or 0.6)
end

--- The level of a cylinder's surface, from 0 on its lit edge to 1 on the other.
local function rounded(across)
  return across < 0.1 and 2.5
    or across < 0.3 and 4
    or across < 0.6 and 3
    or across < 0.88 and 2
    or 1
end

local function far(picture)
  scenery.flood(picture, 0, function(x, y)
    return P.shade(P.navy, 2 + texture.courses(x, y, 16, 8, 5, 40) * 0.5)
  end)
  local night = scenery.gradient({ P.navy[3], P.blue[2], P.teal[3] }, 170) --[[@as function]]
  for middle = 64, WIDTH, 128 do
    picture:rect(middle - 34, 26, 68, 134, function(x, y)
      local out = math.sqrt((x + 0.5 - middle) ^ 2 + math.min(0, y - 60) ^ 2)
      if out > 33 then return nil end
      if out > 29 or y > 155 then return P.navy[3] end
      if (x - middle) % 15 == 0 or y % 20 == 0 then return P.navy[1] end
      local roof = 150 - 40 * noise.hash(math.floor(x / 9)) ^ 3
      return y > roof and P.teal[1] or night(x, y)
    end)
    picture:rect(middle - 30, 160, 130, HEIGHT - 160, function(x, y)
      local within = math.abs(x - middle - (y - 160) * 0.6) < 29
      return within and P.mix(picture:get(x, y) or P.ink, P.teal[4], 0.1) or nil
    end)
  end
  picture:oval(199, 70, 6, 6, P.snow[3])
end

local function gear(picture, x, y, radius)
  picture:oval(x, y, radius + 4, radius + 4, function(u, v)
    local out, angle = math.sqrt((u - x) ^ 2 + (v - y) ^ 2), math.atan(v - y, u - x)
    local tooth = math.sin(angle * math.floor(radius / 2.5)) > 0
    local opening = out > radius * 0.3 and out < radius * 0.68 and math.sin(angle * 5) > -0.4
    if opening or out < 3 or (out > radius - 1 and not tooth) then return nil end
    return dim(P.gold, math.abs(out - radius * 0.78) < 1 and 3 or 2, 0.68)
  end)
end

local function tank(picture, x, top, width)
  picture:rect(x + width / 2 - 4, 0, 8, top + 4, function(u)
    return dim(P.steel, rounded((u - x - width / 2 + 4) / 8), 0.78)
  end)
  picture:rect(x, top, width, HEIGHT - top, function(u, v)
    local across, down = (u + 0.5 - x) / width, v - top
    if down < 16 * (1 - math.sqrt(1 - (2 * across - 1) ^ 2)) then return nil end
    local rivet = down % 36 == 21 and u % 6 == 0
    return dim(P.teal, rounded(across) + (rivet and 1 or down % 36 == 18 and -1 or 0), 0.68)
  end)
  picture:oval(x + width / 2, top + 38, 8, 8, P.navy[1])
  picture:oval(x + width / 2, top + 38, 6, 6, dim(P.spirit, 3, 0.4))
  picture:rect(x + width / 2 - 3, top + 35, 2, 2, P.spirit[4])
end

local function mid(picture)
  gear(picture, 250, 196, 42)
  gear(picture, 305, 154, 24)
  gear(picture, 590, 210, 30)
  tank(picture, 60, 132, 64)
  tank(picture, 132, 164, 44)
  tank(picture, 430, 120, 72)
  for _, y in ipairs { 40, 206 } do
    picture:rect(0, y, WIDTH, 9, function(_, v)
      return dim(P.copper, rounded((v - y) / 8), 0.7)
    end)
    for x = 20, WIDTH, 80 do
      picture:rect(x, y - 2, 4, 13, dim(P.copper, 2.5, 0.65))
    end
  end
end

local function pendant(picture, x, y)
  picture:rect(x, 18, 1, y - 18, P.iron[1])
  picture:oval(x + 0.5, y + 7, 4, 4, P.fire[5])
  picture:oval(x + 0.5, y + 7, 11, 8, function(u, v)
    return v < y + 7 and dim(P.teal, u < x - 2 and 4 or 3, 0.3) or nil
  end)
end

local function furnace(picture, x)
  picture:rect(x, FLOOR - 52, 70, HEIGHT - FLOOR + 52, function(u, v)
    return dim(P.clay, 2.5 + texture.courses(u, v, 10, 6, 1), 0.6)
  end)
  picture:rect(x - 3, FLOOR - 56, 76, 5, P.iron[3]):rect(x + 16, FLOOR - 38, 38, 26, P.iron[1])
  picture:rect(x + 18, FLOOR - 36, 34, 22, function(u, v)
    local heat = 1 + (v - FLOOR + 36) / 10 + noise.hash(math.floor(u / 2))
    return (u - x) % 6 < 4 and dim(P.fire, heat, 0.25) or nil
  end)
end

local function near(picture)
  for _, x in ipairs { 10, 330 } do
    picture:rect(x, 0, 16, HEIGHT, function(u, v)
      local across = u - x
      if across < 3 or across > 12 then return P.iron[across == 0 and 4 or 3] end
      return v % 14 == 0 and across % 5 == 0 and P.iron[4] or P.iron[2]
    end)
    pendant(picture, x + 110, 52)
    pendant(picture, x + 220, 66)
  end
  picture:rect(0, 0, WIDTH, 20, function(x, y)
    if y < 3 or y > 16 then return P.iron[y == 17 and 4 or 3] end
    return math.abs(math.abs(x % 32 - 16) - y + 2) < 2 and P.iron[3] or nil
  end)
  furnace(picture, 372)
end

return scenery.sheet { far = far, mid = mid, near = near }
