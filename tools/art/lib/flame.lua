-- Flames that loop, for anything that burns.

local Canvas = require "lib.canvas"
local noise = require "lib.noise"
local palette = require "lib.palette"

---@class art.Flame
---@field radius number Of the round base, whose centre is the picture's origin.
---@field length number From there to the tip.
---@field phase number From 0 to 1 over one loop.
---@field angle? number Degrees anticlockwise from straight up.
---@field ramp? art.Ramp
---@field seed? integer

--- How hot a point is: 1 in the core, 0 at the edge.
---@param flame art.Flame
local function heat(flame, across, along)
  local rise = math.max(0, along / flame.length)
  if rise > 1.15 then return 0 end
  local sway = math.sin(2 * math.pi * (rise * 0.9 - flame.phase)) * rise * 0.3
  local u, v = across / flame.radius + sway, math.min(0, along / flame.radius)
  local tongues = noise.smooth(u * 2.1 + 0.5, rise * 2.4 - flame.phase * 3, 3, flame.seed or 1)
  return 1 - u * u - v * v - rise * (0.35 + 1.5 * tongues) - rise ^ 3 * 0.42
end

---@param flame art.Flame
---@return art.Canvas
return function(flame)
  local ramp, angle = flame.ramp or palette.fire, math.rad(flame.angle or 0)
  local cos, sin = math.cos(angle), math.sin(angle)
  local reach = math.ceil(math.max(flame.radius, flame.length) * 1.2)
  return Canvas.new():rect(-reach, -reach, 2 * reach, 2 * reach, function(x, y)
    local right, up = x + 0.5, -y - 0.5
    local hot = heat(flame, right * cos + up * sin, up * cos - right * sin)
    if hot > 0 then return ramp[hot > 0.76 and 5 or hot > 0.5 and 4 or hot > 0.24 and 3 or 2] end
  end)
end
