-- The skeleton that all two-legged figures share, and the motions that suit any of them.
--
-- A pose's keys:
--   x, lift      move the whole figure forward and up     tip      falls on its back
--   lean, twist  bend the torso forward and turn it       breath   raises the shoulders
--   nod, turn    bow the head and turn it                 lying    0 stands, 1 rests on the ground
--   straddle     parts the legs
-- and, ending in _r or _l: leg, knee, arm, elbow, wrist, spread (the arm away from the body).

local figure = require "lib.figure"

---@class art.Build The lengths of a body.
---@field leg number
---@field hip number From the middle to each leg.
---@field torso number
---@field shoulder number From the middle to each arm.
---@field arm number

---@class art.Side
---@field sign integer 1 on the right, -1 on the left.
---@field leg art.Joint
---@field knee art.Joint
---@field foot art.Joint At the sole.
---@field arm art.Joint
---@field elbow art.Joint
---@field hand art.Joint A grip runs along its x.

---@class art.Body
---@field build art.Build
---@field hips art.Joint
---@field torso art.Joint
---@field head art.Joint At the neck.
---@field right art.Side
---@field left art.Side
---@field sides art.Side[]

--- For each part of a limb, its material and its radius at the top and at the bottom.
---@alias art.Sleeve [art.Material, number, number?]

local biped = {}

---@return art.Side
local function side_of(body, pose, suffix, sign)
  local build, side = body.build, { sign = sign }
  local swing, bend = pose["leg" .. suffix], pose["knee" .. suffix]
  side.leg = body.hips:child({ 0, 0, sign * build.hip }, swing, 0, -sign * pose.straddle)
  side.knee = side.leg:child({ 0, -build.leg / 2, 0 }, -bend)
  side.foot = side.knee:child({ 0, -build.leg / 2, 0 }, (bend - swing) * 0.7)
  local shoulder = { 0, build.torso * 0.82, sign * build.shoulder }
  side.arm = body.torso:child(shoulder, pose["arm" .. suffix], 0, -sign * pose["spread" .. suffix])
  side.elbow = side.arm:child({ 0, -build.arm / 2, 0 }, pose["elbow" .. suffix])
  side.hand = side.elbow:child({ 0, -build.arm / 2, 0 }, pose["wrist" .. suffix])
  return side
end

--- Poses a skeleton, with its lower foot on the ground.
---@param ground art.Joint
---@param build art.Build
---@param pose art.Pose
---@return art.Body
function biped.pose(ground, build, pose)
  local function reach(swing, bend)
    return (math.cos(math.rad(swing)) + math.cos(math.rad(swing - bend))) * build.leg / 2
  end
  local standing = math.max(reach(pose.leg_r, pose.knee_r), reach(pose.leg_l, pose.knee_l))
  local height = standing + (build.shoulder * 0.7 - standing) * pose.lying + pose.lift
  local body = { build = build, hips = ground:child({ pose.x, height, 0 }, pose.tip) }
  body.torso = body.hips:child({ 0, pose.breath, 0 }, -pose.lean, pose.twist)
  body.head = body.torso:child(
    { 0, build.torso, 0 },
    pose.lean * 0.7 - pose.nod,
    pose.turn - pose.twist * 0.8
  )
  body.right, body.left = side_of(body, pose, "_r", 1), side_of(body, pose, "_l", -1)
  body.sides = { body.right, body.left }
  return body
end

--- Puts flesh on the arms and the legs.
---@param body art.Body
---@param outfit table<"thigh"|"shin"|"foot"|"arm"|"forearm"|"hand", art.Sleeve>
function biped.dress(body, outfit)
  local function limb(joint, sleeve, span)
    joint:rod(sleeve[1], { 0, 0, 0 }, { 0, -span, 0 }, sleeve[2], sleeve[3])
  end
  local foot = outfit.foot[2]
  for _, side in ipairs(body.sides) do
    limb(side.leg, outfit.thigh, body.build.leg / 2)
    limb(side.knee, outfit.shin, body.build.leg / 2 - foot)
    local half = { foot * 1.5, foot * 0.75, foot }
    side.foot:box(outfit.foot[1], { foot * 0.5, half[2], 0 }, half, foot * 0.6)
    limb(side.arm, outfit.arm, body.build.arm / 2)
    limb(side.elbow, outfit.forearm, body.build.arm / 2 - 1)
    side.hand:ball(outfit.hand[1], { 0, 0, 0 }, outfit.hand[2])
  end
