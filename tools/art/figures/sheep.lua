-- The sheep: a cloud with a dark face, curled horns and a bell.

local P = require "lib.palette"
local beast = require "lib.beast"
local figure = require "lib.figure"
local props = require "lib.props"

local BUILD = {
  leg = 11,
  length = 6,
  width = 4,
  neck = { 9, 5, 0 },
  coat = P.iron,
  paw = P.iron,
  thickness = 1.4,
}
local EYES = { calm = "ww wk", hurt = "w. .w w.", dead = "w.w .w. w.w" }
local CURLS = 30

local function fleece()
  return P.bone, 1
end

local function model(ground, pose)
  local body, neck = beast.pose(ground, BUILD, pose)
  body:ball(P.bone, { 0, 4, 0 }, { 10.5, 7, 7.5 })
  for curl = 1, CURLS do
    local along = 1 - (2 * curl - 1) / CURLS
    local around, angle = math.sqrt(1 - along * along), curl * 2.4
    local y, z = math.sin(angle) * around, math.cos(angle) * around
    body:ball(y > 0.3 and fleece or P.bone, { along * 9, 4 + y * 5.2, z * 5.8 }, 3.5)
  end
  body:ball(P.bone, { -13, 6, pose.flutter * 1.5 }, 2.4)
  body:ball(P.gold, { 12, -1.5, 0 }, 2)

  local head = neck:child({ 5.5, 2.5, 0 }, pose.nod * 0.4)
  head:ball(P.iron, { 0, 0, 0 }, 5)
  head:ball(P.iron, { 3.6, -2.2 - pose.jaw * 0.03, 0 }, { 3.4, 2.8, 3 })
  head:ball(fleece, { -0.5, 4.4, 0 }, { 3.8, 2.6, 4 })
  props.eyes(head, EYES, pose.face, { 4.2, 0.8, 2.6 })
  for sign = -1, 1, 2 do
    head:rod(P.wood, { -1, 3, sign * 3.5 }, { -3, 1, sign * 6 }, 2)
    head:rod(P.wood, { -3, 1, sign * 6 }, { 0, -2, sign * 6.5 }, 1.9, 0.9)
  end
end

local GRAZE = figure.cycle(8, 6, function(sin, cos)
  return {
    rear = -14,
    lift = -1,
    fore = 20,
    hind = 14,
    nod = 88 + 6 * sin,
    jaw = 20 * cos,
    flutter = sin,
  }
end)

return figure.isometric {
  model = model,
  clearance = 4,
  clips = {
    { "idle", beast.idle() },
    { "walk", beast.trot(12, 28) },
    { "attack", figure.from({ nod = 25 }, beast.pounce()) },
    { "graze", GRAZE },
    { "hurt", beast.hurt() },
    { "death", beast.fall(4, 110) },
  },
}
