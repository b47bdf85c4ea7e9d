-- The boar: bristles, tusks and a red saddle cloth.

local P = require "lib.palette"
local beast = require "lib.beast"
local figure = require "lib.figure"
local props = require "lib.props"

local BUILD = {
  leg = 10,
  length = 7.5,
  width = 4.2,
  neck = { 10, 2, 0 },
  coat = P.soil,
  paw = P.iron,
  thickness = 1.8,
}
local EYES = { calm = "wk", fierce = "k. rk", hurt = "k. .k", dead = "kk" }

local function hide(x, y)
  if math.abs(x + 1) < 5 and y > -2.5 then return y < -0.8 and P.gold or P.red end
  return P.soil
end

local function model(ground, pose)
  local body, neck = beast.pose(ground, BUILD, pose)
  body:rod(hide, { -7, 2.5, 0 }, { 6, 3.5, 0 }, 6.4, 7.6)
  body:rod(P.soil, { -13, 5, 0 }, { -16, 7, 2 * pose.flutter }, 0.9)
  local head = neck:child({ 4, 0, 0 }, -10, -14)
  head:ball(P.soil, { 0, 0, 0 }, { 6.2, 5.8, 5.6 })
  head:rod(P.soil, { 3, -1, 0 }, { 8, -2, 0 }, 3.4, 2.6)
  head:ball(P.skin, { 10, -2, 0 }, { 1.3, 2.4, 2.6 })
  props.eyes(head, EYES, pose.face, { 4.6, 2, 3.2 })
  for sign = -1, 1, 2 do
    head:rod(P.bone, { 6.5, -3, sign * 3 }, { 9, 3, sign * 5 }, 1.3, 0.5)
    head:rod(P.soil, { -1, 4, sign * 3.6 }, { -2.5, 8.5, sign * 5.6 }, 2, 0.5)
  end
  for tuft = 0, 2 do
    body:rod(P.iron, { 12 - 2.5 * tuft, 7, 0 }, { 10 - 2.5 * tuft, 13, 0 }, 1.8, 0.5)
  end
end

return figure.isometric {
  model = model,
  clips = {
    { "idle", beast.idle() },
    { "walk", beast.trot(18, 36) },
    { "attack", beast.pounce() },
    { "hurt", beast.hurt() },
    { "death", beast.fall(5, 80) },
  },
}
