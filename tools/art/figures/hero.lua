-- The hero of the 2D scenes: a mechanic in goggles and work gloves, with or without her mallet.

local P = require "lib.palette"
local biped = require "lib.biped"
local figure = require "lib.figure"
local props = require "lib.props"

local BUILD = { leg = 23, hip = 3.2, torso = 16, shoulder = 6.6, arm = 16 }
local GUARD = { lean = 6, arm_r = -12, elbow_r = 105, arm_l = 42, elbow_l = 80, spread_r = 12 }
local RUNNING = { lean = 5, elbow_r = 80, elbow_l = 80, spread_r = 10 }
local ARMED = { mallet = 1, arm_r = 25, elbow_r = 50, wrist_r = -38, spread_r = 0, elbow_l = 50 }

local function jacket(x, y, z)
  if y < -5 then return x > 3 and math.abs(z) < 1.6 and P.steel or P.leather end
  return x > 2 and math.abs(z) < 2 and P.bone or P.gold
end

local function draw_head(neck, pose)
  local head = props.human_head(neck, 7.6, pose.face)
  props.cowl(head, P.red, 8.5, 3.2, -5)
  head:child({ -0.6, 4.4, 0 }, 14):drum(P.leather, { 0, 0, 0 }, 2.2, 8.2, 7.4)
  for sign = -1, 1, 2 do
    local lens = head:child({ 6, 6.2, sign * 3.2 }, -65)
    lens:drum(P.steel, { 0, 0, 0 }, 3, 3)
    lens:ball(P.spirit, { 0, 1.2, 0 }, { 2, 1, 2 })
  end
  head:ball(P.red, { -8, 5, 0 }, 3.2)
  props.streamer(head, P.red, { -9.5, 5, 0 }, 14, pose)
end

local function model(ground, pose)
  local body = biped.pose(ground, BUILD, pose)
  biped.dress(body, {
    thigh = { P.blue, 3.5, 2.9 },
    shin = { P.blue, 2.8, 2.6 },
    foot = { P.leather, 3 },
    arm = { P.gold, 2.9, 2.7 },
    forearm = { P.skin, 2, 2.2 },
    hand = { P.red, 3.2 },
  })
  for _, side in ipairs(body.sides) do
    side.knee:drum(P.leather, { 0, -7, 0 }, 4, 3, 3.4)
  end
  body.hips:ball(P.blue, { 0, 0.5, 0 }, { 4.6, 4, 6 })
  body.torso:box(jacket, { 0, 8.5, 0 }, { 4.5, 7.5, 5.8 }, 3.4)
  draw_head(body.head, pose)
  if pose.mallet > 0 then
    props.mallet(body.right.hand)
    props.smear(body.right, 40, pose)
  end
end

local LEAP = {
  fps = 9,
  { leg_l = 55, knee_l = 75, leg_r = -14, knee_r = 10, arm_l = 70, nod = -12, flutter = -2 },
  { leg_l = 75, knee_l = 100, leg_r = 20, knee_r = 75, arm_l = 40, lift = 3, wind = 1 },
  { leg_l = 38, knee_l = 35, leg_r = -8, knee_r = 45, arm_l = 60, nod = 10, wind = 2.2 },
}

local LUNGE = { face = "fierce", leg_l = 34, knee_l = 32, leg_r = -26, knee_r = 8, wind = 0.7 }
local PUNCH = figure.from(LUNGE, {
  fps = 16,
  { x = -1, twist = 20, arm_r = -35, elbow_r = 115, arm_l = 60, elbow_l = 60 },
  { x = 3, lean = 14, twist = -60, arm_r = 102, spread_r = 28, arm_l = -20, elbow_l = 110 },
  { x = 3, lean = 16, twist = -55, arm_r = 100, spread_r = 26, arm_l = -25, elbow_l = 110 },
  { x = 1, lean = 9, twist = -25, arm_r = 50, elbow_r = 65, arm_l = 10, elbow_l = 95 },
})

return figure.side {
  model = model,
  clips = {
    { "idle", figure.from(GUARD, biped.idle(8)) },
    { "walk", figure.from(RUNNING, biped.walk(14, 8, 38, 45)) },
    { "jump", figure.from(RUNNING, LEAP) },
    { "attack", PUNCH },
    { "hurt", figure.from(RUNNING, biped.hurt()) },
    { "knockout", biped.fall(RUNNING, 6) },
    { "idle_mallet", figure.from(ARMED, biped.idle(8)) },
    { "walk_mallet", figure.from(ARMED, biped.walk(14, 8, 38, 8)) },
    { "jump_mallet", figure.from(ARMED, LEAP) },
    { "attack_mallet", figure.from({ mallet = 1, wrist_r = -14 }, biped.cut()) },
  },
}
