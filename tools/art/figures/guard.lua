-- The guard: a kettle hat, a moustache, a red livery and a bow.

local P = require "lib.palette"
local archery = require "lib.archery"
local biped = require "lib.biped"
local figure = require "lib.figure"
local props = require "lib.props"

local BUILD = { leg = 16, hip = 3, torso = 14, shoulder = 6.6, arm = 12 }

local function livery(x, y, z)
  if math.abs(y + 3.6) < 1.1 then return x > 2 and math.abs(z) < 1.5 and P.gold or P.iron end
  return y > -3 and math.abs(z) < 1.3 and P.gold or P.red
end

local function model(ground, pose)
  local body = biped.pose(ground, BUILD, pose)
  biped.dress(body, {
    thigh = { P.bone, 2.7, 2.3 },
    shin = { P.iron, 2.5, 2.1 },
    foot = { P.iron, 2.3 },
    arm = { P.red, 2.6, 2.2 },
    forearm = { P.steel, 1.9 },
    hand = { P.leather, 2.1 },
  })
  for _, side in ipairs(body.sides) do
    side.arm:ball(P.steel, { 0, 0, 0.6 * side.sign }, { 3.4, 2.8, 3.1 })
  end
  body.torso:box(livery, { 0, 7, 0 }, { 4.6, 7, 5.8 }, 3.4)
  body.torso:drum(P.red, { 0, 0, 0 }, 5, 6.6, 5.2)
  archery.quiver(body.torso:child({ -6, 8, 0 }, 10, 0, 25):scaled(0.8))

  local head = props.human_head(body.head, 6.6, pose.face)
  props.cowl(head, P.leather, 7.1, 4, -4)
  head:ball(P.leather, { 6, -3, 0 }, { 1.6, 1.2, 4 })
  local hat = head:child({ -0.5, 4.2, 0 }, 14)
  hat:drum(P.steel, { 0, 0, 0 }, 1.8, 9.4, 7.4)
  hat:ball(function(_, y)
    return y > 0 and (y < 2.2 and P.gold or P.steel) or nil
  end, { 0, 0, 0 }, { 6.6, 6, 6.6 })
  archery.bow(body, 12, pose)
end

return figure.isometric {
  model = model,
  clips = {
    { "idle", figure.from(archery.AT_EASE, biped.idle()) },
    { "walk", figure.from(archery.AT_EASE, biped.walk(10, 8, 30, 14)) },
    { "draw", archery.motion(10, { 0.1, 0.35, 0.6, 0.8, 0.95, 1 }) },
    { "attack", archery.motion(14, { -1, -0.9, -0.6, -0.3 }) },
  },
}
