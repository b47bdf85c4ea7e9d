-- The ogre: all belly and tusks, with a tree's worth of club.

local Canvas = require "lib.canvas"
local P = require "lib.palette"
local biped = require "lib.biped"
local figure = require "lib.figure"
local props = require "lib.props"

local BUILD = { leg = 18, hip = 6, torso = 29, shoulder = 12.5, arm = 23 }
local STANCE =
  { lean = 8, arm_r = -22, elbow_r = 55, wrist_r = -8, spread_r = 14, arm_l = 22, elbow_l = 35 }
local EYES = { calm = "kk. Ykk Yk.", hurt = "kk. ..k kk.", dead = "k.k .k. k.k" }

local function belly(x, y, z)
  if y < -7 then return P.leather end
  if math.abs(y + z * 0.9 - 9) < 1.8 then return P.iron end
  return x > 6 and y < 5 and P.skin or P.clay
end

local function model(ground, pose)
  local body = biped.pose(ground, BUILD, pose)
  biped.dress(body, {
    thigh = { P.clay, 5.2, 4.4 },
    shin = { P.bone, 4.2, 3.8 },
    foot = { P.clay, 4 },
    arm = { P.clay, 5.6, 4.2 },
    forearm = { P.clay, 4, 4.6 },
    hand = { P.clay, 4.8 },
  })
  body.torso:ball(belly, { 2, 11, 0 }, { 12.5, 13, 12.5 })
  body.torso:ball(P.clay, { -1.5, 22, 0 }, { 9.5, 9, 12.5 })
  body.hips:drum(P.leather, { 0.5, 0, 0 }, 8, 11.5, 10.5)
  body.right.arm:ball(P.iron, { 0, 2, 1 }, { 6.6, 5, 6.2 })
  body.right.arm:rod(P.bone, { 0, 5, 2 }, { -2, 11, 4 }, 2, 0.5)

  local head = body.head:child { 6, 4, 0 }
  head:ball(P.clay, { 0, 1, 0 }, 7.2)
  head:box(P.clay, { 3, -4, 0 }, { 5.6, 3.2, 6.4 }, 3)
  head:decal(Canvas.parse "kkkkkk", { 8.4, -3, 0 })
  head:rod(P.iron, { -1, 8, 0 }, { -5, 12 + pose.flutter, 0 }, 2.6, 1.2)
  props.eyes(head, EYES, pose.face, { 6.2, 2.6, 3 })
  for sign = -1, 1, 2 do
    head:rod(P.bone, { 8, -3, sign * 4.4 }, { 9.5, 0.5, sign * 5.6 }, 1.3, 0.6)
    head:rod(P.clay, { -1, 1, sign * 6.5 }, { -3, 4, sign * 10.5 }, 2.2, 0.6)
  end

  local club = body.right.hand
  club:rod(P.wood, { -5, 0, 0 }, { 22, 0, 0 }, 1.6, 5)
  for stud = 0, 4 do
    club
      :child({ 17 + stud % 2 * 5, 0, 0 }, 0, 0, stud * 72)
      :rod(P.steel, { 0, 4, 0 }, { 0, 7, 0 }, 1.4, 0.4)
  end
  props.smear(body.right, 48, pose)
end

local SMASH = biped.cut()
SMASH.fps = 11

return figure.side {
  model = model,
  clips = {
    { "idle", figure.from(STANCE, biped.idle(5)) },
    { "attack", SMASH },
    { "hurt", figure.from(STANCE, biped.hurt()) },
    { "death", biped.fall(STANCE, 10) },
  },
}
