-- The iron golem: a village smith's masterpiece, with a bell for a head and a lamp for a heart.

local P = require "lib.palette"
local biped = require "lib.biped"
local figure = require "lib.figure"
local props = require "lib.props"

local BUILD = { leg = 21, hip = 6, torso = 30, shoulder = 14, arm = 27 }
local STANCE = { lean = 5, spread_r = 12, spread_l = 12, elbow_r = 25, elbow_l = 25 }
local EYES = { calm = "Cc cc", fierce = "Yr rr", hurt = "ww", dead = "kk" }

local function plating(x, y, z)
  if math.abs(y + 5) < 1.1 then return P.gold end
  local rivet = math.abs(y + 2.4) < 0.7 and math.atan(z, x) * 3 % 1 < 0.3
  return P.steel, rivet and -2 or 0
end

local function bell(x, y)
  if x > 2 and math.abs(y + 0.2) < 1.8 then return P.iron, -2 end
  return P.gold
end

local function model(ground, pose)
  local body = biped.pose(ground, BUILD, pose)
  biped.dress(body, {
    thigh = { P.iron, 4 },
    shin = { P.steel, 4.4, 5 },
    foot = { P.iron, 4.6 },
    arm = { P.iron, 3.4 },
    forearm = { P.steel, 4, 5.6 },
    hand = { P.iron, 5.4 },
  })
  for _, side in ipairs(body.sides) do
    side.arm:ball(P.steel, { 0, 1, side.sign }, { 6.6, 6, 6.4 })
    side.elbow:drum(P.gold, { 0, -9, 0 }, 2, 5.9)
  end
  body.hips:drum(P.iron, { 0, 5, 0 }, 12, 7)
  body.hips:box(P.blue, { 6.5, -1, 0 }, { 1, 7, 4 })
  body.torso:box(plating, { 0, 19, 0 }, { 9.5, 11, 12 }, 7)
  local lamp = body.torso:child({ 9.2, 21, 0 }, -90)
  lamp:drum(P.gold, { 0, 0, 0 }, 2.4, 4.8)
  lamp:ball(pose.face == "dead" and P.iron or P.spirit, { 0, 1, 0 }, { 3.3, 1.8, 3.3 })
  body.torso:child({ -10, 20, 0 }, 90):drum(P.copper, { 0, 0, 0 }, 3, 5.4, 4)

  local head = body.head:child { 2, 5, 0 }
  head:drum(bell, { 0, 0, 0 }, 7, 6.4, 5.2)
  head:drum(P.gold, { 0, -3.8, 0 }, 2, 7.8, 6.4)
  head:ball(P.gold, { 0, 3.5, 0 }, { 5.2, 3.6, 5.2 })
  head:ball(P.iron, { 0, 7.6, 0 }, 1.8)
  props.eyes(head, EYES, pose.face, { 5.4, -0.2, 2.3 })
  props.smear(body.right, 34, pose)
end

return figure.isometric {
  model = model,
  clearance = 5,
  clips = {
    { "idle", figure.from(STANCE, biped.idle(5)) },
    { "walk", figure.from(STANCE, biped.walk(9, 8, 26, 24)) },
    { "attack", figure.from({ spread_l = 14, elbow_l = 30 }, biped.cut()) },
    { "hurt", figure.from(STANCE, biped.hurt()) },
    { "death", biped.fall(STANCE, 10) },
  },
}
