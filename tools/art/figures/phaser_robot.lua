-- The phaser robot: a lanky sentry with one red eye, an aerial and a ray gun.

local Canvas = require "lib.canvas"
local P = require "lib.palette"
local biped = require "lib.biped"
local figure = require "lib.figure"
local flame = require "lib.flame"

local BUILD = { leg = 23, hip = 3.6, torso = 18, shoulder = 7.4, arm = 15 }
local STANCE = { elbow_r = 25, elbow_l = 25, spread_r = 10, spread_l = 10 }
local EYE = {
  calm = ".rrr. rwwrr rwYrr .rrr.",
  fierce = "r.... rYYrr rYYYr .rrr.",
  hurt = "y...y .y.y. ..y.. .y.y.",
  dead = "RRRRR",
}

local function shell(x, y, z)
  if x > 0.5 and math.abs(y + 0.3) < 3 and math.abs(z) < 5.2 then return P.iron, -1 end
  return P.snow
end

local function phaser(hand, pose)
  hand:rod(P.plum, { 2, 1, 0 }, { 2, -4, 0 }, 3, 2.2)
  hand:rod(P.steel, { 2, -4, 0 }, { 2, -9, 0 }, 1.1)
  hand:drum(P.gold, { 2, -7, 0 }, 1.2, 2.8)
  hand:ball(P.red, { 2, -10, 0 }, 1.7)
  if pose.flash > 0 then
    local fire = { radius = 3.4 * pose.flash, length = 5, phase = pose.phase, angle = -90 }
    hand:billboard(flame(fire), { 2, -12, 3 })
  end
end

local function model(ground, pose)
  local body = biped.pose(ground, BUILD, pose)
  biped.dress(body, {
    thigh = { P.iron, 1.9 },
    shin = { P.snow, 2.2, 3.2 },
    foot = { P.teal, 3 },
    arm = { P.iron, 1.6 },
    forearm = { P.snow, 2, 2.6 },
    hand = { P.iron, 2.3 },
  })
  for _, side in ipairs(body.sides) do
    side.arm:ball(P.teal, { 0, 0, side.sign * 0.5 }, 3.6)
    side.knee:ball(P.teal, { 0.6, 0, 0 }, 2.6)
  end
  body.hips:ball(P.snow, { 0, 1, 0 }, { 4.2, 3.2, 5.4 })
  body.torso:rod(P.iron, { 0, 2, 0 }, { 0, 20, 0 }, 2.3)
  body.torso:drum(P.snow, { 0, 11.5, 0 }, 10, 4.2, 7)
  body.torso:box(P.teal, { -7, 12, 0 }, { 2.6, 5, 4 }, 1.5)
  body.torso:decal(Canvas.parse "cC cc", { 5.6, 12.5, 1 })

  local head = body.head:child { 1, 6, 0 }
  head:ball(shell, { 0, 0, 0 }, { 7.6, 6, 7 })
  head:decal(Canvas.parse(EYE[pose.face]), { 7, -0.3, 0.8 })
  head:ball(P.teal, { -1.5, 0, 6.4 }, { 2.6, 2.6, 1.4 })
  local aerial = head:child({ -2, 2, 6 }, 16 + 8 * pose.flutter)
  aerial:rod(P.steel, { 0, 0, 0 }, { 0, 7, 0 }, 0.7)
  aerial:ball(P.red, { 0, 8, 0 }, 1.6)
  phaser(body.right.hand, pose)
end

--- The gun part of the way up, from 0 to 1, and kicked back by some recoil.
local function aiming(amount, recoil, flash)
  return {
    face = amount > 0.5 and "fierce" or "calm",
    x = -3 * amount - recoil,
    lean = -4 * recoil,
    twist = -12 * amount,
    arm_r = 68 * amount - 12 * recoil,
    elbow_r = 25 - 3 * amount + 18 * recoil,
    arm_l = -20 * amount,
    elbow_l = 25 + 30 * amount,
    leg_r = -8 - 8 * amount,
    leg_l = 14 + 10 * amount,
    knee_l = 10 + 10 * amount,
    flash = flash,
  }
end

local function winded(force)
  local bend = 40 * force
  return {
    face = "hurt",
    x = -5 * force,
    lean = bend,
    nod = bend,
    arm_r = bend,
    arm_l = bend,
    leg_r = bend * 0.6,
    knee_r = bend,
    leg_l = bend,
    knee_l = bend,
  }
end

return figure.side {
  model = model,
  width = 64,
  clips = {
    { "idle", figure.from(STANCE, biped.idle()) },
    { "walk", figure.from(STANCE, biped.walk(11, 8, 28, 18)) },
    { "raise", { fps = 14, aiming(0.2, 0), aiming(0.55, 0), aiming(0.9, 0), aiming(1, 0) } },
    { "shoot", { fps = 16, aiming(1, 0, 0.5), aiming(1, 0, 0.8), aiming(1, 1, 1.2) } },
    { "lower", { fps = 14, aiming(1, 1.5), aiming(0.85, 0.5), aiming(0.5, 0), aiming(0.15, 0) } },
    { "hurt_head", figure.from({ nod = -18, elbow_r = 20, flutter = 3 }, biped.hurt(9)) },
    { "hurt_torso", figure.from(STANCE, { fps = 10, winded(1), winded(0.8), winded(0.35) }) },
    { "death", biped.fall(STANCE, 4) },
  },
}
