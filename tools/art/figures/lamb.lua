-- The lamb: a tuft of wool on long legs, with a big head and drooping ears.

local P = require "lib.palette"
local beast = require "lib.beast"
local figure = require "lib.figure"
local props = require "lib.props"

local BUILD = {
  leg = 7,
  length = 3.4,
  width = 2.2,
  neck = { 4.5, 3.5, 0 },
  coat = P.bone,
  paw = P.iron,
  thickness = 1,
}
local EYES = { calm = "w k", hurt = "w. .w", dead = "ww" }

local function model(ground, pose)
  local body, neck = beast.pose(ground, BUILD, pose)
  for tuft = -1, 1 do
    body:ball(P.bone, { tuft * 2.8, 1.5 + 0.6 * (tuft % 2), 0 }, 4.2)
  end
  body:ball(P.bone, { -7.5, 3.5, pose.flutter * 2 }, 1.6)

  local head = neck:child({ 3, 2, 0 }, pose.nod * 0.4)
  head:ball(P.iron, { 0.6, -0.4, 0 }, { 4.2, 3.4, 3.4 })
  head:ball(P.bone, { -0.6, 2.6, 0 }, { 2.8, 1.8, 2.8 })
  props.eyes(head, EYES, pose.face, { 3.2, 0.5, 1.8 })
  for sign = -1, 1, 2 do
    head:rod(P.iron, { -1, 1.5, sign * 3 }, { -1.5, pose.flutter * 0.6, sign * 5.6 }, 1.2)
  end
end

local NIBBLE = figure.cycle(10, 4, function(sin)
  return { rear = -16, fore = 22, hind = 16, nod = 80 + 8 * sin, flutter = sin }
end)

return figure.isometric {
  model = model,
  clearance = 3,
  clips = {
    { "idle", beast.idle() },
    { "walk", beast.trot(16, 34) },
    { "graze", NIBBLE },
    { "hurt", beast.hurt() },
    { "death", beast.fall(3, 100) },
  },
}
