-- The barrow king: a crowned giant of bone in green bronze, who carries a headstone for a hammer.

local Canvas = require "lib.canvas"
local P = require "lib.palette"
local biped = require "lib.biped"
local figure = require "lib.figure"
local flame = require "lib.flame"
local noise = require "lib.noise"
local props = require "lib.props"

local BUILD = { leg = 26, hip = 5.4, torso = 27, shoulder = 12.5, arm = 25 }
local STANCE = {
  lean = 5,
  cant = 55,
  arm_r = -20,
  elbow_r = 70,
  wrist_r = 25,
  spread_r = 32,
  arm_l = 25,
  elbow_l = 65,
  spread_l = 22,
}
local SOCKETS = {
  calm = "kk.. kckk kCck .kk.",
  fierce = "kk.. kCkk kCCk .kk.",
  hurt = "kkk. kwwk kwwk .kk.",
  dead = "kkk. kkkk .kk.",
}

local function cuirass(x, y, z)
  if y < -8 then return P.gold end
  if x > 3 and math.abs(z) < 4.4 + y * 0.2 and y > -5 then
    return y % 3.2 < 1.7 and P.bone or P.iron
  end
  return P.teal, -1
end

local function tattered(ramp, hem)
  return function(x, y, z)
    local ragged = hem + 6 * noise.hash(math.floor(math.atan(z, x) * 5))
    if y > ragged then return ramp, math.atan(z, x) * 2.5 % 1 < 0.25 and -1 or 0 end
  end
end

local function hammer(hand, pose)
  hand:rod(P.leather, { -8, 0, 0 }, { 22, 0, 0 }, 1.6)
  hand:box(function(x, y)
    local rune = math.abs(math.abs(x) * 1.4 + math.abs(y) - 4.6) < 0.9
    return rune and pose.face ~= "dead" and P.spirit or P.stone
  end, { 25, 0, 0 }, { 6, 10, 4.4 }, 2)
end

local function draw_head(neck, pose)
  local head = neck:child { 3, 7, 0 }
  head:ball(P.bone, { 0, 0, 0 }, 7.2)
  head:box(P.bone, { 3, -5.5, 0 }, { 3.8, 2.6, 4.2 }, 1.5)
  head:rod(P.snow, { 4.5, -9, 0 }, { 8, -16, pose.flutter }, 3.4, 0.8)
  props.eyes(head, SOCKETS, pose.face, { 6.4, -0.4, 3.2 })
  head:decal(Canvas.parse "k.k.k.k kkkkkkk", { 6.8, -5.4, 0 })
  head:drum(P.gold, { 0, 4.8, 0 }, 3, 7, 7.4)
  head:decal(Canvas.parse "rr RR", { 7.2, 4.8, 0 })
  for point = 0, 5 do
    head:child({ 0, 6, 0 }, 0, point * 60):rod(P.gold, { 6.2, 0, 0 }, { 7.6, 6, 0 }, 1.6, 0.5)
  end
end

local function model(ground, pose)
  local body = biped.pose(ground, BUILD, pose)
  biped.dress(body, {
    thigh = { P.bone, 2.4 },
    shin = { P.teal, 4, 3.2 },
    foot = { P.iron, 3.8 },
    arm = { P.bone, 2.2 },
    forearm = { P.teal, 2.8, 3.8 },
    hand = { P.bone, 3.6 },
  })
  body.torso:box(cuirass, { 0, 14, 0 }, { 7.5, 12, 10 }, 6)
  body.hips:drum(tattered(P.navy, -9), { 0, -4, 0 }, 16, 11, 7)
  local cloak = body.torso:child({ -4, 26, 0 }, -6 - 10 * pose.wind + 2 * pose.flutter)
  cloak:ball(tattered(P.plum, -14), { -3, -30, 0 }, { 5.5, 32, 15 })
  for _, side in ipairs(body.sides) do
    side.arm:ball(P.teal, { 0, 1.5, side.sign }, { 6.4, 5, 6 })
    side.arm:rod(P.bone, { 0, 4, side.sign * 3 }, { -1, 11, side.sign * 7 }, 2, 0.5)
  end
  draw_head(body.head, pose)
  hammer(body.right.hand:child({ 0, 0, 0 }, 0, pose.cant), pose)
  props.smear(body.right, 54, pose, P.spirit)
  if pose.face ~= "dead" then
    local fire = {
      radius = 3.6 + 3 * pose.spell,
      length = 11 + 10 * pose.spell,
      phase = pose.phase,
      ramp = P.spirit,
    }
    body.left.hand:billboard(flame(fire), { 3, -3, 0 })
  end
end

local SUMMON = figure.from(
  { face = "fierce", lean = -10, nod = -12, wind = 1, spell = 0.8 },
  figure.cycle(12, 8, function(sin)
    return {
      arm_l = 135 + 6 * sin,
      elbow_l = 25,
      spread_l = 25,
      arm_r = 120,
      elbow_r = 30,
      spread_r = 50,
      wrist_r = -60,
      lift = 2 + sin,
      spell = 0.25 * sin,
      flutter = 2 * sin,
    }
  end)
)

--- Both arms at one angle, over knees bent by `crouch`.
local function heaving(arms, lean, crouch, smear)
  return {
    face = "fierce",
    lean = lean,
    twist = -lean * 0.5,
    arm_r = arms,
    arm_l = arms,
    wrist_r = -68,
    leg_l = 20 + crouch,
    knee_l = 15 + crouch * 1.2,
    leg_r = -15,
    knee_r = crouch,
    smear = smear,
    wind = 1,
  }
end

local SLAM = {
  fps = 10,
  heaving(90, 0, 10),
  heaving(150, -8, 0),
  heaving(178, -14, 0),
  heaving(184, -16, 0),
  heaving(110, 18, 20, 1),
  heaving(84, 34, 45, 0.6),
  heaving(84, 34, 45),
  heaving(72, 18, 20),
}

return figure.isometric {
  model = model,
  clearance = 6,
  clips = {
    { "idle", figure.from(STANCE, biped.idle(8, 8)) },
    { "walk", figure.from(STANCE, biped.walk(9, 8, 26, 10)) },
    { "attack", figure.from({ elbow_l = 50, spread_l = 20 }, biped.cut()) },
    { "summon", SUMMON },
    { "slam", SLAM },
    { "hurt", figure.from(STANCE, biped.hurt()) },
    { "death", biped.fall(STANCE, 10) },
  },
}
