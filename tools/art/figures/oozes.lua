-- The ooze, in its three sizes: a heap of bog water, with bubbles and a reed stuck in it.

local Canvas = require "lib.canvas"
local P = require "lib.palette"
local figure = require "lib.figure"
local props = require "lib.props"

local EYES = { calm = "ww wk wk", fierce = "k. wk wk", hurt = "k. .k k.", dead = ".. kk" }

local WIDE_EYES = {
  calm = ".www. wwwkw wwkkw wwkkw .www.",
  fierce = "kk... wkkk. wwkkw wwkkw .www.",
  hurt = "kk... ..kk. ....k ..kk. kk...",
  dead = "..... kkkkk",
}

local function jelly(x, y, z)
  local is_bubble = math.sin(x * 0.7) * math.sin(y * 0.8 + 1) * math.sin(z * 0.7) > 0.55
  return P.teal, is_bubble and 1 or 0
end

local function squashing(fps, face, amounts)
  local motion = { fps = fps }
  for index, squash in ipairs(amounts) do
    motion[index] = { face = face, squash = squash }
  end
  return motion
end

---@param radius number
local function ooze(radius)
  local function model(ground, pose)
    local wide, tall = radius * (1 + pose.squash / 2), radius * 0.85 * (1 - pose.squash)
    local body = ground:child({ 0, tall, 0 }, 0, pose.turn)
    body:ball(jelly, { 0, 0, 0 }, { wide, tall, wide })
    ground:ball(P.teal, { 0, radius / 5, 0 }, { wide * 1.15, radius / 4, wide * 1.15 })
    local eyes = radius > 12 and WIDE_EYES or EYES
    props.eyes(body, eyes, pose.face, { wide * 0.92, tall * 0.2, wide * 0.34 })
    if radius < 8 then return end
    body:decal(Canvas.parse "k...k .kkk.", { wide * 0.97, -tall * 0.2, 0 })
    local reed = body:child({ -wide * 0.2, tall * 0.9, wide * 0.2 }, 15 + 40 * pose.squash)
    reed:rod(P.grass, { 0, 0, 0 }, { 0, radius * 0.7, 0 }, 0.8)
    reed:rod(P.leather, { 0, radius * 0.45, 0 }, { 0, radius * 0.7, 0 }, 1.6)
  end

  return function()
    return figure.isometric {
      model = model,
      clearance = math.ceil(radius * 0.45),
      clips = {
        { "idle", squashing(6, "calm", { 0, 0.06, 0.1, 0.04 }) },
        { "walk", squashing(9, "calm", { 0.25, -0.1, -0.2, 0 }) },
        { "attack", squashing(12, "fierce", { 0.3, -0.25, 0.15 }) },
        { "hurt", squashing(10, "hurt", { 0.35, 0.15 }) },
        { "death", squashing(12, "dead", { 0.2, 0.45, 0.65, 0.75 }) },
      },
    }
  end
end

return { ooze_1 = ooze(6), ooze_2 = ooze(11), ooze_3 = ooze(19) }
