-- Blocks that villages are made of.

local Canvas = require "lib.canvas"
local P = require "lib.palette"
local block = require "lib.block"
local noise = require "lib.noise"
local sheet = require "lib.sheet"
local texture = require "lib.texture"

---@type table<string, fun(): art.Sheet>
local blocks = {}

function blocks.brick()
  return block.sheet {
    top = function(u, v, frame)
      return P.clay, texture.courses(u, v, 12, 8, frame, 2)
    end,
    side = function(u, v, frame)
      return P.clay, texture.courses(u, v, 12, 6, frame, 2) + 0.5
    end,
  }
end

function blocks.planks()
  return block.sheet {
    top = function(u, v, frame)
      local shift = texture.courses(u, v, 24, 6, frame, 1)
      local grain = noise.hash(math.floor(u / 5), math.floor(v), frame) > 0.88
      return P.wood, grain and shift >= 0 and shift - 0.5 or shift
    end,
  }
end

function blocks.roof()
  return block.sheet {
    top = function(u, v, frame)
      local row = math.floor(v / 6)
      local along = u + row % 2 * 4
      local across = math.abs(along % 8 - 3.5)
      if v % 6 > 5.2 - across * across * 0.2 then return P.teal, -1.5 end
      local tone = noise.hash(math.floor(along / 8) % 3, row, frame) > 0.7 and 0.5 or 0
      return P.teal, tone - (v % 6 < 2 and 0.5 or 0)
    end,
  }
end

function blocks.slab()
  return block.sheet {
    height = 0.5,
    top = function(u, v, frame)
      local within = math.min(u, v, 24 - u, 24 - v)
      if within < 1 then return P.stone, 1.5 end
      local worn = noise.hash(math.floor(u / 2), math.floor(v), frame) > 0.94
      return P.stone, (worn or (within > 4 and within < 5)) and 0.5 or 1
    end,
    side = function(u, v, frame)
      return P.stone, texture.courses(u, v, 12, 6, frame, 2) + 0.5
    end,
  }
end

local POST_HEIGHT = 28

local function post()
  local picture = Canvas.new()
  for x = -3, 2 do
    local foot = -11 - math.floor(math.abs(x + 0.5) / 2 + 0.25)
    picture:rect(x, foot - POST_HEIGHT, 1, POST_HEIGHT + 1, function(_, y)
      return P.shade(
        P.wood,
        (x < 0 and 3.5 or 2.5) - (noise.hash(x, math.floor(y / 4)) > 0.8 and 0.5 or 0)
      )
    end)
  end
  picture:oval(0, -12 - POST_HEIGHT, 3.2, 1.8, P.wood[5])
  return picture:outlined(P.wood[1])
end

--- Two rails that run down from this post's edge to the next post, to the right (1) or left (-1).
local function rails(direction)
  local picture = Canvas.new()
  local face = P.shade(P.wood, direction > 0 and 3.5 or 2.5)
  for step = 2, block.SIZE - 1 do
    local x = direction > 0 and step or -1 - step
    for _, height in ipairs { 12, 23 } do
      local y = -12 - height + math.floor(step / 2)
      picture:rect(x, y - 1, 1, 6, P.wood[1]):rect(x, y, 1, 4, face):set(x, y, P.wood[5])
    end
  end
  return picture
end

function blocks.fence()
  return {
    anchor = "feet",
    width = 48,
    height = 60,
    sheet.clip("variants", 10, 1, post),
    { name = "x", fps = 10, frames = { rails(1) } },
    { name = "z", fps = 10, frames = { rails(-1) } },
  }
end

return blocks
