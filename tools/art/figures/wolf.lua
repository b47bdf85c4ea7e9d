-- The wolf: slate grey, with a pale ruff and a brush of a tail.

local P = require "lib.palette"
local beast = require "lib.beast"
local figure = require "lib.figure"
local props = require "lib.props"

local BUILD = {
  leg = 11,
  length = 6.5,
  width = 2.6,
  neck = { 8, 3, 0 },
  coat = P.stone,
  paw = P.snow,
  thickness = 1.4,
}
local EYES = { calm = "yk", fierce = "k. rk", hurt = "k. .k", dead = "kk" }

local function fur(_, y)
  return y < -1.6 and P.snow or P.stone, y > 3.2 and -1 or 0
end

local function model(ground, pose)
  local body, neck = beast.pose(ground, BUILD, pose)
  body:rod(fur, { -6.5, 0.5, 0 }, { 4, 0.5, 0 }, 3.8, 4.8)
  body:ball(fur, { 6, 1.5, 0 }, { 5, 6, 5.4 })
  local tail = body:child({ -9.5, 2, 0 }, -15 - pose.rear * 1.2, 24 * pose.flutter)
  tail:rod(P.stone, { 0, 0, 0 }, { -6, 0, 0 }, 1.4, 2.8)
  tail:rod(P.snow, { -7, 0, 0 }, { -11, 2, 0 }, 2.4, 0.6)

  local head = neck:child({ 3.5, 3, 0 }, 0, -18)
  head:ball(fur, { 0, 0, 0 }, { 4.6, 4.2, 4.8 })
  head:rod(P.snow, { 3, -1, 0 }, { 8, -1.2, 0 }, 2.2, 1.5)
  head:ball(P.iron, { 9, -0.4, 0 }, 1.2)
  head
    :child({ 2, -2.6, 0 }, -pose.jaw)
    :rod(pose.jaw > 0 and P.red or P.snow, { 0, 0, 0 }, { 5, 0, 0 }, 1.3, 0.9)
  props.eyes(head, EYES, pose.face, { 3.6, 1.4, 2.4 })
  for sign = -1, 1, 2 do
    head:rod(P.stone, { -1, 3, sign * 2.6 }, { -1.5, 8, sign * 3.4 }, 2, 0.4)
  end
end

local SITTING = { x = -1, lift = -3.5, rear = 40, fore = -38, hind = 48, nod = -6 }

return figure.isometric {
  model = model,
  clearance = 4,
  clips = {
    { "idle", beast.idle() },
    { "walk", beast.trot(16, 38) },
    { "attack", beast.pounce() },
    { "sit", figure.from(SITTING, beast.idle()) },
    { "hurt", beast.hurt() },
    { "death", beast.fall(8, 80) },
  },
}
