-- The zombie: a stooped, slack-jawed villager, buried so long that a toadstool grows on its head.

local Canvas = require "lib.canvas"
local P = require "lib.palette"
local biped = require "lib.biped"
local figure = require "lib.figure"
local noise = require "lib.noise"
local props = require "lib.props"

local BUILD = { leg = 15, hip = 3, torso = 14, shoulder = 6.4, arm = 15 }
local STANCE =
  { lean = 20, arm_r = 62, elbow_r = 22, spread_r = 10, arm_l = 96, elbow_l = 12, nod = -4 }
local EYES = { calm = ".kk. kYYk kYkk .kk.", hurt = "kk. ..k kk.", dead = "k.k .k. k.k" }

local function rags(x, y, z)
  local hem = -7.5 + 3.5 * noise.hash(math.floor(math.atan(z, x) * 2.5))
  if y < hem then return nil end
  if math.abs(y + 2) < 0.8 then return P.sand end
  if x < 0 and math.abs(y - 3) < 2 and math.abs(z - 1) < 2 then return P.leather end
  return x > 2 and math.abs(z) < (y - 1) * 0.5 and P.rot or P.plum
end

local function toadstool(x, y, z)
  if y < -0.8 then return nil end
  return noise.pebbles(x / 3.5, z / 3.5, 8, 2) > 0.55 and P.bone or P.red
end

local function model(ground, pose)
  local body = biped.pose(ground, BUILD, pose)
  biped.dress(body, {
    thigh = { P.soil, 2.7, 2.4 },
    shin = { P.rot, 1.6 },
    foot = { P.rot, 2.2 },
    arm = { P.plum, 2.6, 2.3 },
    forearm = { P.rot, 1.5, 1.7 },
    hand = { P.rot, 2.3 },
  })
  for _, side in ipairs(body.sides) do
    side.hand:rod(P.rot, { 0, -1, 1.4 }, { -2, -4, 1.8 }, 0.9)
    side.hand:rod(P.rot, { 0, -1, -1.4 }, { -2, -4, -1.8 }, 0.9)
  end
  body.torso:box(rags, { -0.5, 6, 0 }, { 4.6, 8.5, 5.8 }, 3.4)
  body.hips:ball(P.soil, { 0, 1, 0 }, { 3.6, 4, 5 })

  local head = body.head:child({ 2.5, 5.5, 0 }, 0, 0, 8 + 5 * pose.flutter)
  head:ball(P.rot, { 0, 0.5, 0 }, { 6.6, 6.2, 6.6 })
  head:ball(P.rot, { -1, 0, 6.8 }, { 1.2, 2, 1.4 })
  local jaw = head:child({ 0, -3, 0 }, -14 - 5 * pose.flutter - (pose.face == "calm" and 0 or 14))
  jaw:box(P.rot, { 2.4, -2, 0 }, { 4, 1.6, 4 }, 1.5)
  props.eyes(head, EYES, pose.face, { 5.8, 1.2, 3 })
  head:decal(Canvas.parse "kbkkbk kRRRRk .kkbk.", { 5.8, -3.4, 0 })
  local stalk = head:child({ -1.5, 5.5, 1.5 }, 14, 0, 10)
  stalk:rod(P.bone, { 0, 0, 0 }, { 0, 3, 0 }, 1.3)
  stalk:ball(toadstool, { 0, 3.6, 0 }, { 4.6, 3.2, 4.6 })
end

-- stylua: ignore
local MAUL = figure.from({ leg_l = 28, knee_l = 25, leg_r = -18, face = "fierce" }, {
  fps = 13,
  { lean = -4, arm_r = 150, arm_l = 160, elbow_r = 25, elbow_l = 20, spread_r = 20, spread_l = 20 },
  { x = 3, lean = 28, arm_r = 110, arm_l = 125 },
  { x = 4, lean = 38, arm_r = 70, arm_l = 85 },
  { x = 2, lean = 30, arm_r = 55, arm_l = 70, elbow_r = 15 },
  { x = 1, lean = 22, arm_r = 60, arm_l = 82, elbow_r = 12 },
})

return figure.isometric {
  model = model,
  clips = {
    { "idle", figure.from(STANCE, biped.idle(5)) },
    { "walk", figure.from(STANCE, biped.walk(10, 8, 28, 14)) },
    { "attack", MAUL },
    { "hurt", figure.from(STANCE, biped.hurt()) },
    { "death", biped.fall(STANCE, 6) },
  },
}
