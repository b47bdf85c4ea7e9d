-- The skeleton that four-legged figures share, and their motions.
--
-- A pose's keys: x and lift move the body; rear lifts its front; roll lays it on its side; nod bows
-- the head; jaw opens it; stride and stride_rate make the legs trot; fore and hind swing them.

local figure = require "lib.figure"

---@class art.BeastBuild
---@field leg number
---@field length number From the middle to each pair of legs.
---@field width number From the middle to each side's legs.
---@field neck art.Vector
---@field coat art.Material Of the upper legs.
---@field paw art.Material
---@field thickness number Of a leg.

local beast = {}

--- Poses a body and gives it legs.
---@param ground art.Joint
---@param build art.BeastBuild
---@param pose art.Pose
---@return art.Joint body, art.Joint neck
function beast.pose(ground, build, pose)
  local body = ground:child({ pose.x, build.leg + 2 + pose.lift, 0 }, pose.rear, 0, -pose.roll)
  local half, thickness = build.leg / 2, build.thickness
  for front = -1, 1, 2 do
    for side = -1, 1, 2 do
      -- Diagonal pairs move together, and a leg folds while it swings forward.
      local folded = math.max(0, pose.stride_rate * front * side)
      local swing = pose.stride * front * side + (front > 0 and pose.fore or pose.hind)
      local leg = body:child({ front * build.length, -2, side * build.width }, swing + folded * 0.4)
      local shank = leg:child({ 0, -half, 0 }, -folded * 1.4)
      leg:rod(build.coat, { 0, 0, 0 }, { 0, -half, 0 }, thickness * 1.6, thickness)
      shank:rod(build.paw, { 0, 0, 0 }, { 0.6, 1.2 - half, 0 }, thickness, thickness * 1.1)
    end
  end
  return body, body:child(build.neck, -pose.nod - pose.rear * 0.8, pose.turn)
end

---@return art.Motion
function beast.idle()
  return figure.cycle(7, 6, function(sin, cos)
    return { nod = 4 * sin, flutter = cos }
  end)
end

---@param fps number
---@param stride number How far the legs swing.
---@return art.Motion
function beast.trot(fps, stride)
  return figure.cycle(fps, 8, function(sin, cos)
    local bounce = cos * cos - sin * sin
    return {
      stride = stride * sin,
      stride_rate = stride * cos,
      lift = 0.6 * bounce - 0.4,
      nod = 5 * bounce,
      flutter = sin,
    }
  end)
end

---@return art.Motion
function beast.pounce()
  return figure.from({ face = "fierce" }, {
    fps = 14,
    { x = -2, lift = -2, rear = -8, fore = 35, hind = 25, jaw = 15 },
    { x = 3, lift = 3, rear = 16, fore = 55, hind = -50, jaw = 40, nod = -8 },
    { x = 5, lift = 1, rear = -8, fore = 35, hind = -30, nod = 18 },
    { x = 2, fore = 10, hind = -8, nod = 6 },
  })
end

---@return art.Motion
function beast.hurt()
  return figure.from({ face = "hurt" }, {
    fps = 12,
    { x = -3, lift = 2, rear = 18, fore = 25, nod = -20, jaw = 25 },
    { x = -2, lift = 1, rear = 10, fore = 12, nod = -12, jaw = 15 },
    { x = -1, rear = 3 },
  })
end

--- Keels over.
---@param drop number How far the body falls.
---@param roll number 90 ends on its side, and 180 on its back.
---@return art.Motion
function beast.fall(drop, roll)
  return {
    fps = 12,
    beast.hurt()[1],
    { face = "hurt", lift = 3, roll = roll * 0.4, fore = 30, hind = -30 },
    { face = "dead", lift = -drop, roll = roll, fore = 30, hind = -30 },
    { face = "dead", lift = 2 - drop, roll = roll * 1.1, fore = 20, hind = -20 },
    { face = "dead", lift = -drop, roll = roll, fore = 12, hind = -12, nod = 20 },
  }
end

return beast
