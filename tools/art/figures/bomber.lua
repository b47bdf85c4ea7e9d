-- The bomber: a powder keg on bird's legs, with a lit fuse and a worrying grin.

local Canvas = require "lib.canvas"
local P = require "lib.palette"
local biped = require "lib.biped"
local figure = require "lib.figure"
local flame = require "lib.flame"
local props = require "lib.props"

local BUILD = { leg = 12, hip = 4, torso = 12, shoulder = 9.5, arm = 8 }
local STANCE = { spread_r = 35, spread_l = 35, elbow_r = 30, elbow_l = 30 }
local EYES = {
  calm = "kk.. kYkk kYYk .kk.",
  fierce = ".kk. kwwk kwwk kwwk .kk.",
  hurt = "kk. ..k kk.",
  dead = "k.k .k. k.k",
}

--- Staves and hoops. The cracks between the staves, then the staves, glow as it swells.
local function keg(swell)
  return function(x, y, z)
    if math.abs(y) > 9.6 then return nil end
    if math.abs(math.abs(y) - 7.4) < 1.1 then return P.iron end
    local crack = math.atan(z, x) * 2 % 1 < 0.18 + swell * 0.2
    if crack and swell > 0.2 then return P.fire, -1 end
    return swell > 0.5 and P.red or P.copper, crack and -1 or 0
  end
end

local function model(ground, pose)
  local body = biped.pose(ground, BUILD, pose)
  biped.dress(body, {
    thigh = { P.gold, 1.3 },
    shin = { P.gold, 1.3, 1 },
    foot = { P.gold, 2.2 },
    arm = { P.iron, 1.1 },
    forearm = { P.iron, 1.1 },
    hand = { P.iron, 1.8 },
  })
  local barrel =
    body.torso:child({ 0, -1, 0 }, 0, pose.turn):scaled(1 + 0.35 * pose.swell):child { 0, 9.6, 0 }
  barrel:ball(keg(pose.swell), { 0, 0, 0 }, { 9.6, 14, 9.6 })
  barrel:drum(P.wood, { 0, 0, 0 }, 19.4, 7)
  props.eyes(barrel, EYES, pose.face, { 8.8, 2.2, 3.6 })
  barrel:decal(Canvas.parse "k.......k kkkkkkkkk .kwkwkwk. ..kkkkk..", { 9.2, -3, 0 })

  local fuse = barrel:child({ 0, 9.6, 0 }, 12 + 10 * pose.flutter):scaled(1 - 0.6 * pose.swell)
  fuse:drum(P.iron, { 0, 0.6, 0 }, 2, 2.4)
  fuse:rod(P.bone, { 0, 0, 0 }, { 0, 5, 0 }, 1)
  fuse:rod(P.bone, { 0, 5, 0 }, { -2.5, 7.5, 0 }, 1)
  if pose.face ~= "dead" then
    local fire =
      { radius = 2.6 + 2 * pose.swell, length = 6 + 4 * pose.swell, phase = pose.phase * 2 }
    fuse:billboard(flame(fire), { -3, 9, 1 })
  end
end

local function swelling(fps, amounts)
  local motion = { fps = fps }
  for index, swell in ipairs(amounts) do
    local arms, shudder = 60 * swell, (index % 2 - 0.5) * 10 * swell
    motion[index] =
      { face = "fierce", swell = swell, tip = shudder, spread_r = arms, spread_l = arms }
  end
  return figure.from(STANCE, motion)
end

return figure.isometric {
  model = model,
  clips = {
    { "idle", figure.from(STANCE, biped.idle(9)) },
    { "walk", figure.from(STANCE, biped.walk(16, 8, 42, 40)) },
    { "attack", swelling(14, { 0.4, 0.8, 1, 0.4 }) },
    { "swell", swelling(8, { 0.1, 0.25, 0.15, 0.4, 0.3, 0.55, 0.45, 0.7, 0.6, 0.85, 0.9, 1 }) },
    { "hurt", figure.from(STANCE, biped.hurt()) },
    { "death", biped.fall(STANCE, 4) },
  },
}
