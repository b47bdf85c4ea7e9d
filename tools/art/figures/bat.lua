-- The bat: a ball of fur with big ears, between two ribbed wings.

local Canvas = require "lib.canvas"
local P = require "lib.palette"
local figure = require "lib.figure"
local props = require "lib.props"

local EYES = { calm = "Yy yy", fierce = "Y. YY", hurt = "w. .w", dead = "kk" }

local function membrane(x, y)
  local scallop = 2.2 * math.abs(math.sin(x * 0.55))
  if y > -4.5 + scallop + math.abs(x) * 0.1 then return P.red end
end

local function model(ground, pose)
  local body = ground:child({ pose.x, 13 + pose.lift, 0 }, pose.tip, 40)
  body:ball(P.plum, { 0, 0, 0 }, { 6, 6.5, 6 })
  props.eyes(body, EYES, pose.face, { 5.6, 1, 2.5 })
  body:decal(Canvas.parse "w.w", { 5.4, -3, 0 })
  for side = -1, 1, 2 do
    body:rod(P.plum, { 0, 4, side * 3 }, { 0, 11, side * 5 }, 2.4, 0.6)
    local wing = body:child({ -1, 1, side * 4 }, 0, side * 90):child({ 0, 0, 0 }, pose.flap)
    wing:box(membrane, { 8, -4, 0 }, { 8, 4.5, 0.6 }, 0.5)
    wing:rod(P.plum, { 0, 0, 0 }, { 18, 1, 0 }, 1.4, 0.7)
  end
end

local FLY = figure.cycle(16, 6, function(sin, cos)
  return { flap = 12 + 40 * sin, lift = 1.5 * cos }
end)

return figure.side {
  model = model,
  clips = {
    { "idle", FLY },
    { "attack", figure.from({ face = "fierce", x = 4, tip = -20 }, FLY) },
    { "hurt", { fps = 6, { face = "hurt", flap = 60, tip = 25 } } },
    { "death", { fps = 6, { face = "dead", flap = -10, tip = 30, lift = -7 } } },
  },
}
