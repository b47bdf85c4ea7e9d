-- Turns a rig into pixel art: one light, a few flat shades, and lines where parts overlap.

local Canvas = require "lib.canvas"
local palette = require "lib.palette"

---@class art.Sample What is nearest to the viewer at one pixel.
---@field depth number
---@field part art.Part
---@field ramp? art.Ramp
---@field level? integer
---@field colour? art.Colour In place of a ramp and a level.

local LIGHT = { -0.33, 0.74, 0.586 }
local LINE_GAP = 2.6 -- Parts further apart than this are divided by a line.
local DECAL_REACH = 3.2
local STRIDE = 1024

local floor = math.floor

local function dot(a, b)
  return a[1] * b[1] + a[2] * b[2] + a[3] * b[3]
end

--- A part's centre. Its joint is moved to a whole pixel, so that a part that only slides keeps its
--- exact shape from frame to frame.
---@param part art.Part
---@return number x, number y, number z
local function centre_of(part)
  local centre, origin = part.joint:place(part.centre), part.joint.origin
  local x = centre[1] - origin[1] + floor(origin[1] + 0.501)
  return x, centre[2] - origin[2] + floor(origin[2] + 0.501), centre[3]
end

--- The level of a ramp at a point on a solid.
local function light(part, ramp, x, y, z)
  local distance, axes, e = part.distance, part.joint.axes, 0.2
  local a = distance(x + e, y, z) - distance(x - e, y, z)
  local b = distance(x, y + e, z) - distance(x, y - e, z)
  local c = distance(x, y, z + e) - distance(x, y, z - e)
  local size = math.sqrt(a * a + b * b + c * c) + 1e-9
  if ramp.glows then
    local facing = (a * axes[1][3] + b * axes[2][3] + c * axes[3][3]) / size
    return facing > 0.88 and 5 or facing > 0.55 and 4 or 3
  end
  local lit = (a * dot(axes[1], LIGHT) + b * dot(axes[2], LIGHT) + c * dot(axes[3], LIGHT)) / size
  if ramp.shines and lit > 0.95 then return 5 end
  return lit > 0.66 and 4 or lit > 0.1 and 3 or 2
end

--- Follows the line of sight that passes u right of and v above a solid's centre.
---@return number? depth, number x, number y, number z The point that it meets.
local function trace(part, u, v)
  local a, b, c = table.unpack(part.joint.axes)
  local depth = part.radius
  for _ = 1, 60 do
    local x = u * a[1] + v * a[2] + depth * a[3]
    local y = u * b[1] + v * b[2] + depth * b[3]
    local z = u * c[1] + v * c[2] + depth * c[3]
    local gap = part.distance(x, y, z)
    if gap < 0.04 then return depth, x, y, z end
    depth = depth - gap * 0.9
    if depth < -part.radius then break end
  end
  return nil, 0, 0, 0
end

local function draw_solid(samples, part, up)
  local cx, cy, cz = centre_of(part)
  local scale = part.joint.scale
  local reach = part.radius * scale
  for row = floor(-cy - reach), floor(-cy + reach) do
    for column = floor(cx - reach), floor(cx + reach) do
      local depth, x, y, z = trace(part, (column + 0.5 - cx) / scale, (-row - 0.5 - cy) / scale)
      local key = row * STRIDE + column
      depth = depth and cz + depth * scale
      local nearest = depth and (not samples[key] or depth > samples[key].depth)
      if nearest and dot(up, { column + 0.5, -row - 0.5, depth }) > -0.4 then
        local ramp, shift = part.material, nil
        if type(ramp) == "function" then
          ramp, shift = ramp(x, y, z)
        end
        if ramp then
          local level = math.max(1, math.min(5, light(part, ramp, x, y, z) + (shift or 0)))
          samples[key] = { depth = depth, part = part, ramp = ramp, level = level }
        end
      end
    end
  end
end

local function draw_picture(samples, part)
  local cx, cy, depth = centre_of(part)
  local picture = part.picture
  if part.decal then
    cx, cy = cx - (picture.right + 1) / 2, cy + (picture.bottom + 1) / 2
  end
  picture:each(function(x, y, colour)
    local key = (y + floor(0.5 - cy)) * STRIDE + x + floor(cx + 0.5)
    local under = samples[key]
    if part.decal then
      if under and math.abs(under.depth - depth) < DECAL_REACH then under.colour = colour end
    elseif not under or depth > under.depth then
      samples[key] = { depth = depth, part = part, colour = colour }
    end
  end)
end

--- Whether a solid stands at least `gap` in front of a sample.
local function overhangs(other, sample, gap)
  local solid = other and other.ramp and not other.ramp.glows
  return solid and other.part ~= sample.part and other.depth - sample.depth > gap
end

local function colour_at(samples, key)
  local sample = samples[key]
  if sample.colour then return sample.colour end
  if sample.ramp.glows then return sample.ramp[sample.level] end
  for _, step in ipairs { -1, 1, -STRIDE, STRIDE } do
    if overhangs(samples[key + step], sample, LINE_GAP) then return sample.ramp[1] end
  end
  local above = samples[key - STRIDE]
  local shaded = overhangs(above, sample, 0.7) and above.ramp ~= sample.ramp
  return sample.ramp[shaded and sample.level > 2 and sample.level - 1 or sample.level]
end

--- Draws every part of a rig, with the camera's origin at the picture's.
---@param ground art.Joint Whatever lies below this joint's floor is buried, and not drawn.
---@return art.Canvas
return function(ground)
  ---@type table<integer, art.Sample>
  local samples = {}
  for _, part in ipairs(ground.parts) do
    if part.distance then draw_solid(samples, part, ground.axes[2]) end
  end
  for _, part in ipairs(ground.parts) do
    if part.picture then draw_picture(samples, part) end
  end

  local solids, lights = Canvas.new(), Canvas.new()
  for key, sample in pairs(samples) do
    local y = floor(key / STRIDE + 0.5)
    local layer = sample.ramp and not sample.ramp.glows and solids or lights
    layer:set(key - y * STRIDE, y, colour_at(samples, key))
  end
  local outlined = solids:outlined(function(x, y)
    return palette.mix(palette.ink, samples[y * STRIDE + x].ramp[1], 0.3)
  end)
  return outlined:draw(lights, 0, 0)
end
