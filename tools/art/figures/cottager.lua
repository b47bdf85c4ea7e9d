-- The cottager: a straw hat, a white beard, an apron and a hoe.

local P = require "lib.palette"
local biped = require "lib.biped"
local figure = require "lib.figure"
local props = require "lib.props"

local BUILD = { leg = 14, hip = 3, torso = 14, shoulder = 6.2, arm = 11 }
local STANCE = { spread_r = 18, spread_l = 14, elbow_r = 70, elbow_l = 20, wrist_r = 15, lean = 5 }

local function smock(x, y, z)
  return x > 1.5 and math.abs(z) < 3.4 and y < 3 and P.bone or P.plum
end

local function model(ground, pose)
  local body = biped.pose(ground, BUILD, pose)
  biped.dress(body, {
    thigh = { P.soil, 2.6, 2.2 },
    shin = { P.soil, 2.2, 2 },
    foot = { P.wood, 2.2 },
    arm = { P.plum, 2.5, 2.1 },
    forearm = { P.skin, 1.7 },
    hand = { P.skin, 2 },
  })
  body.torso:box(smock, { 0, 5.5, 0 }, { 4.8, 8.5, 5.6 }, 3.6)

  local head = props.human_head(body.head, 6.4, pose.face)
  head:ball(P.snow, { 3.4, -5.6, 0 }, { 3.4, 3.4, 4.2 })
  local hat = head:child({ -1, 4.4, 0 }, 16)
  hat:drum(P.sand, { 0, 0.5, 0 }, 2, 10.5, 6)
  hat:drum(P.sand, { 0, 3, 0 }, 4, 5.4, 4)

  if pose.lying > 0 then return end
  body.right.hand:rod(P.wood, { -10, 0, 0 }, { 18, 0, 0 }, 0.9)
  body.right.hand:box(P.steel, { 18, -2.5, 0 }, { 0.8, 3.2, 2 })
end

local HOEING = figure.cycle(8, 8, function(sin)
  return { lean = 18 - 12 * sin, arm_r = 35 + 30 * sin, arm_l = 45 + 20 * sin, wrist_r = -100 }
end)

local ASLEEP = figure.cycle(3, 4, function(sin)
  return { face = "dead", x = 6, tip = 88, lying = 1, breath = 0.7 * sin, turn = 30, elbow_l = 80 }
end)

return figure.isometric {
  model = model,
  clips = {
    { "idle", figure.from(STANCE, biped.idle(6)) },
    { "walk", figure.from(STANCE, biped.walk(11, 8, 30, 14)) },
    { "attack", biped.cut() },
    { "work", figure.from(STANCE, HOEING) },
    { "sleep", ASLEEP },
    { "hurt", figure.from(STANCE, biped.hurt()) },
    { "death", biped.fall(STANCE, 6) },
  },
}
