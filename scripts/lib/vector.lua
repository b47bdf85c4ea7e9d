-- Vectors, with the usual operators. A vector is a place, and state may hold one. No function here
-- changes a vector: each gives a new one.

---@class lib.Vector
---@field x number
---@field y number
---@field z number
---@operator add(mw.Place): lib.Vector
---@operator sub(mw.Place): lib.Vector
---@operator mul(number): lib.Vector
---@operator div(number): lib.Vector
---@operator unm: lib.Vector
local Vector = {}
Vector.__index = Vector

---@param place any
---@return number x
---@return number y
---@return number z
local function parts(place)
  if type(place) == "userdata" then
    return (place --[[@as mw.Entity]]):position()
  end
  if type(place) ~= "table" then
    error(("expected a vector or another place, got %s"):format(type(place)), 3)
  end
  return place.x or place[1], place.y or place[2], place.z or place[3]
end

---Makes a vector from three numbers, or from a place.
---@param x number|mw.Place
---@param y number?
---@param z number?
---@return lib.Vector
local function vector(x, y, z)
  if type(x) ~= "number" then
    x, y, z = parts(x)
  end
  if not (math.type(x) and math.type(y) and math.type(z)) then
    error("a vector needs three numbers", 2)
  end
  return setmetatable({ x = x, y = y, z = z }, Vector)
end

function Vector.__add(a, b)
  local ax, ay, az = parts(a)
  local bx, by, bz = parts(b)
  return vector(ax + bx, ay + by, az + bz)
end

function Vector.__sub(a, b)
  local ax, ay, az = parts(a)
  local bx, by, bz = parts(b)
  return vector(ax - bx, ay - by, az - bz)
end

function Vector.__mul(a, b)
  if type(a) == "number" then
    a, b = b, a
  end
  if type(b) ~= "number" then error("multiply a vector by a number, or use dot or cross", 2) end
  return vector(a.x * b, a.y * b, a.z * b)
end

function Vector:__div(divisor)
  return vector(self.x / divisor, self.y / divisor, self.z / divisor)
end

function Vector:__unm()
  return vector(0 - self.x, 0 - self.y, 0 - self.z)
end

function Vector.__eq(a, b)
  return a.x == b.x and a.y == b.y and a.z == b.z
end

function Vector:__tostring()
  return ("(%g, %g, %g)"):format(self.x, self.y, self.z)
end

---@return number x
---@return number y
---@return number z
function Vector:unpack()
  return self.x, self.y, self.z
end

---@param other mw.Place
---@return number
function Vector:dot(other)
  local x, y, z = parts(other)
  return self.x * x + self.y * y + self.z * z
end

---@param other mw.Place
---@return lib.Vector
function Vector:cross(other)
  local x, y, z = parts(other)
  return vector(self.y * z - self.z * y, self.z * x - self.x * z, self.x * y - self.y * x)
end

---@return number
function Vector:length()
  return math.sqrt(self:dot(self))
end

---The same direction at length 1. A zero vector stays as it is.
---@return lib.Vector
function Vector:unit()
  local length = self:length()
  return self / (length > 0 and length or 1)
end

---The same with a y of 0.
---@return lib.Vector
function Vector:flat()
  return vector(self.x, 0, self.z)
end

---The point that is a share of the way to another place.
---@param other mw.Place
---@param share number
---@return lib.Vector
function Vector:lerp(other, share)
  return self - (self - other) * share
end

---Turned about y, the way that yaw grows: 90 degrees takes +z to -x.
---@param degrees number
---@return lib.Vector
function Vector:turned(degrees)
  local sin, cos = math.sin(math.rad(degrees)), math.cos(math.rad(degrees))
  return vector(self.x * cos - self.z * sin, self.y, self.z * cos + self.x * sin)
end

---The angle to another direction, from 0 to 180 degrees.
---@param other mw.Place
---@return number
function Vector:angle_to(other)
  return math.deg(math.atan(self:cross(other):length(), self:dot(other)))
end

return vector
