-- The blaze: a fire that has made itself a body out of a stove, a horned mask and two gauntlets.

local Canvas = require "lib.canvas"
local P = require "lib.palette"
local figure = require "lib.figure"
local flame = require "lib.flame"
local props = require "lib.props"

local EYES = { calm = "yy. YYy .Yy", fierce = "Y.. YYY YYY", hurt = "yy. ..y yy.", dead = "kkk" }
local STANCE = { heat = 1, lift = 21 }

--- The stove's belly, with the fire showing through its grate.
local function stove(pose)
  return function(x, y, z)
    if x > 2 and y > -3.4 and y < 2.2 and math.abs(z) < 4.6 and (z + 0.9) % 3 < 1.8 then
      if pose.heat > 0 then return P.fire, y > 0 and -1 or 0 end
      return P.iron, -3
    end
    return y > 3.4 and P.copper or P.iron
  end
end

local function model(ground, pose)
  local function burn(joint, at, radius, span, angle)
    if pose.heat <= 0 then return end
    local fire =
      { radius = radius * math.sqrt(pose.heat), length = span * pose.heat, angle = angle }
    fire.phase, fire.seed = pose.phase, span
    joint:billboard(flame(fire), at)
  end

  local body = ground:child({ pose.x, pose.lift, 0 }, -pose.lean, pose.twist)
  body:ball(stove(pose), { 0, 0, 0 }, { 6.2, 6.2, 6.6 })
  body:drum(P.copper, { 0, -6, 0 }, 3, 2.8, 4.4)
  burn(
    body,
    { 0, -9, 0 },
    3.6,
    math.floor(math.min(11, (pose.lift - 9) / math.max(1, pose.heat))),
    180 - pose.lean * 1.5
  )

  local head = body:child(
    { 1 + pose.scatter, 12.5 - pose.scatter * 2.2, pose.scatter },
    pose.lean * 0.6 - pose.nod,
    pose.turn - pose.twist
  )
  burn(head, { -1, 2, 0 }, 8.6, 21, pose.lean)
  head:ball(function(x, y, z)
    if x > -1 and y > -7.5 + math.abs(z) * 0.6 then return P.iron end
  end, { 0.8, 0, 0 }, { 6.4, 6.8, 7.2 })
  props.eyes(head, EYES, pose.face, { 6.5, 0.6, 2.9 })
  if pose.heat > 0 then head:decal(Canvas.parse "o...o .ooo.", { 6.2, -3.6, 0 }) end

  for sign = -1, 1, 2 do
    head:rod(P.iron, { 3, 3, sign * 4.6 }, { 3, 5.5, sign * 8.2 }, 1.8, 1.4)
    head:rod(P.iron, { 3, 5.5, sign * 8.2 }, { 3.5, 10, sign * 8 }, 1.4, 0.5)
    local reach = sign > 0 and pose.reach_r or pose.reach_l
    local at =
      { reach, pose.raise - 1 + sign * pose.flutter, sign * (12.5 - math.max(0, reach) * 0.4) }
    local hand = body:child(at, pose.raise * 4)
    hand:box(P.copper, { 1.5, 0, 0 }, { 3, 2.6, 2.6 }, 1.8)
    hand:child({ -1.5, 0, 0 }, 90):drum(P.iron, { 0, 0, 0 }, 1.6, 3.1)
    burn(hand, { -0.5, 2, 0 }, 2.8, 8, 15 + pose.lean)
  end
end

local function hover(fps, stance)
  return figure.from(
    STANCE,
    figure.from(
      stance,
      figure.cycle(fps, 8, function(sin, cos)
        return { lift = 1.3 * sin, flutter = 1.4 * cos }
      end)
    )
  )
end

local HURL = figure.from(STANCE, {
  fps = 16,
  { face = "fierce", x = -2, lean = -12, twist = 20, reach_r = -5, raise = 4, heat = 0.3 },
  { face = "fierce", x = 3, lean = 16, twist = -10, reach_r = 15, raise = 4, heat = 0.4 },
  { face = "fierce", x = 3, lean = 12, twist = -6, reach_r = 13, raise = 3, heat = 0.2 },
  { x = 1, lean = 5, twist = -5, reach_r = 4, raise = 1 },
})

-- stylua: ignore
local FLINCH = figure.from(STANCE, {
  fps = 12,
  { face = "hurt", x = -3, lean = -22, raise = 4, heat = -0.4, nod = -15 },
  { face = "hurt", x = -2, lean = -14, raise = 3, heat = -0.25, nod = -8 },
  { face = "hurt", x = -1, lean = -5, raise = 1, heat = -0.1 },
})

-- stylua: ignore
local GO_OUT = {
  fps = 11,
  { face = "hurt", lift = 22, lean = -15, raise = 7, heat = 1.4 },
  { face = "hurt", lift = 20, lean = -8, raise = 6, heat = 0.7 },
  { face = "hurt", lift = 14, raise = 4, heat = 0.35, scatter = 1 },
  { face = "dead", lift = 6, lean = -6, raise = -1, scatter = 3.5 },
  { face = "dead", lift = 7, lean = -10, raise = -2, scatter = 5, nod = -15 },
  { face = "dead", lift = 5, lean = -12, raise = -2, scatter = 6.5, nod = -25 },
}

return figure.isometric {
  model = model,
  clearance = 1,
  clips = {
    { "idle", hover(11, {}) },
    { "walk", hover(13, { lean = 16, reach_r = -4, reach_l = -4 }) },
    { "attack", HURL },
    { "charge", hover(18, { face = "fierce", heat = 0.6, raise = 7, lean = -6 }) },
    { "hurt", FLINCH },
    { "death", GO_OUT },
  },
}
