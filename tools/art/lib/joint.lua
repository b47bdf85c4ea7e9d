-- The rig: a tree of joints, each carrying simple solids. In a joint's own space x is forward,
-- y is up and z is the figure's right; a unit is a pixel and angles are in degrees.

local Canvas = require "lib.canvas"

---@alias art.Vector number[]

--- A ramp, or a function that picks one for each point of a solid, measured from the solid's
--- centre. Giving nil cuts that point away; a second result lightens or darkens it.
---@alias art.Material art.Ramp|fun(x: number, y: number, z: number): art.Ramp?, integer?

---@class art.Part
---@field joint art.Joint
---@field centre art.Vector
---@field radius? number Of a sphere that holds the solid.
---@field distance? fun(x: number, y: number, z: number): number Negative inside the solid.
---@field material? art.Material
---@field picture? art.Canvas In place of a solid: a flat picture that faces the camera.
---@field decal? boolean The picture shows only on surfaces near its centre.

---@class art.Joint
---@field origin art.Vector In the camera's space: x right, y up, z toward the viewer.
---@field axes art.Vector[] Unit vectors, in the camera's space.
---@field scale number
---@field parts art.Part[] Shared by the whole tree.
local Joint = {}
Joint.__index = Joint

local abs, max, min, sqrt = math.abs, math.max, math.min, math.sqrt

local function length(x, y, z)
  return sqrt(x * x + y * y + z * z)
end

--- Turns axis `a` toward axis `b`.
local function rotate(axes, a, b, degrees)
  local cos, sin = math.cos(math.rad(degrees)), math.sin(math.rad(degrees))
  local from, to = axes[a], axes[b]
  axes[a], axes[b] = {}, {}
  for i = 1, 3 do
    axes[a][i], axes[b][i] = from[i] * cos + to[i] * sin, to[i] * cos - from[i] * sin
  end
end

--- A joint at the camera's origin, with no parts yet.
---@return art.Joint
function Joint.root()
  local axes = { { 1, 0, 0 }, { 0, 1, 0 }, { 0, 0, 1 } }
  return setmetatable({ origin = { 0, 0, 0 }, axes = axes, scale = 1, parts = {} }, Joint)
end

--- Where a point of this joint is in the camera's space.
---@param point art.Vector
---@return art.Vector
function Joint:place(point)
  local placed, x, y, z = {}, table.unpack(self.axes)
  for i = 1, 3 do
    placed[i] = self.origin[i] + (x[i] * point[1] + y[i] * point[2] + z[i] * point[3]) * self.scale
  end
  return placed
end

--- A joint that hangs from this one.
---@param at art.Vector
---@param pitch? number Lifts the nose, and swings a hanging limb forward.
---@param yaw? number Turns to the right.
---@param roll? number Tips the top to the right.
---@return art.Joint
function Joint:child(at, pitch, yaw, roll)
  local axes = { table.unpack(self.axes) }
  rotate(axes, 1, 3, yaw or 0)
  rotate(axes, 1, 2, pitch or 0)
  rotate(axes, 2, 3, roll or 0)
  local child = { origin = self:place(at), axes = axes, scale = self.scale, parts = self.parts }
  return setmetatable(child, Joint)
end

---@param factor number
---@return art.Joint
function Joint:scaled(factor)
  local child = self:child { 0, 0, 0 }
  child.scale = self.scale * factor
  return child
end

local function add_solid(joint, material, centre, radius, distance)
  local part = { joint = joint, material = material, centre = centre, radius = radius }
  part.distance = distance
  table.insert(joint.parts, part)
end

---@param material art.Material
---@param centre art.Vector
---@param radii number|art.Vector
function Joint:ball(material, centre, radii)
  if type(radii) == "number" then radii = { radii, radii, radii } end
  local a, b, c = table.unpack(radii)
  add_solid(self, material, centre, max(a, b, c), function(x, y, z)
    local scaled = length(x / a, y / b, z / c)
    return scaled * (scaled - 1) / (length(x / (a * a), y / (b * b), z / (c * c)) + 1e-9)
  end)
end

---@param material art.Material
---@param centre art.Vector
---@param half art.Vector Half of each side.
---@param rounding? number The radius of its edges.
function Joint:box(material, centre, half, rounding)
  local r = rounding or 0.5
  local a, b, c = half[1] - r, half[2] - r, half[3] - r
  add_solid(self, material, centre, length(table.unpack(half)), function(x, y, z)
    x, y, z = abs(x) - a, abs(y) - b, abs(z) - c
    return length(max(x, 0), max(y, 0), max(z, 0)) + min(max(x, y, z), 0) - r
  end)
end

--- A rod with round ends, which may taper.
---@param material art.Material
---@param from art.Vector
---@param to art.Vector
---@param radius number
---@param end_radius? number
function Joint:rod(material, from, to, radius, end_radius)
  local a, b, c = to[1] - from[1], to[2] - from[2], to[3] - from[3]
  local span, taper = length(a, b, c), (end_radius or radius) - radius
  local centre = { from[1] + a / 2, from[2] + b / 2, from[3] + c / 2 }
  add_solid(self, material, centre, span / 2 + radius + max(taper, 0), function(x, y, z)
    local t = max(-0.5, min(0.5, (x * a + y * b + z * c) / (span * span)))
    return length(x - a * t, y - b * t, z - c * t) - radius - taper * (t + 0.5)
  end)
end

--- An upright cylinder or cone with flat ends.
---@param material art.Material
---@param centre art.Vector
---@param height number
---@param radius number At the bottom.
---@param top_radius? number
function Joint:drum(material, centre, height, radius, top_radius)
  local slope = ((top_radius or radius) - radius) / height
  local bound = length(height / 2, max(radius, top_radius or 0), 0)
  add_solid(self, material, centre, bound, function(x, y, z)
    local side = length(x, 0, z) - radius - slope * (y + height / 2)
    return max(side / length(1, slope, 0), abs(y) - height / 2)
  end)
end

--- A flat picture with its origin at a point: a flame, say.
---@param picture art.Canvas
---@param at art.Vector
function Joint:billboard(picture, at)
  table.insert(self.parts, { joint = self, centre = at, picture = picture })
end

--- A line one pixel wide, with no outline.
---@param colour art.Colour
---@param from art.Vector
---@param to art.Vector
function Joint:thread(colour, from, to)
  local a, b, line = self:place(from), self:place(to), Canvas.new()
  line:line(0, 0, b[1] - a[1], a[2] - b[2], colour)
  self:billboard(line, from)
end

--- A small picture centred on a point of a surface. Eyes stay crisp this way in every pose.
---@param picture art.Canvas
---@param at art.Vector
function Joint:decal(picture, at)
  table.insert(self.parts, { joint = self, centre = at, picture = picture, decal = true })
end

return Joint
