-- The cinder moth: a furry body with a glowing tail, under wings with burning eyespots.

local P = require "lib.palette"
local figure = require "lib.figure"
local props = require "lib.props"

local EYES =
  { calm = "kk. kwk kkk", fierce = "yy. yYy yyy", hurt = "k.. .kk k..", dead = "... kkk" }

local function wing(x, _, z)
  local spot = math.sqrt(x * x + z * z)
  if spot < 2.6 then return P.fire end
  return spot < 4.2 and P.iron or spot > 8 and P.sand or P.clay
end

local function model(ground, pose)
  local function tail(x)
    return x % 4 < 2.2 and pose.face ~= "dead" and P.fire or P.iron
  end
  local body = ground:child({ pose.x, 13 + pose.lift, 0 }, 18 + pose.tip)
  body:ball(P.bone, { 0, 0, 0 }, { 6.5, 6, 6 })
  body:child({ -4, -1, 0 }, 25):scaled(1 + 0.4 * pose.swell):ball(tail, { -7, 0, 0 }, { 8.5, 5, 5 })
  local head = body:child({ 7, 1, 0 }, -18, pose.turn)
  head:ball(P.sand, { 0, 0, 0 }, 4.8)
  props.eyes(head, EYES, pose.face, { 4, 0.6, 2.6 })
  for sign = -1, 1, 2 do
    head:rod(P.gold, { 1, 4, sign * 1.5 }, { 4, 11, sign * 5 }, 0.6, 1.5)
    local root = body:child({ 0, 3, sign * 3 }, 0, 0, -sign * pose.flap)
    root:ball(wing, { 2, 0, sign * 12 }, { 8, 1, 12 })
    root:ball(wing, { -8, -1, sign * 8 }, { 6.5, 1, 8 })
    for leg = -1, 1 do
      body:rod(P.iron, { leg * 3, -4, sign * 3 }, { leg * 3.5 + 1, -10, sign * 4 }, 0.7)
    end
  end
end

local function flying(fps)
  return figure.cycle(fps, 6, function(sin, cos)
    return { flap = 28 + 32 * sin, lift = 1.5 * cos }
  end)
end

return figure.isometric {
  model = model,
  clips = {
    { "idle", flying(12) },
    { "walk", figure.from({ tip = -10 }, flying(16)) },
    { "attack", figure.from({ face = "fierce", swell = 1, tip = 10 }, flying(10)) },
    { "hurt", { fps = 6, { face = "hurt", flap = 70, tip = 25, x = -2 } } },
    {
      "death",
      {
        fps = 8,
        { face = "hurt", flap = 70, tip = 25 },
        { face = "dead", flap = 30, tip = -10, lift = -4 },
        { face = "dead", flap = -8, tip = -24, lift = -7 },
      },
    },
  },
}
