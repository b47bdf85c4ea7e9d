-- The outrider: a goblin in a pot helmet, with a lance that flies a pennant.

local Canvas = require "lib.canvas"
local P = require "lib.palette"
local biped = require "lib.biped"
local figure = require "lib.figure"
local props = require "lib.props"

local BUILD = { leg = 10, hip = 2.6, torso = 10, shoulder = 5, arm = 10 }
local STANCE = { spread_r = 25, spread_l = 18, elbow_r = 60, elbow_l = 40, wrist_r = 5 }
local SEATED = { straddle = 35, leg_r = 45, leg_l = 35, knee_r = 60, knee_l = 50 }
local COUCHED = { face = "fierce", lean = 20, wrist_r = -45, wind = 1 }
local EYES = { calm = "yk yk", fierce = "k. rk", hurt = "k. .k k.", dead = ".. kk" }

local function model(ground, pose)
  local body = biped.pose(ground, BUILD, pose)
  biped.dress(body, {
    thigh = { P.leather, 2 },
    shin = { P.grass, 1.5 },
    foot = { P.grass, 1.9 },
    arm = { P.grass, 1.6 },
    forearm = { P.grass, 1.5 },
    hand = { P.grass, 1.9 },
  })
  body.torso:box(P.leather, { 0, 4.5, 0 }, { 3.4, 5.5, 4.4 }, 2.6)
  body.left.elbow:ball(P.red, { 0, -3, -2 }, { 4.6, 4.6, 1.4 })

  local head = body.head:child { 1, 5, 0 }
  head:ball(P.grass, { 0, 0, 0 }, { 5.6, 5.2, 6 })
  head:rod(P.grass, { 5, -1, 0 }, { 8.5, -2, 0 }, 1.4, 0.7)
  head:drum(P.steel, { -0.4, 4.8, 0 }, 4.4, 6.2, 4.4)
  props.eyes(head, EYES, pose.face, { 5, 0.4, 2.7 })
  head:decal(Canvas.parse "wkw", { 4.6, -3.4, 0 })
  for sign = -1, 1, 2 do
    head:rod(P.grass, { -1, 0, sign * 5 }, { -3, 2.5, sign * 11.5 }, 2, 0.4)
  end

  local hand = body.right.hand
  hand:rod(P.wood, { -7, 0, 0 }, { 22, 0, 0 }, 0.9)
  hand:rod(P.steel, { 22, 0, 0 }, { 28, 0, 0 }, 1.9, 0.4)
  props.streamer(hand, P.red, { 20, 0, 0 }, 7, pose)
end

local ON_FOOT = figure.from(STANCE, biped.idle())

return figure.isometric {
  model = model,
  clips = {
    { "idle", ON_FOOT },
    { "walk", figure.from(STANCE, biped.walk(16, 8, 40, 14)) },
    { "attack", biped.cut() },
    { "ride", figure.from(SEATED, ON_FOOT) },
    { "tilt", figure.from(COUCHED, figure.from(SEATED, figure.from(STANCE, biped.idle(16)))) },
    { "hurt", figure.from(STANCE, biped.hurt()) },
    { "death", biped.fall(STANCE, 4) },
  },
}
