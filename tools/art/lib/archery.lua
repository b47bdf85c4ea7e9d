-- A bow, a quiver, and the poses that go with them.

local P = require "lib.palette"

local archery = {}

---@type art.Pose
archery.AT_EASE = { arm_l = 35, elbow_l = 40, elbow_r = 30, arm_r = -8, spread_r = 14 }

--- A bow in the left hand.
---@param body art.Body
---@param span number From the grip to each tip.
---@param pose art.Pose Reads `pull`: above 0 an arrow is nocked, and at 1 it is fully drawn.
function archery.bow(body, span, pose)
  local hand, segments = body.left.hand, 8
  local bend = span * (0.36 + 0.12 * pose.pull)
  local function along(step)
    local t = 2 * step / segments - 1
    return { span * t, bend * t * t - 1, 0 }
  end
  for step = 1, segments do
    hand:rod(P.wood, along(step - 1), along(step), 1.1)
  end
  local nock = { 0, bend - 1 + span * 0.7 * pose.pull, 0 }
  hand:thread(P.bone[4], along(0), nock)
  hand:thread(P.bone[4], along(segments), nock)
  if pose.pull > 0 then
    local point = nock[2] - span * 1.4
    hand:rod(P.sand, { 0, nock[2], 2 }, { 0, point, 2 }, 0.6)
    hand:rod(P.steel, { 0, point, 2 }, { 0, point - 3, 2 }, 1.4, 0.4)
  end
end

---@param joint art.Joint The quiver's centre.
function archery.quiver(joint)
  joint:drum(P.leather, { 0, 0, 0 }, 12, 2, 2.7)
  joint:rod(P.red, { -1.2, 7, 0 }, { -1.8, 9, 0 }, 1.1)
  joint:rod(P.bone, { 1, 7, 1 }, { 1, 10, 1 }, 1.1)
end

--- Shooting, as a list of stages.
---@param fps number
---@param stages number[] How far the string is drawn or, below 0, how much follow-through is left.
---@return art.Motion
function archery.motion(fps, stages)
  local motion = { fps = fps }
  for index, stage in ipairs(stages) do
    local pull, loosed = math.max(0, stage), math.max(0, -stage)
    local raised = stage > 0 and math.min(1, 0.6 + pull) or loosed
    motion[index] = {
      face = "fierce",
      pull = pull,
      x = -2,
      twist = 18 * raised,
      arm_l = 35 + 55 * raised,
      elbow_l = 40 - 40 * raised,
      arm_r = stage > 0 and 70 - 110 * pull or -70 * loosed,
      elbow_r = stage > 0 and 30 + 115 * pull or 40 + 110 * loosed,
      spread_r = 35 * raised,
      leg_l = 22,
      knee_l = 14,
      leg_r = -16,
      wind = loosed,
    }
  end
  return motion
end

return archery
