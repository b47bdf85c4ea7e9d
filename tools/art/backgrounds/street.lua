-- A street of small shops at dusk, with the city behind it.

local P = require "lib.palette"
local font = require "font.layout"
local noise = require "lib.noise"
local scenery = require "lib.scenery"
local texture = require "lib.texture"

local WIDTH, FLOOR, KERB = scenery.WIDTH, 156, 188

local function dusk(ramp, level)
  return P.mix(P.shade(ramp, level), P.plum[1], 0.36)
end

--- A row of towers with some of their windows lit.
local function skyline(picture, spacing, top, wall, window)
  for x = 0, WIDTH - 1, spacing do
    local roof = top + math.floor(52 * noise.hash(x, top))
    local width = spacing - math.floor(8 * noise.hash(x, 2))
    picture:rect(x + 5, roof - 4, width - 12, 4, wall)
    picture:rect(x + 8, roof - 16 * noise.hash(x, 3), 1, 16, wall)
    picture:rect(x, roof, width, FLOOR - roof, function(u, v)
      local column, row = u - x, v - roof
      local pane = column % 5 > 2 and row % 7 > 3 and column < width - 2
      local lit = noise.hash(math.floor(column / 5), math.floor(row / 7), x) > 0.72
      return pane and lit and window or wall
    end)
  end
end

local function far(picture)
  scenery.flood(picture, 0, scenery.gradient({ P.navy[2], P.plum[3], P.red[4], P.gold[4] }, 130))
  for star = 1, 40 do
    picture:set(WIDTH * noise.hash(star, 1), 34 * noise.hash(star, 2), P.plum[5])
  end
  picture:oval(270, 74, 24, 24, P.fire[5])
  for cloud = 1, 9 do
    local x, y = cloud * 71, 26 + 44 * noise.hash(cloud, 5)
    picture:oval(x, y + 1, 38, 2.5, P.mix(P.red[5], P.plum[4], 0.4))
    picture:oval(x + 8, y - 1, 30, 3, P.mix(P.red[4], P.plum[3], 0.65))
  end
  skyline(picture, 20, 62, P.mix(P.plum[3], P.red[4], 0.3), P.mix(P.plum[4], P.red[5], 0.5))
end

local function mid(picture)
  skyline(picture, 40, 58, P.plum[2], P.gold[3])
end

local function window(picture, x, y, width, height, lit)
  picture:rect(x - 1, y - 1, width + 2, height + 2, P.ink)
  picture:rect(x, y, width, height, function(u, v)
    if (u - x) % 14 == 13 then return P.ink end
    local sheen = (u + v) % 23 < 4
    return lit and P.shade(P.gold, sheen and 4.5 or v - y < 5 and 3 or 3.5)
      or P.navy[sheen and 4 or 3]
  end)
  picture:rect(x - 2, y + height + 1, width + 4, 2, dusk(P.bone, 3))
end

local function awning(picture, x, y, width, ramp)
  picture:rect(x, y, width, 13, function(u, v)
    local across, down = (u - x) % 6, v - y
    if down == 12 and (across == 0 or across == 5) then return nil end
    return dusk((u - x) % 12 < 6 and ramp or P.bone, down < 8 and 4 or 3)
  end)
end

local function shop(picture, x, width, roof, wall, trim, name)
  picture:rect(x, roof, width, FLOOR - roof, function(u, v)
    local edge = (u == x or u == x + width - 1 or v < roof + 8) and 1 or 0
    return dusk(wall, 2.5 + texture.courses(u, v, 10, 5, x) * 0.6 - edge)
  end)
  picture:rect(x - 2, roof, width + 4, 5, dusk(P.bone, 2)):rect(x - 2, roof, width + 4, 1, P.red[5])
  for left = x + 14, roof < 40 and x + width - 30 or 0, 38 do
    window(picture, left, roof + 16, 27, 22, noise.hash(left) > 0.5)
  end
  window(picture, x + 10, 108, width - 56, 34, true)
  for left = x + 14, x + width - 56, 9 do
    local height = 4 + math.floor(8 * noise.hash(left, 4))
    picture:rect(left, 142 - height, 6, height, P.gold[2])
  end
  local door = x + width - 36
  picture
    :rect(door - 2, 100, 30, FLOOR - 100, P.ink)
    :rect(door, 102, 26, FLOOR - 102, dusk(trim, 2.5))
  window(picture, door + 6, 110, 13, 18, false)
  picture:rect(door + 21, 135, 2, 3, P.gold[4])
  awning(picture, x + 5, 97, width - 46, trim)
  local sign = x + math.floor(width / 2) - 3 * #name
  picture
    :rect(sign - 7, 78, 6 * #name + 13, 15, trim[3])
    :rect(sign - 6, 79, 6 * #name + 11, 13, P.ink)
  picture:draw(font.text(name, trim[5]), sign, 81)
end

local function lamp(picture, x)
  picture:oval(x + 1, 172, 34, 9, function(u, v)
    return P.mix(picture:get(u, v) or P.ink, P.gold[4], 0.16)
  end)
  picture
    :rect(x, 84, 3, 74, P.iron[1])
    :rect(x, 84, 1, 74, P.iron[4])
    :rect(x - 2, 146, 7, 13, P.iron[2])
  picture:oval(x + 1.5, 79, 6, 6, P.fire[4])
  picture:oval(x + 1.5, 79, 4, 4, P.fire[5])
  picture:rect(x - 5, 73, 13, 2, P.iron[1]):rect(x - 2, 71, 7, 2, P.iron[1])
end

local function roadway(x, y)
  if y < KERB then
    local slab = texture.courses(x, y - FLOOR, 32, 11, 3, 20)
    return dusk(P.stone, (y < FLOOR + 3 and 2.5 or 4) + slab * 0.6)
  end
  if y < KERB + 4 then return dusk(P.stone, x % 40 == 0 and 2 or y == KERB and 5 or 3) end
  if y < KERB + 6 then return dusk(P.stone, 1.5) end
  local grit = noise.hash(math.floor(x / 2), y) > 0.96
  if y > 230 and y < 234 and x % 80 < 40 and not grit then return dusk(P.sand, 3.5) end
  return dusk(P.stone, (grit or scenery.noise(x, y * 5, 8, 2) > 0.72) and 3 or 2.5)
end

local function near(picture)
  picture:rect(0, 120, WIDTH, FLOOR - 120, function(x, y)
    if y < 122 and x % 8 % 6 < 2 then return nil end
    return dusk(P.wood, 2 + texture.courses(0, x, 64, 8, 1) * 0.7)
  end)
  scenery.flood(picture, FLOOR, roadway)
  shop(picture, 12, 132, 24, P.clay, P.teal, "NOODLES")
  shop(picture, 144, 104, 66, P.steel, P.red, "RADIO")
  shop(picture, 330, 112, 62, P.sand, P.blue, "SPARE PARTS")
  shop(picture, 442, 132, 18, P.teal, P.copper, "ARCADE")
  lamp(picture, 288)
  lamp(picture, 610)
  picture:oval(200, 212, 15, 5, dusk(P.stone, 1))
  picture:oval(200, 212, 13, 4, function(x, y)
    return dusk(P.stone, (x + 2 * y) % 4 < 2 and 3 or 2)
  end)
end

return scenery.sheet { far = far, mid = mid, near = near }
