-- Films a model: every pose of every clip, from the cameras that its kind of scene needs.

local Canvas = require "lib.canvas"
local Joint = require "lib.joint"
local render = require "lib.render"
local sheet = require "lib.sheet"

--- Named numbers, mostly angles, that a model reads; those left out are 0. Every pose also has
--- `phase`, its place in the clip from 0 to 1, and `face`, the name of an expression.
---@alias art.Pose table<string, any>

---@class art.Motion
---@field [integer] art.Pose
---@field fps number

---@class art.Figure
---@field model fun(ground: art.Joint, pose: art.Pose)
---@field clips [string, art.Motion][]
---@field clearance? integer Rows kept below the origin, for the feet nearest to the camera.
---@field width? integer

local figure = {}

-- Like actors, figures turn their heads a little toward the camera.
local CAMERAS = {
  front = { yaw = 46, tilt = 20, turn = 12, nod = -12 },
  back = { yaw = -42, tilt = 20, turn = -14 },
  side = { yaw = 26, tilt = 0, turn = 20 },
}
local SEEN_FROM_BEHIND = { idle = true, walk = true, attack = true, ride = true, tilt = true }

-- A blow aimed at the camera is foreshortened, so these clips turn partly side on.
local SIDE_ON = { attack = 0.65, attack_back = 0.75, draw = 0.65, slam = 0.3 }

local AT_REST = {
  __index = function(_, key)
    return key == "face" and "calm" or 0
  end,
}

--- A looping motion.
---@param fps number
---@param count integer
---@param pose_at fun(sin: number, cos: number): art.Pose Given a point going once round a circle.
---@return art.Motion
function figure.cycle(fps, count, pose_at)
  local motion = { fps = fps }
  for index = 1, count do
    local angle = 2 * math.pi * (index - 1) / count
    motion[index] = pose_at(math.sin(angle), math.cos(angle))
  end
  return motion
end

--- A motion with a stance added to each of its poses.
---@param stance art.Pose
---@param motion art.Motion
---@return art.Motion
function figure.from(stance, motion)
  local result = { fps = motion.fps }
  for index, pose in ipairs(motion) do
    local sum = {}
    for _, layer in ipairs { stance, pose } do
      for key, value in pairs(layer) do
        sum[key] = type(value) == "number" and (sum[key] or 0) + value or value
      end
    end
    result[index] = sum
  end
  return result
end

local function film(subject, name, motion, camera, clearance)
  return sheet.clip(name, motion.fps, #motion, function(phase, index)
    local stance = { phase = phase, turn = camera.turn, nod = camera.nod }
    local pose = setmetatable(figure.from(stance, motion)[index], AT_REST)
    local origin, yaw = { 0, 0, 0 }, camera.yaw * (camera.tilt > 0 and SIDE_ON[name] or 1)
    local ground = Joint.root():child(origin, 0, 0, camera.tilt):child(origin, 0, yaw)
    subject.model(ground, pose)
    local picture = render(ground)
    -- A frame ends at the feet, so whatever sprawls toward the camera is moved up into it.
    return Canvas.new():draw(picture, 0, -math.max(clearance, picture.bottom + 1))
  end)
end

--- A sheet in three-quarter view, with `_back` clips that face away from the camera.
---@param subject art.Figure
---@return art.Sheet
function figure.isometric(subject)
  local clips, clearance = { anchor = "feet" }, subject.clearance or 4
  for _, clip in ipairs(subject.clips) do
    local name, motion = clip[1], clip[2]
    table.insert(clips, film(subject, name, motion, CAMERAS.front, clearance))
    if SEEN_FROM_BEHIND[name] then
      table.insert(clips, film(subject, name .. "_back", motion, CAMERAS.back, clearance))
    end
  end
  return clips
end

--- A sheet in side view.
---@param subject art.Figure
---@return art.Sheet
function figure.side(subject)
  local clips = { anchor = "feet", width = subject.width }
  for index, clip in ipairs(subject.clips) do
    clips[index] = film(subject, clip[1], clip[2], CAMERAS.side, subject.clearance or 1)
  end
  return clips
end

return figure
