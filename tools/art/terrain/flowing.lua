-- Animated blocks. The liquids' patterns repeat from block to block, so a pool is one surface.

local Canvas = require "lib.canvas"
local P = require "lib.palette"
local block = require "lib.block"
local flame = require "lib.flame"
local noise = require "lib.noise"
local sheet = require "lib.sheet"

---@type table<string, fun(): art.Sheet>
local blocks = {}

local FRAMES = 8

--- The distance to a net of lines that sways over the loop.
local function net(u, v, frame, cells, seed)
  local time, turn = 2 * math.pi * frame / FRAMES, 2 * math.pi / block.SIZE
  local x, y = u + 1.2 * math.sin(v * turn + time), v + 1.2 * math.cos(u * turn + time)
  return noise.pebbles(x * cells / block.SIZE, y * cells / block.SIZE, cells, seed)
end

--- Streaks that run down a side.
local function falling(u, v, frame)
  return noise.smooth(u / 3, (v - frame * block.SIZE / FRAMES) / 6, 4, 5)
end

function blocks.water()
  return block.sheet {
    frames = FRAMES,
    fps = 6,
    top = function(u, v, frame)
      local edge = net(u, v, frame, 2, 3)
      local glint = noise.smooth(u / 6 + frame / 2, v / 6, 4, 8) > 0.68
      return P.blue, edge < 0.1 and (glint and 1 or 0.5) or edge > 0.55 and -0.5 or 0
    end,
    side = function(u, v, frame)
      return P.blue, v < 1 and 1.5 or falling(u, v, frame) > 0.66 and 0.5 or 0
    end,
  }
end

function blocks.lava()
  return block.sheet {
    frames = FRAMES,
    fps = 5,
    top = function(u, v, frame)
      local edge, tone = net(u, v, frame, 3, 6)
      if edge > 0.42 and tone > 0.35 then return P.fire, -2 end
      return P.fire, edge < 0.08 and 1 or edge < 0.24 and 0 or -1
    end,
    side = function(u, v, frame)
      return P.fire, math.floor(falling(u, v, frame) * 3) - 1
    end,
  }
end

function blocks.fire()
  -- From back to front: x, y, radius and length.
  local tongues =
    { { -2, -20, 6, 20 }, { 12, -15, 5.5, 16 }, { -13, -14, 5, 14 }, { 1, -11, 7.5, 25 } }
  local clip = sheet.clip("flow", 12, FRAMES, function(phase)
    local picture = Canvas.new()
    picture:oval(0, -11, 20, 8, function(x, y)
      local ember = noise.hash(math.floor(x / 2), y)
      return ember > 0.85 and P.fire[2] or ember > 0.3 and P.iron[2] or nil
    end)
    for seed, tongue in ipairs(tongues) do
      local fire = { radius = tongue[3], length = tongue[4], phase = phase + seed / 3, seed = seed }
      picture:draw(flame(fire), tongue[1], tongue[2])
    end
    return picture
  end)
  return { clip, anchor = "feet", width = 48, height = 48 }
end

return blocks
