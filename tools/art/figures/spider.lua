-- The spider: plum-coloured, with banded legs, gold chevrons and pale fangs.

local Canvas = require "lib.canvas"
local P = require "lib.palette"
local beast = require "lib.beast"
local figure = require "lib.figure"
local props = require "lib.props"

local EYES = { calm = "Yr rr", fierce = "YY rY", hurt = "w. .w", dead = "kk" }

local function markings(x, y, z)
  local chevron = (x + math.abs(z) * 0.9) % 5 < 1.8
  return y > 1 and math.abs(z) < 4.4 and chevron and P.gold or P.plum
end

local function leg(body, pose, index, side)
  local beat = (index % 2 * 2 - 1) * side
  local lifted = math.max(0, pose.stride_rate * beat) * 0.5 + (index == 1 and pose.fore * 0.7 or 0)
  local heading = side * (index * 31 + 18 - pose.stride * beat * 0.45)
  local hip = body:child({ 4.5 - index, 0, side * 2.5 }, lifted, heading)
  local knee, foot = { 8, 6, 0 }, { 15, -7.5, 0 }
  if pose.face == "dead" then
    knee, foot = { 9, -3, 0 }, { 4 + pose.fore * 0.15, -10, 0 }
  end
  hip:rod(P.iron, { 0, 0, 0 }, knee, 1.2)
  hip:ball(P.copper, knee, 1.6)
  hip:rod(P.iron, knee, foot, 1.3, 0.6)
end

local function model(ground, pose)
  local body = ground:child({ pose.x, 8 + pose.lift, 0 }, pose.rear, 0, -pose.roll)
  body:child({ -2, 1, 0 }, -18 - 4 * pose.flutter):ball(markings, { -7, 1, 0 }, { 9, 7, 7.6 })
  body:ball(P.iron, { 2, 0, 0 }, { 5, 3.6, 4.4 })
  local head = body:child({ 8.5, 1.5, 0 }, -pose.nod, pose.turn)
  head:ball(P.plum, { 0, 0, 0 }, { 5, 4.8, 5.6 })
  props.eyes(head, EYES, pose.face, { 4.6, 0.4, 2.3 })
  head:decal(Canvas.parse(pose.face == "dead" and "k..k" or "r..r"), { 3.6, 3.2, 0 })
  for side = -1, 1, 2 do
    head:rod(P.bone, { 3.8, -3.2, side * 2.6 }, { 5, -6, side * (2.4 + pose.jaw * 0.08) }, 1, 0.5)
    for index = 1, 4 do
      leg(body, pose, index, side)
    end
  end
end

return figure.isometric {
  model = model,
  clearance = 7,
  clips = {
    { "idle", beast.idle() },
    { "walk", beast.trot(18, 30) },
    { "attack", beast.pounce() },
    { "hurt", beast.hurt() },
    { "death", beast.fall(1, 170) },
  },
}
