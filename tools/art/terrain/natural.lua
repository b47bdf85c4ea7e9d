-- Blocks of the landscape. Tops are kept quiet, so that figures stand out on a floor of them.

local Canvas = require "lib.canvas"
local P = require "lib.palette"
local block = require "lib.block"
local noise = require "lib.noise"
local texture = require "lib.texture"

---@type table<string, fun(): art.Sheet>
local blocks = {}

local floor = math.floor

--- Calls `place` at a few spots on a cube's top.
local function scatter(count, seed, place)
  for spot = 1, count do
    local u, v = 4 + 17 * noise.hash(spot, seed, 1), 4 + 17 * noise.hash(spot, seed, 2)
    place(floor(u - v), floor((u + v) / 2) - 48)
  end
end

--- Soft patches that fade toward the block's edge, so that any two variants join.
local function patches(u, v, seed)
  local inside = math.min(1, math.min(u, v, 24 - u, 24 - v) / 4)
  local value = (noise.smooth(u / 6, v / 6, 4, seed) - 0.5) * inside
  return value > 0.24 and 0.5 or value < -0.3 and -0.5 or 0
end

local function soil(u, v, frame)
  return P.soil, texture.earth(u / 6, v / 4, 4, frame) + 0.5
end

function blocks.stone()
  return block.sheet {
    frames = 6,
    top = function(u, v, frame)
      if u < 1 or v < 1 then return P.stone, -1 end
      if u > 23 or v > 23 then return P.stone, 0.5 end
      local edge, tone = noise.pebbles(u / 12, v / 12, 2, frame)
      if edge < 0.06 and frame % 2 == 0 then return P.stone, -0.5 end
      if noise.hash(floor(u / 2), floor(v), frame) > 0.97 then return P.stone, 0.5 end
      return P.stone, tone > 0.75 and edge > 0.16 and 0.5 or 0
    end,
    side = function(u, v, frame)
      return P.stone, texture.cobbles(u / 8, v / 8, 3, frame) - (v > 20 and 1 or 0.5)
    end,
  }
end

function blocks.grass()
  return block.sheet {
    frames = 12,
    top = function(u, v, frame)
      return P.grass, math.max(-0.5, math.min(0, patches(u, v, frame)))
    end,
    side = function(u, v, frame)
      local fringe = 3 + floor(4 * noise.hash(floor(u / 2), frame))
      if v < fringe then return P.grass, v < 1 and 0.5 or 0 end
      if v < fringe + 2 then return P.soil, -0.5 end
      return soil(u, v, frame)
    end,
    decorate = function(picture, frame)
      scatter(4, frame, function(x, y)
        local blade = P.shade(P.grass, 4.5)
        picture:rect(x - 1, y, 3, 1, P.grass[3]):rect(x - 1, y - 2, 1, 2, P.grass[4])
        picture:rect(x + 1, y - 1, 1, 1, blade)
      end)
      local flower = ({ ".w. wyw .g.", ".y. yoy .g." })[frame - 10]
      scatter(flower and 1 or 0, frame + 40, function(x, y)
        picture:draw(Canvas.parse(flower), x - 1, y - 2)
      end)
    end,
  }
end

function blocks.dirt()
  return block.sheet {
    frames = 6,
    top = function(u, v, frame)
      return P.soil, 0.5 + math.min(0, patches(u, v, frame + 20))
    end,
    side = soil,
    decorate = function(picture, frame)
      scatter(4, frame + 9, function(x, y)
        picture:rect(x, y, 3, 1, P.soil[3]):rect(x, y - 1, 2, 1, P.soil[5])
      end)
    end,
  }
end

function blocks.sand()
  return block.sheet {
    top = function(u, v, frame)
      local ripple = (u + v + 2 * math.sin((u - v) * math.pi / 12)) % 12 < 2
      return P.sand, ripple and noise.smooth(u / 6, v / 6, 4, frame) > 0.45 and 0 or 0.5
    end,
    side = function(u, v, frame)
      local layer = (v + 1.5 * math.sin(u * math.pi / 12)) % 8 < 2
      return P.sand, (layer or noise.hash(floor(u), floor(v), frame) > 0.95) and -0.5 or 0
    end,
  }
end

function blocks.log()
  return block.sheet {
    top = function(u, v)
      local ring = ((u - 12) ^ 4 + (v - 12) ^ 4) ^ 0.25
      if ring > 10 then return P.leather, -0.5 end
      return P.wood, ring % 3.4 < 1.2 and 0 or 1
    end,
    side = function(u, v, frame)
      return P.leather, texture.cobbles(u / 4, v / 14, 6, frame)
    end,
  }
end

function blocks.leaves()
  local function foliage(u, v, frame)
    local edge, tone, below = noise.pebbles(u / 6, v / 6, 4, frame)
    if edge < 0.22 and below > 0 then return P.leaf, -0.5 end
    return P.leaf, (below < -0.1 and 0.5 or 0) + (tone > 0.55 and 0.5 or 0)
  end
  return block.sheet {
    top = foliage,
    decorate = function(picture, frame)
      if frame ~= 1 then return end
      picture:draw(Canvas.parse "rr rR", -14, -20):draw(Canvas.parse "rr RR", 9, -16)
    end,
  }
end

function blocks.ice()
  return block.sheet {
    top = function(u, v, frame)
      local glint = (u * 2 + v + frame * 7) % 40
      local within = math.min(u, v, 24 - u, 24 - v)
      if within < 1 then return P.ice, 0.5 end
      return P.ice, within > 3 and (glint < 3 and 1 or glint > 6 and glint < 8 and 0.5) or 0
    end,
    side = function(u, v, frame)
      local edge, tone = noise.pebbles(u / 12, v / 14, 2, frame)
      return P.ice, (v < 1 or edge < 0.07) and 1 or tone > 0.5 and 0.5 or 0
    end,
  }
end

return blocks
