-- Blocks that can be seen through, and the cubes that the player cuts shaped blocks out of.

local P = require "lib.palette"
local block = require "lib.block"
local built = require "terrain.built"
local noise = require "lib.noise"
local texture = require "lib.texture"

---@type table<string, fun(): art.Sheet>
local blocks = {}

blocks.roof_slope = built.roof

function blocks.stairs()
  return block.sheet {
    frames = 1,
    top = function(u, v, frame)
      if u % 12 >= 11 or v % 12 >= 11 then return P.stone, 1.5 end
      return P.stone, noise.hash(math.floor(u / 2), math.floor(v), frame) > 0.94 and 0.5 or 1
    end,
    side = function(u, v, frame)
      return P.stone, texture.courses(u, v, 12, 6, frame, 2) + 0.5
    end,
  }
end

---@type art.Texture
local function glint(u, v)
  local along = (u + v) % 24
  if along >= 13 and along < 15 or along >= 17 and along < 18 then return P.ice, 1.5 end
  return nil, 0
end

function blocks.glass()
  return block.sheet {
    frames = 1,
    top = function(u, v, frame)
      if math.min(u, v, 23 - u, 23 - v) < 1 then return P.ice, 1 end
      return glint(u, v, frame)
    end,
  }
end

function blocks.window()
  return block.sheet {
    frames = 1,
    top = function()
      return P.bone, 0
    end,
    side = function(u, v, frame)
      if math.min(u, v, 23 - u, 23 - v) < 2 then return P.bone, 0.5 end
      if math.abs(u - 11.5) < 1 or math.abs(v - 11.5) < 1 then return P.bone, 1 end
      return glint(u, v, frame)
    end,
  }
end

function blocks.door()
  return block.sheet {
    height = 2,
    frames = 1,
    top = function()
      return P.leather, 0
    end,
    side = function(u, v)
      if u >= 17 and u < 20 and v >= 25 and v < 28 then return P.gold, v < 26 and 2 or 1 end
      if math.min(u, v, 23 - u, 47 - v) < 1 then return P.leather, -1 end
      if u < 15 and (v >= 8 and v < 11 or v >= 37 and v < 40) then return P.iron, 1 end
      return P.leather, u % 6 == 5 and -0.5 or math.floor(u / 6) % 2 == 0 and 0.5 or 1
    end,
  }
end

blocks.open_door = blocks.door

function blocks.ladder()
  local function is_rail(across)
    return math.min(across, 23 - across) < 3
  end
  return block.sheet {
    frames = 1,
    top = function(u, v)
      return is_rail(u) and is_rail(v) and P.wood or nil, 1
    end,
    side = function(u, v)
      if is_rail(u) then return P.wood, u % 21 < 1 and 1.5 or 1 end
      local rung = v % 8
      return rung >= 3 and rung < 6 and P.wood or nil, rung < 4 and 2 or rung < 5 and 1 or -1
    end,
  }
end

function blocks.bush()
  local function foliage(u, v, frame)
    local edge, tone, below = noise.pebbles(u / 6, v / 6, 4, frame)
    if edge < 0.16 and math.min(u, v, 23 - u) < 3 then return nil, 0 end
    if edge < 0.22 and below > 0 then return P.leaf, -0.5 end
    return tone > 0.9 and edge > 0.3 and P.red or P.leaf, below < -0.1 and 1.5 or 0.5
  end
  return block.sheet { top = foliage }
end

return blocks
