-- The skeleton: a dead poacher who has kept its hood, its boots and its bow.

local Canvas = require "lib.canvas"
local P = require "lib.palette"
local archery = require "lib.archery"
local biped = require "lib.biped"
local figure = require "lib.figure"
local props = require "lib.props"

local BUILD = { leg = 18, hip = 2.8, torso = 14, shoulder = 5.4, arm = 13 }
local SOCKETS =
  { calm = "kkk kck kk.", fierce = "kk. kCk kkk", hurt = "kkk kwk kkk", dead = "kkk kkk .k." }

local function ribs(_, y)
  return y % 2.8 < 1.6 and P.bone or P.iron
end

local function model(ground, pose)
  local body = biped.pose(ground, BUILD, pose)
  biped.dress(body, {
    thigh = { P.bone, 1.2 },
    shin = { P.bone, 1.5, 1 },
    foot = { P.leather, 2.2 },
    arm = { P.bone, 1.1 },
    forearm = { P.bone, 1.3, 1 },
    hand = { P.bone, 1.7 },
  })
  body.hips:ball(P.bone, { 0, 0.5, 0 }, { 2.6, 2.2, 4.2 })
  body.torso:rod(P.bone, { -1, 0, 0 }, { -1, 12, 0 }, 1.1)
  body.torso:ball(ribs, { 0.5, 8, 0 }, { 3.8, 4.6, 4.6 })
  body.torso:drum(P.red, { -1, 12.6, 0 }, 3, 5.8, 4)
  archery.quiver(body.torso:child({ -5, 8, 0 }, 10, 0, 25):scaled(0.8))

  local head = body.head:child { 1, 6.5, 0 }
  head:ball(P.bone, { 0.5, 0.4, 0 }, { 6, 5.6, 6 })
  head:box(P.bone, { 2.6, -4.4, 0 }, { 3, 2, 3.2 }, 1.2)
  props.eyes(head, SOCKETS, pose.face, { 5.6, 0, 2.8 })
  head:decal(Canvas.parse "k.k.k", { 5.6, -4.6, 0 })
  props.cowl(head, P.red, 7, 3.8, -8)
  props.streamer(head, P.red, { -5, 4, 0 }, 9, pose)
  archery.bow(body, 12, pose)
end

return figure.isometric {
  model = model,
  clips = {
    { "idle", figure.from(archery.AT_EASE, biped.idle()) },
    { "walk", figure.from(archery.AT_EASE, biped.walk(12, 8, 32, 16)) },
    { "draw", archery.motion(6, { 0.1, 0.35, 0.6, 0.8, 0.95, 1 }) },
    { "attack", archery.motion(14, { -1, -0.9, -0.6, -0.3 }) },
    { "hurt", figure.from(archery.AT_EASE, biped.hurt()) },
    { "death", biped.fall(archery.AT_EASE, 6) },
  },
}
