-- The brawler robot: a boiler on short legs, with a chimney and two enormous fists.

local Canvas = require "lib.canvas"
local P = require "lib.palette"
local biped = require "lib.biped"
local figure = require "lib.figure"
local props = require "lib.props"

local BUILD = { leg = 19, hip = 4.6, torso = 23, shoulder = 10.5, arm = 19 }
local GUARD = { lean = 8, arm_r = -18, elbow_r = 85, arm_l = 30, elbow_l = 75, spread_r = 10 }
local EYES = { calm = "y.. YYy YYy", fierce = "r.. Yrr rrr", hurt = "w.w .w. w.w", dead = "RRR" }

local function boiler(x, y, z)
  if math.abs(y + 6) < 1.2 then return P.gold end
  if x > 4 and math.abs(z) < 5 and math.abs(y) < 3.6 then
    return (y + 4) % 2.6 < 1.2 and P.iron or P.fire, -1
  end
  return P.red
end

local function helmet(x, y)
  if x > 1.5 and y > -1.6 and y < 3 then return P.iron, -2 end
  return P.steel
end

local function model(ground, pose)
  local body = biped.pose(ground, BUILD, pose)
  biped.dress(body, {
    thigh = { P.iron, 2.6 },
    shin = { P.red, 3.2, 4 },
    foot = { P.steel, 3.8 },
    arm = { P.iron, 2.3 },
    forearm = { P.red, 2.8, 4.2 },
    hand = { P.steel, 5.4 },
  })
  for _, side in ipairs(body.sides) do
    side.arm:ball(P.steel, { 0, 0.5, side.sign }, 4.6)
    side.arm:decal(Canvas.parse "yy oo", { 1, 0.5, side.sign * 5.4 })
    side.knee:ball(P.gold, { 1, 0, 0 }, 2.8)
  end
  body.hips:drum(P.iron, { 0, 2, 0 }, 6, 5, 6)
  body.torso:box(boiler, { 0, 13.5, 0 }, { 9, 10, 9.5 }, 6.5)
  body.torso:drum(P.iron, { -8.5, 23, 2 }, 16, 2.2)
  body.torso:drum(P.gold, { -8.5, 31, 2 }, 3, 2.4, 3.4)

  local head = body.head:child { 2, 5.5, 0 }
  head:ball(helmet, { 0, 0, 0 }, { 7, 7, 7.2 })
  head:box(P.steel, { 1.5, -4.4, 0 }, { 5.2, 2, 5.6 }, 1)
  head:decal(Canvas.parse "k.k.k k.k.k", { 6.8, -4.4, 0 })
  head:box(P.red, { -0.5, 6, 0 }, { 4.5, 2, 1.2 }, 1)
  props.eyes(head, EYES, pose.face, { 6.4, 0.6, 2.9 })
end

local LUNGE = { face = "fierce", leg_l = 30, knee_l = 28, leg_r = -22, elbow_l = 90 }
local PUNCH = figure.from(LUNGE, {
  fps = 20,
  { x = -2, lean = -4, twist = 15, arm_r = -40, elbow_r = 105, arm_l = 35 },
  { x = -1, lean = 6, twist = -15, arm_r = 30, elbow_r = 70, arm_l = 10 },
  { x = -1, lean = 10, twist = -45, arm_r = 96, spread_r = 16, arm_l = -30 },
  { x = -1, lean = 12, twist = -42, arm_r = 92, spread_r = 14, arm_l = -35 },
  { lean = 9, twist = -15, arm_r = 25, elbow_r = 60, arm_l = 10 },
})

return figure.side {
  model = model,
  width = 64,
  clips = {
    { "idle", figure.from(GUARD, biped.idle(12, 5)) },
    { "walk", figure.from(GUARD, biped.walk(12, 6, 30, 18)) },
    { "attack", PUNCH },
    { "hurt", figure.from(GUARD, biped.hurt(20)) },
    { "knockout", biped.fall(GUARD, 7) },
  },
}
