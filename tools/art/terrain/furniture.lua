-- What stands about in the cavern, the dungeon and the heist: a tileset for tile objects.

local Canvas = require "lib.canvas"
local P = require "lib.palette"
local figure = require "lib.figure"
local texture = require "lib.texture"

local WIDTH, HEIGHT = 64, 80

---@type table<string, fun(ground: art.Joint)>
local models = {}

--- For the dungeon, which is seen from higher up.
local function tilted(ground)
  return ground:child({ 0, 0, 0 }, 0, -26):child({ 0, 0, 0 }, 0, 0, 28)
end

function models.crystals(ground)
  for _, shard in ipairs { { -8, 30, 13 }, { 9, -28, 16 }, { 0, 4, 25 } } do
    local root, span = ground:child({ shard[1], 1, 0 }, shard[2]), shard[3]
    root:drum(P.plum, { 0, span / 2, 0 }, span, 3, 5)
    root:drum(P.plum, { 0, span + 3.5, 0 }, 7, 5, 0.2)
  end
end

function models.mushrooms(ground)
  for _, cap in ipairs { { -7, 9, 6 }, { 5, 17, 9 } } do
    local x, height, radius = table.unpack(cap)
    ground:rod(P.bone, { x, 1, 0 }, { x + 1, height, 0 }, 2, 1.4)
    ground:ball(function(_, y)
      return y > -1 and P.spirit or nil
    end, { x + 1, height, 0 }, { radius, radius * 0.65, radius })
  end
end

function models.pillar(ground)
  local base = tilted(ground)
  base:box(P.stone, { 0, 3, 0 }, { 13, 3, 11 }, 1)
  base:drum(function(x, _, z)
    return P.stone, math.atan(z, x) * 2.5 % 1 < 0.25 and -1 or 0
  end, { 0, 28, 0 }, 46, 9)
  base:box(P.stone, { 0, 53, 0 }, { 12, 3, 10 }, 1)
end

function models.barrel(ground)
  tilted(ground):drum(function(x, y, z)
    if y < 11 and math.abs(math.abs(y) - 7) < 1.3 then return P.iron end
    return P.wood, (y > 11 and x / 5 or math.atan(z, x) * 2) % 1 < 0.2 and -1 or 0
  end, { 0, 12, 0 }, 24, 11.5)
end

function models.throne(ground)
  local base = tilted(ground)
  base:box(P.gold, { 0, 28, -8 }, { 18, 28, 2 }, 2)
  base:box(P.red, { 0, 33, -5 }, { 13, 18, 2 }, 2)
  base:box(P.red, { 0, 9, 2 }, { 14, 7, 9 }, 2)
  for side = -1, 1, 2 do
    base:box(P.gold, { side * 17, 11, 2 }, { 3, 11, 9 }, 1.5)
    base:ball(P.bone, { side * 16, 59, -8 }, 4)
  end
end

function models.bones(ground)
  local base = tilted(ground)
  base:rod(P.bone, { -13, 1, 5 }, { -1, 1, -3 }, 1.3)
  base:rod(P.bone, { -11, 1, -5 }, { -2, 1, 6 }, 1.3)
  base:ball(P.bone, { 7, 4, 0 }, 5)
  base:decal(Canvas.parse "kk.kk kk.kk", { 7, 4, 5 })
end

function models.crate(ground)
  tilted(ground):box(function(x, y, z)
    local up = y > 13 and z or y
    if math.abs(x) > 12 or math.abs(up) > 10.5 then return P.wood, 1 end
    return P.wood, (math.abs(x - up * 1.15) < 2 and 1) or (x % 6 < 1 and -2 or -1)
  end, { 0, 14, 0 }, { 15, 14, 14 }, 1)
end

function models.plinth(ground)
  local base = tilted(ground)
  base:box(P.bone, { 0, 2, 0 }, { 13, 2, 11 }, 1)
  base:box(P.bone, { 0, 7, 0 }, { 10, 4, 8 }, 1)
  base:box(P.red, { 0, 12, 0 }, { 11, 2.5, 9 }, 2.4)
end

function models.fern(ground)
  local base = tilted(ground)
  base:drum(P.clay, { 0, 7, 0 }, 14, 7, 11)
  for turn = 0, 359, 45 do
    local stem =
      base:child({ 0, 13, 0 }, 0, turn + 10):child({ 0, 0, 0 }, turn % 90 == 0 and 18 or 42)
    stem:rod(P.leaf, { 0, 0, 0 }, { 0, 15, 0 }, 1, 3.4)
    stem:rod(P.leaf, { 0, 15, 0 }, { -5, 24, 0 }, 3.4, 0.6)
  end
end

--- A timbered way out, with daylight beyond it.
local function exit()
  local picture = Canvas.new():rect(-20, -66, 40, 66, function(x, y)
    if y > -14 - 4 * math.sin(x / 9) then return P.grass[y > -7 and 4 or 5] end
    return P.shade(P.ice, 5.4 + y / 28)
  end)
  for _, beam in ipairs { { -26, -68, 7, 68 }, { 19, -68, 7, 68 }, { -30, -74, 60, 9 } } do
    local x, y, width, height = table.unpack(beam)
    picture
      :rect(x, y, width, height, P.wood[1])
      :rect(x + 1, y + 1, width - 2, height - 2, function(u, v)
        return P.shade(P.wood, 3 + texture.courses(u, v, 40, 30, 1) + (u == x + 1 and 1 or 0))
      end)
  end
  return picture
end

--- An opening in the floor, with a ladder that leads down.
local function hatch()
  local picture = Canvas.new():rect(-20, -34, 40, 34, P.wood[1]):rect(-19, -33, 38, 32, P.wood[4])
  return picture:rect(-16, -30, 32, 26, function(x, y)
    local across = math.abs(x + 0.5)
    local is_ladder = across < 9 and (across > 6 or y % 6 < 2)
    return P.mix(is_ladder and P.wood[5] or P.spirit[2], P.ink, (y + 30) / 30)
  end)
end

--- A pool of light, for a translucent layer.
local function glow(colour)
  local picture = Canvas.new()
  picture:oval(0, -32, 32, 32, function(x, y)
    local is_rim = (x + 0.5) ^ 2 + (y + 32.5) ^ 2 > 26 ^ 2
    return (not is_rim or (x + y) % 2 == 0) and colour or nil
  end)
  return picture
end

local clips = { anchor = "feet", width = WIDTH, height = HEIGHT }

local function add_models(...)
  for _, name in ipairs { ... } do
    local still = { name, { {}, fps = 10 } }
    table.insert(clips, figure.side({ model = models[name], clips = { still }, clearance = 0 })[1])
  end
end

-- The maps know a tile by its place in this order.
add_models("crystals", "mushrooms", "pillar", "barrel", "throne", "bones")
table.insert(clips, { name = "exit", fps = 10, frames = { exit() } })
table.insert(clips, { name = "warm_glow", fps = 10, frames = { glow(P.fire[3]) } })
table.insert(clips, { name = "cold_glow", fps = 10, frames = { glow(P.spirit[3]) } })
table.insert(clips, { name = "hatch", fps = 10, frames = { hatch() } })
add_models("crate", "plinth", "fern")
return clips
