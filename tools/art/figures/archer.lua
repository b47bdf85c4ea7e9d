-- The archer: a forester in a feathered cap, with a fair braid and a longbow.

local P = require "lib.palette"
local archery = require "lib.archery"
local biped = require "lib.biped"
local figure = require "lib.figure"
local props = require "lib.props"

local BUILD = { leg = 22, hip = 3, torso = 16, shoulder = 6.2, arm = 16 }

local function jerkin(_, y, z)
  return (math.abs(y + 4) < 1.2 or math.abs(y - z - 1) < 1.4) and P.leather or P.teal
end

local function model(ground, pose)
  local body = biped.pose(ground, BUILD, pose)
  biped.dress(body, {
    thigh = { P.sand, 3, 2.5 },
    shin = { P.leather, 2.8, 2.2 },
    foot = { P.leather, 2.5 },
    arm = { P.bone, 2.5, 2.3 },
    forearm = { P.leather, 2.1 },
    hand = { P.skin, 2.2 },
  })
  body.torso:box(jerkin, { 0, 8, 0 }, { 4.2, 8, 5.4 }, 3.4)
  body.torso:drum(P.teal, { 0, 0, 0 }, 6, 6.8, 4.8)
  archery.quiver(body.torso:child({ -6, 11, 1 }, 22))

  local head = props.human_head(body.head, 7.2, pose.face)
  props.cowl(head, P.gold, 7.9, 3, -5)
  props.streamer(head, P.gold, { -6, -2, 2 }, 12, pose)
  local cap = head:child({ -0.5, 4.8, 0 }, 12)
  cap:ball(P.teal, { 1.5, 0, 0 }, { 10.5, 1.6, 8.4 })
  cap:rod(P.teal, { 0, 0.5, 0 }, { -5, 5, 0 }, 4.8, 1.6)
  cap:rod(P.red, { 0, 1, 6 }, { -6, 7 + pose.flutter, 6 }, 0.8, 1.6)
  archery.bow(body, 16, pose)
end

return figure.side {
  model = model,
  width = 64,
  clips = {
    { "idle", figure.from(archery.AT_EASE, biped.idle()) },
    { "attack", archery.motion(14, { 0.3, 1, -1, -0.8, -0.4 }) },
    { "hurt", figure.from(archery.AT_EASE, biped.hurt()) },
    { "death", biped.fall(archery.AT_EASE, 4) },
  },
}
