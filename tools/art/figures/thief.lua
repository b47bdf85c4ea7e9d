-- The thief: hooded and masked, with a sack on her back.

local P = require "lib.palette"
local biped = require "lib.biped"
local figure = require "lib.figure"
local props = require "lib.props"

local BUILD = { leg = 16, hip = 2.6, torso = 12, shoulder = 5.4, arm = 11 }
local CROUCH = { lean = 12, leg_l = 14, knee_l = 24, leg_r = 12, knee_r = 24 }
local STANCE = { arm_r = 5, elbow_r = 65, spread_r = 20, arm_l = 15, elbow_l = 65, spread_l = 14 }

local function model(ground, pose)
  local body = biped.pose(ground, BUILD, pose)
  biped.dress(body, {
    thigh = { P.navy, 2.6, 2.2 },
    shin = { P.iron, 2.2, 1.8 },
    foot = { P.iron, 2 },
    arm = { P.teal, 2.3, 2 },
    forearm = { P.bone, 1.7 },
    hand = { P.iron, 2 },
  })
  body.torso:box(P.navy, { 0, 6, 0 }, { 3.6, 6, 4.6 }, 3)
  body.torso:ball(P.leather, { 0, 2, 0 }, { 4.3, 1.6, 5.2 })
  body.torso:drum(P.teal, { -0.5, 10.5, 0 }, 4, 6.4, 4)
  body.torso:ball(P.sand, { -6.5, 5.5, 0 }, { 4.2, 5, 4.6 })
  body.torso:rod(P.sand, { -6, 10, 0 }, { -6.5, 12.5, 0 }, 1.2, 2)

  local head = props.human_head(body.head, 6.6, pose.face)
  props.cowl(head, P.teal, 8, 2.6, -8)
  head:ball(P.navy, { 2.8, -5, 0 }, { 6, 2.7, 5.9 })
  props.streamer(head, P.teal, { -6, 4, 0 }, 9, pose)
end

local function crouching(motion)
  return figure.from(CROUCH, figure.from(STANCE, motion))
end

return figure.isometric {
  model = model,
  clips = {
    { "idle", crouching(biped.idle()) },
    { "walk", crouching(biped.walk(12, 8, 30, 18)) },
    { "attack", figure.from({ elbow_l = 60 }, biped.cut()) },
    { "hurt", crouching(biped.hurt()) },
    { "death", biped.fall(STANCE, 6) },
  },
}
