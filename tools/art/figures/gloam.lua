-- The gloam: a stilt-legged shadow in a tattered shawl, with a bone mask and antlers.

local P = require "lib.palette"
local biped = require "lib.biped"
local figure = require "lib.figure"
local props = require "lib.props"

local BUILD = { leg = 28, hip = 2.6, torso = 19, shoulder = 5.5, arm = 25 }
local STANCE = { lean = 14, spread_r = 8, spread_l = 8, elbow_r = 12, elbow_l = 18, nod = 6 }
local EYES = { calm = "kk kk kk", fierce = "rr Yr rr", hurt = "k. .k k.", dead = ".. kk" }

local function tatters(x, y, z)
  if y > -6 + 3.5 * math.abs(math.sin(math.atan(z, x) * 4)) then return P.teal, -1 end
end

local function model(ground, pose)
  local body = biped.pose(ground, BUILD, pose)
  biped.dress(body, {
    thigh = { P.navy, 2, 1.3 },
    shin = { P.navy, 1.4, 1 },
    foot = { P.navy, 1.6 },
    arm = { P.navy, 1.5, 1.1 },
    forearm = { P.navy, 1.1 },
    hand = { P.bone, 1.7 },
  })
  for _, side in ipairs(body.sides) do
    for claw = -1, 1 do
      side.hand:rod(P.bone, { 0, 0, 0 }, { claw * 2, -5, 0 }, 0.9, 0.4)
    end
  end
  body.torso:rod(P.navy, { 0, 0, 0 }, { 0, 16, 0 }, 2.6, 4)
  body.torso:drum(tatters, { 0, 13, 0 }, 13, 8.5, 4)

  local head = body.head:child { 2, 5, 0 }
  head:ball(P.bone, { 0.5, 0, 0 }, { 5, 6.6, 5.2 })
  props.cowl(head, P.navy, 6.2, 4.6, -7)
  props.eyes(head, EYES, pose.face, { 5, 0.6, 2.3 })
  for sign = -1, 1, 2 do
    head:rod(P.bone, { 0, 5, sign * 3 }, { -2, 10, sign * 7 }, 1.1)
    head:rod(P.bone, { -2, 10, sign * 7 }, { -3, 15, sign * 6 }, 1, 0.4)
    head:rod(P.bone, { -2, 10, sign * 7 }, { 0, 12, sign * 11 }, 1, 0.4)
  end
end

local SHRIEK = figure.cycle(12, 8, function(sin, cos)
  return {
    face = "fierce",
    spread_r = 55,
    spread_l = 55,
    nod = -20,
    lean = -10,
    tip = 6 * sin * cos,
  }
end)

return figure.isometric {
  model = model,
  clips = {
    { "idle", figure.from(STANCE, biped.idle(5)) },
    { "walk", figure.from(STANCE, biped.walk(10, 8, 26, 20)) },
    { "attack", biped.cut() },
    { "shriek", figure.from(STANCE, SHRIEK) },
    { "hurt", figure.from(STANCE, biped.hurt()) },
    { "death", biped.fall(STANCE, 6) },
  },
}
