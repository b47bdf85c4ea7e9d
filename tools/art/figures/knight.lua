-- The knight: plate armour, a red plume, a sword and a round shield.

local P = require "lib.palette"
local biped = require "lib.biped"
local figure = require "lib.figure"
local props = require "lib.props"

local BUILD = { leg = 21, hip = 3.8, torso = 18, shoulder = 8, arm = 16 }
local STANCE = { arm_r = -22, elbow_r = 72, wrist_r = -12, spread_r = 16, arm_l = 42, elbow_l = 45 }
local EYES = { calm = "CC", hurt = "r", dead = "k" }

local function tabard(x, y, z)
  if math.abs(y + 4) < 1.2 then return P.leather end
  return x > 0 and y > -3 and (math.abs(z) < 1.2 or math.abs(y - 3) < 1.2) and P.gold or P.blue
end

local function helm(x, y, z)
  local slit = math.abs(y - 0.3) < 1.3 or (math.abs(z) < 1.1 and y < 0)
  if x > 2 and slit then return P.iron, -2 end
  return y > 2 and y < 3.4 and P.gold or P.steel
end

local function shield(x, _, z)
  if x * x + z * z > 50 then return P.steel, 1 end
  return x * z > 0 and P.gold or P.blue, 1
end

local function model(ground, pose)
  local body = biped.pose(ground, BUILD, pose)
  biped.dress(body, {
    thigh = { P.iron, 3.2, 2.8 },
    shin = { P.steel, 3.2, 2.7 },
    foot = { P.steel, 3 },
    arm = { P.iron, 2.7 },
    forearm = { P.steel, 2.5, 2.9 },
    hand = { P.leather, 2.8 },
  })
  for _, side in ipairs(body.sides) do
    side.arm:ball(P.steel, { 0, 0.5, side.sign }, { 4.8, 4, 4.4 })
  end
  body.torso:box(tabard, { 0, 9, 0 }, { 5.6, 9, 7 }, 4)
  body.torso:drum(P.blue, { 0, -0.5, 0 }, 8, 7.8, 6)

  local head = body.head:child { 0.5, 6.5, 0 }
  head:box(helm, { 0, 0, 0 }, { 6.6, 7, 6.4 }, 5)
  props.eyes(head, EYES, pose.face, { 6.2, 0.3, 2.8 })
  head:rod(P.red, { 1, 8, 0 }, { -4, 9.5, 0 }, 2, 2.8)
  props.streamer(head, P.red, { -5, 9.5, 0 }, 13, pose)

  local boss = body.left.hand:child({ 0, -2, 0 }, 0, 0, -38)
  boss:drum(shield, { 0, 0, 0 }, 1.8, 8.6)
  boss:ball(P.gold, { 0, -1, 0 }, 2.4)
  props.sword(body.right.hand, 20)
  props.smear(body.right, 38, pose)
end

return figure.side {
  model = model,
  clips = {
    { "idle", figure.from(STANCE, biped.idle()) },
    { "attack", figure.from({ elbow_l = 70 }, biped.cut()) },
    { "hurt", figure.from(STANCE, biped.hurt()) },
    { "death", biped.fall(STANCE, 6) },
  },
}