end

--- Breathing, with the feet apart.
---@param fps? number
---@param count? integer
---@return art.Motion
function biped.idle(fps, count)
  local breathing = figure.cycle(fps or 7, count or 6, function(sin, cos)
    local sway = 4 * cos
    return { breath = 0.8 * sin - 0.3, arm_r = sway, arm_l = -sway, elbow_l = sway, flutter = sin }
  end)
  return figure.from({ leg_r = -4, leg_l = 11, knee_l = 10, straddle = 6 }, breathing)
end

---@param fps number
---@param count integer
---@param stride number How far the legs swing.
---@param swing number How far the arms do.
---@return art.Motion
function biped.walk(fps, count, stride, swing)
  return figure.cycle(fps, count, function(sin, cos)
    return {
      leg_r = stride * (sin + 0.2 + 0.3 * math.max(0, cos)),
      leg_l = stride * (-sin + 0.2 + 0.3 * math.max(0, -cos)),
      knee_r = stride * (0.35 + 1.6 * math.max(0, cos - 0.35 * sin)),
      knee_l = stride * (0.35 + 1.6 * math.max(0, 0.35 * sin - cos)),
      arm_r = -swing * sin,
      arm_l = swing * sin,
      twist = swing * sin * 0.25,
      lean = stride * 0.2,
      flutter = 2 * sin * cos,
      wind = 1,
    }
  end)
end

--- Thrown back by a blow of some strength, from 0 to 1.
local function reeling(force)
  return {
    face = "hurt",
    x = -2 * force,
    lean = -20 * force,
    nod = -22 * force,
    arm_l = 35 * force,
    spread_r = 25 * force,
    spread_l = 25 * force,
    leg_l = 30 * force,
    knee_l = 25 * force,
    leg_r = -8,
  }
end

---@param fps? number
---@return art.Motion
function biped.hurt(fps)
  return { fps = fps or 12, reeling(1), reeling(0.8), reeling(0.35) }
end

--- Knocked off its feet, to bounce once and lie on its back with its limbs slack.
---@param stance art.Pose Kept at first, and let go during the fall.
---@param slide number How far forward the hips end, which keeps the body over its anchor.
---@return art.Motion
function biped.fall(stance, slide)
  local function falling(tip, lying, lift, limbs)
    return {
      face = lying < 1 and "hurt" or "dead",
      x = slide * tip / 90,
      tip = tip,
      lying = lying,
      lift = lift,
      nod = 8,
      turn = 35 * lying,
      arm_r = limbs,
      arm_l = limbs * 1.4,
      spread_r = 22,
      spread_l = 22,
      wrist_r = -80 * tip / 90,
      leg_r = limbs * 0.3,
      leg_l = 22 + limbs * 0.5,
      knee_l = 45,
    }
  end
  return {
    fps = 12,
    figure.from(stance, biped.hurt())[1],
    falling(42, 0.2, 3, 60),
    falling(84, 1, 0, 45),
    falling(80, 1, 2, 25),
    falling(88, 1, 0, 0),
  }
end

--- An overhead cut with the right hand. It lands early, because a blow's effect is instant.
---@return art.Motion
function biped.cut()
  local lunge = { leg_l = 38, knee_l = 35, leg_r = -24, knee_r = 8, face = "fierce", spread_r = 10 }
  -- stylua: ignore
  return figure.from(lunge, {
    fps = 15,
    { x = -1, lean = -10, twist = 25, arm_r = 165, elbow_r = 40, wrist_r = -30, arm_l = 40 },
    { x = 2, lean = 12, twist = -20, arm_r = 85, wrist_r = -62, arm_l = -25, smear = 1 },
    { x = 3, lean = 20, twist = -30, arm_r = 62, wrist_r = -58, arm_l = -40, smear = 0.5 },
    { x = 2, lean = 14, twist = -20, arm_r = 45, elbow_r = 10, wrist_r = -45, arm_l = -25 },
    { x = 1, lean = 5, twist = -8, arm_r = 20, elbow_r = 35, wrist_r = -25, arm_l = -10 },
  })
end

return biped
