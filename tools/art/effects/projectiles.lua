-- Things in flight. Each points right and is centred on its head.

local Canvas = require "lib.canvas"
local P = require "lib.palette"
local flame = require "lib.flame"
local sheet = require "lib.sheet"

---@type table<string, fun(): art.Sheet>
local projectiles = {}

local function flying(fps, count, draw)
  return { anchor = "centre", sheet.clip("fly", fps, count, draw) }
end

-- Round, with sparks on every side, so that it reads whichever way it flies.
function projectiles.fireball()
  return flying(18, 6, function(phase)
    local picture = Canvas.new()
    for tongue = 0, 5 do
      local angle = (tongue + phase) * 60
      picture:draw(flame { radius = 5.2, length = 13, phase = phase, angle = angle }, 0, 0)
    end
    for level, radius in ipairs { 5.4, 4.3, 2.9 } do
      picture:oval(0, 0, radius, radius, P.fire[level + 2])
    end
    return picture
  end)
end

-- A lump of coal in a ring of fire, large enough to take a swing at.
function projectiles.ember()
  return flying(12, 6, function(phase)
    local picture = Canvas.new()
    for tongue = 0, 7 do
      local angle = (tongue + phase) * 45
      picture:draw(flame { radius = 7, length = 16, phase = phase, angle = angle }, 0, 0)
    end
    picture:oval(0, 0, 8, 8, P.fire[4])
    picture:oval(0, 0, 6.6, 6.6, P.iron[2])
    for crack = 0, 2 do
      local angle = 2 * math.pi * (crack + phase) / 3
      picture:line(0, 0, 5 * math.cos(angle), 5 * math.sin(angle), P.fire[3])
    end
    return picture
  end)
end

function projectiles.arrow()
  return flying(10, 1, function()
    local picture = Canvas.new():rect(-8, 0, 14, 1, P.wood[5])
    picture:rect(-9, -1, 4, 1, P.red[4]):rect(-9, 1, 4, 1, P.red[3])
    picture:rect(4, -1, 2, 3, P.steel[4]):rect(5, 0, 4, 1, P.steel[5])
    return picture:outlined(P.ink)
  end)
end

function projectiles.snowball()
  return flying(12, 4, function(phase)
    local picture, angle = Canvas.new(), 2 * math.pi * phase
    picture:oval(0, 0, 4, 4, P.snow[3])
    picture:oval(-0.7, -0.7, 3, 3, P.snow[5])
    picture:rect(2 * math.cos(angle) - 0.5, 2 * math.sin(angle) - 0.5, 2, 1, P.snow[2])
    return picture:outlined(P.snow[1])
  end)
end

function projectiles.bolt()
  return flying(20, 4, function(_, index)
    local picture, swell = Canvas.new(), index % 2
    picture:oval(0, 0, 10 + swell, 3.6 - swell * 0.7, P.red[3])
    picture:oval(1, 0, 8, 2.2, P.red[5])
    picture:oval(2, 0, 6, 1.2, P.white)
    return picture:rect(-12 - index, swell * 3 - 2, 3, 1, P.red[4])
  end)
end

return projectiles
