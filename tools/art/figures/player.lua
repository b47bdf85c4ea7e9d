-- The player: a copper-haired adventurer with a long red scarf.

local P = require "lib.palette"
local biped = require "lib.biped"
local figure = require "lib.figure"
local props = require "lib.props"

local BUILD = { leg = 16, hip = 2.8, torso = 13, shoulder = 6, arm = 11 }
local STANCE =
  { spread_r = 20, spread_l = 14, arm_r = -6, elbow_r = 40, wrist_r = -62, elbow_l = 25 }

local function tunic(x, y, z)
  if math.abs(y + 3.2) < 1.1 then return x > 2 and math.abs(z) < 1.5 and P.gold or P.leather end
  return P.blue
end

local function model(ground, pose)
  local body = biped.pose(ground, BUILD, pose)
  biped.dress(body, {
    thigh = { P.bone, 2.6, 2.2 },
    shin = { P.leather, 2.4, 2 },
    foot = { P.leather, 2.2 },
    arm = { P.blue, 2.5, 2.1 },
    forearm = { P.skin, 1.7 },
    hand = { P.leather, 2.2 },
  })
  body.torso:box(tunic, { 0, 6.5, 0 }, { 3.9, 6.5, 5.2 }, 3)
  body.torso:drum(P.blue, { 0, 0, 0 }, 4, 6, 4.6)
  body.torso:ball(P.red, { 0.4, 12.4, 0 }, { 5.4, 2.4, 5.8 })
  props.streamer(body.torso, P.red, { -4.5, 12.5, 1 }, 12, pose)
  body.right.arm:ball(P.steel, { 0, 0, 0.6 }, { 3.2, 2.7, 3 })

  local head = props.human_head(body.head, 7, pose.face)
  props.cowl(head, P.copper, 7.9, 2, -4.5)
  head:rod(P.copper, { 2, 6, 1 }, { 7.5, 4, -3 }, 2.8, 0.9)
  head:rod(P.copper, { 2, 4, 5.5 }, { 3, -0.5, 6.6 }, 2.2, 0.8)
  head:rod(P.copper, { 0, 6, 0 }, { 3, 10, 0 }, 2.8, 0.6)
  head:rod(P.copper, { -2, 5, 1 }, { -5, 9 + pose.flutter * 0.6, 2 }, 3, 0.6)
  head:rod(P.copper, { -4, 2, 1 }, { -9.5, 3.5, 3 }, 3, 0.6)

  props.sword(body.right.hand, 13)
  props.smear(body.right, 26, pose)
end

return figure.isometric {
  model = model,
  clips = {
    { "idle", figure.from(STANCE, biped.idle()) },
    { "walk", figure.from(STANCE, biped.walk(14, 8, 38, 30)) },
    { "attack", biped.cut() },
    { "hurt", figure.from(STANCE, biped.hurt()) },
    { "death", biped.fall(STANCE, 6) },
  },
}
