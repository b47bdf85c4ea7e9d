-- The rogue: hooded, masked and crouching, with a dagger in each hand.

local P = require "lib.palette"
local biped = require "lib.biped"
local figure = require "lib.figure"
local props = require "lib.props"

local BUILD = { leg = 23, hip = 3, torso = 16, shoulder = 6.2, arm = 16 }
local CROUCH = { lean = 16, leg_l = 24, knee_l = 42, leg_r = 8, knee_r = 34, wind = 0.3 }
local STANCE = {
  arm_r = -30,
  elbow_r = 90,
  wrist_r = -45,
  spread_r = 20,
  arm_l = 60,
  elbow_l = 45,
  wrist_l = -50,
}

local function model(ground, pose)
  local body = biped.pose(ground, BUILD, pose)
  biped.dress(body, {
    thigh = { P.navy, 3.2, 2.6 },
    shin = { P.iron, 2.6, 2.1 },
    foot = { P.iron, 2.4 },
    arm = { P.plum, 2.6, 2.2 },
    forearm = { P.bone, 2 },
    hand = { P.iron, 2.3 },
  })
  body.torso:box(P.navy, { 0, 8, 0 }, { 4.2, 8, 5.4 }, 3.4)
  body.torso:ball(P.red, { 0, 3, 0 }, { 5, 2.2, 6.2 })
  body.torso:drum(P.plum, { -0.5, 14, 0 }, 5, 7.4, 4.5)
  props.streamer(body.torso, P.plum, { -4, 14, 0 }, 21, pose)

  local head = props.human_head(body.head, 7, pose.face)
  props.cowl(head, P.plum, 8.6, 2.4, -9)
  head:rod(P.plum, { -4, 4, 0 }, { -11, 4, 0 }, 4, 0.8)
  head:ball(P.red, { 3, -5.2, 0 }, { 6.6, 3, 6.4 })
  for _, side in ipairs(body.sides) do
    props.sword(side.hand, 9)
  end
  props.smear(body.right, 28, pose)
end

local function crouching(motion)
  return figure.from(CROUCH, figure.from(STANCE, motion))
end

return figure.side {
  model = model,
  clips = {
    { "idle", crouching(biped.idle(9)) },
    { "attack", figure.from({ lean = 8, elbow_l = 60, wind = 1 }, biped.cut()) },
    { "hurt", crouching(biped.hurt()) },
    { "death", biped.fall(STANCE, 5) },
  },
}
