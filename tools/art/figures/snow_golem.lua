-- The snow golem: a stout little snow giant in a bobble hat and mittens, with icicles on its back.

local Canvas = require "lib.canvas"
local P = require "lib.palette"
local biped = require "lib.biped"
local figure = require "lib.figure"
local props = require "lib.props"

local BUILD = { leg = 9, hip = 4.6, torso = 17, shoulder = 8.5, arm = 12 }
local STANCE = { spread_r = 30, spread_l = 30, elbow_r = 25, elbow_l = 25 }
local EYES = { calm = "kk kk", fierce = "k. kk", hurt = "k. .k k.", dead = "k.k .k. k.k" }

local function knitted(_, y)
  return y % 3.6 < 1.5 and P.bone or P.teal
end

local function model(ground, pose)
  local body = biped.pose(ground:child { 0, -pose.melt * 24, 0 }, BUILD, pose)
  biped.dress(body, {
    thigh = { P.snow, 3.6 },
    shin = { P.snow, 3.4 },
    foot = { P.snow, 3.2 },
    arm = { P.snow, 3.2, 2.6 },
    forearm = { P.snow, 2.6 },
    hand = { P.teal, 3.2 },
  })
  body.torso:ball(P.snow, { 0, 7.5, 0 }, { 9, 9.5, 9.4 })
  body.torso:decal(Canvas.parse "kk kk .. .. kk kk", { 8.8, 8, 0 })
  body.torso:ball(P.teal, { 0.5, 16, 0 }, { 7, 2.2, 7.2 })
  for spike = -1, 1 do
    body.torso:rod(
      P.ice,
      { -6, 11, spike * 4 },
      { -13, 17 - 3 * math.abs(spike), spike * 7 },
      2.4,
      0.4
    )
  end

  local head = body.head:child { 1, 5.5, 0 }
  head:ball(P.snow, { 0, 0, 0 }, { 6.6, 6, 6.8 })
  props.eyes(head, EYES, pose.face, { 6, 0.6, 2.8 })
  head:rod(P.copper, { 6, -1.6, 0 }, { 10.5, -1.6, 0 }, 1.4, 0.5)
  local hat = head:child({ -1, 3.6, 0 }, 14)
  hat:drum(knitted, { 0, 3, 0 }, 6, 6.4, 2.6)
  hat:ball(P.red, { -pose.flutter, 7.5, 0 }, 2.4)
  if pose.melt > 0 then
    ground:ball(P.snow, { 0, 0, 0 }, { 8 + 6 * pose.melt, 3, 8 + 6 * pose.melt })
  end
end

local MELT = { fps = 9 }
for index, melt in ipairs { 0, 0.15, 0.4, 0.65, 0.85, 1 } do
  MELT[index] = {
    face = melt < 0.5 and "hurt" or "dead",
    melt = melt,
    nod = -14 * melt,
    spread_r = 40,
    spread_l = 40,
  }
end

return figure.isometric {
  model = model,
  clearance = 4,
  clips = {
    { "idle", figure.from(STANCE, biped.idle()) },
    { "walk", figure.from(STANCE, biped.walk(11, 8, 38, 28)) },
    { "attack", figure.from({ spread_r = 15, spread_l = 30 }, biped.cut()) },
    { "hurt", figure.from(STANCE, biped.hurt()) },
    { "death", figure.from(STANCE, MELT) },
  },
}
