-- What the 2D scenes have that moves and is not alive: pick-ups, a pebble and a lift.

local Canvas = require "lib.canvas"
local P = require "lib.palette"
local figure = require "lib.figure"
local texture = require "lib.texture"

---@type table<string, fun(): art.Sheet>
local things = {}

--- A thing that bobs and sways in the air.
---@param model fun(middle: art.Joint)
local function pickup(model)
  local bob = figure.cycle(8, 8, function(sin, cos)
    return { lift = 1.6 * sin, sway = 30 * cos }
  end)
  return figure.side {
    model = function(ground, pose)
      model(ground:child({ 0, 14 + pose.lift, 0 }, 0, pose.sway - 26))
    end,
    clips = { { "idle", bob } },
  }
end

function things.gem()
  local function facets(x, _, z)
    return P.gold, math.floor(math.atan(z, x) * 4 / math.pi) % 2
  end
  return pickup(function(middle)
    middle:drum(facets, { 0, -4, 0 }, 11, 0.3, 9)
    middle:drum(facets, { 0, 4, 0 }, 5, 9, 5)
    middle:billboard(Canvas.parse ".w. www .w.", { -5, 6, 10 })
  end)
end

function things.key()
  return pickup(function(middle)
    middle:ball(function(x, y)
      return x * x + y * y > 5 and P.gold or nil
    end, { 0, 7, 0 }, { 5.5, 5.5, 1.6 })
    middle:rod(P.gold, { 0, 2, 0 }, { 0, -9, 0 }, 1.5)
    middle:rod(P.gold, { 0, -8.5, 0 }, { 5, -8.5, 0 }, 1.2)
    middle:rod(P.gold, { 0, -4.5, 0 }, { 4, -4.5, 0 }, 1.2)
  end)
end

function things.potion()
  return pickup(function(middle)
    middle:ball(function(_, y)
      return y < 2.5 and P.red or P.ice
    end, { 0, -3, 0 }, 6.5)
    middle:drum(P.ice, { 0, 5, 0 }, 5, 2.4)
    middle:drum(P.wood, { 0, 8.5, 0 }, 3, 2.8)
  end)
end

function things.crown()
  return pickup(function(middle)
    local band = middle:child({ 0, 0, 0 }, 0, 0, 14)
    band:ball(P.red, { 0, 2, 0 }, { 7, 6, 7 })
    band:drum(P.gold, { 0, -2, 0 }, 5, 8, 8.6)
    for turn = 0, 359, 60 do
      local point = band:child({ 0, 0, 0 }, 0, turn)
      point:rod(P.gold, { 7.6, 0, 0 }, { 9.4, 7, 0 }, 2.2, 0.9)
      point:ball(P.spirit, { 8.4, -2, 0 }, 1.5)
    end
  end)
end

function things.pebble()
  local picture = Canvas.parse ".kkk. kwbbk kbbbk .kkk."
  return { anchor = "centre", { name = "fly", fps = 10, frames = { picture } } }
end

function things.lift()
  local picture = Canvas.new():rect(-32, -12, 64, 12, P.ink)
  picture:rect(-31, -12, 62, 6, function(x, y)
    return P.shade(P.wood, 3.5 + texture.courses(x, y + 12, 8, 8, 3))
  end)
  picture:rect(-31, -5, 62, 4, function(x, y)
    return (x + y) % 12 < 6 and P.gold[3] or P.iron[2]
  end)
  for _, x in ipairs { -20, 12 } do
    picture:rect(x, -12, 8, 11, P.steel[2]):rect(x, -12, 8, 1, P.steel[4])
    picture:rect(x + 3, -8, 2, 2, P.steel[5])
  end
  return { anchor = "feet", { name = "idle", fps = 10, frames = { picture } } }
end

return things
