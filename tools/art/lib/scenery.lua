-- What the backgrounds share: layers that tile, skies, skylines and clouds.

local Canvas = require "lib.canvas"
local noise = require "lib.noise"
local palette = require "lib.palette"
local sheet = require "lib.sheet"

local scenery = { WIDTH = 640, HEIGHT = 270 }

--- A background. Each layer is painted on a canvas that wraps, so it cannot fail to tile.
---@param layers table<"far"|"mid"|"near", fun(picture: art.Canvas)>
---@return art.Sheet
function scenery.sheet(layers)
  local clips = { anchor = "corner", width = scenery.WIDTH, height = scenery.HEIGHT }
  for index, name in ipairs { "far", "mid", "near" } do
    clips[index] = sheet.clip(name, 10, 1, function()
      local picture = Canvas.new(scenery.WIDTH)
      layers[name](picture)
      return Canvas.new():rect(0, 0, scenery.WIDTH, scenery.HEIGHT, function(x, y)
        return picture:get(x, y)
      end)
    end)
  end
  return clips
end

--- Paints the whole width, from one row down to the bottom.
---@param picture art.Canvas
---@param top integer
---@param paint art.Paint
function scenery.flood(picture, top, paint)
  picture:rect(0, top, scenery.WIDTH, scenery.HEIGHT - top, paint)
end

--- Bands of colour from the top of the picture down to a row, with dithered seams.
---@param colours art.Colour[]
---@param bottom integer
---@return art.Paint
function scenery.gradient(colours, bottom)
  return function(x, y)
    local place = math.min(1, y / bottom) * (#colours - 1)
    local step = math.floor(place * 3 + (x + y) % 2 * 0.3) / 3
    local index = math.floor(step) + 1
    return palette.mix(colours[index], colours[index + 1] or colours[index], step % 1)
  end
end

--- Smooth noise in [0, 1) that tiles with the layers.
---@param x number
---@param y number
---@param waves integer How many features fit across a layer.
---@param seed integer
---@return number
function scenery.noise(x, y, waves, seed)
  return noise.smooth(x * waves / scenery.WIDTH, y * waves / scenery.WIDTH, waves, seed)
end

--- A heap of billows on a flat base.
---@param picture art.Canvas
---@param x integer The middle of its base.
---@param y integer
---@param size number Half of its width.
---@param shades art.Colour[] From the darkest, underneath, to the lightest.
---@param height? number As a part of its size; by default 0.5.
function scenery.billows(picture, x, y, size, shades, height)
  for layer, colour in ipairs(shades) do
    for billow = -3, 3 do
      local radius = size * (0.36 - 0.055 * math.abs(billow) + 0.1 * noise.hash(billow, x))
      local rise = radius * (height or 0.5) + (layer - 1) * radius * 0.28
      radius = radius * (1 - 0.2 * (layer - 1))
      picture:oval(
        x + billow * size * 0.27 - layer,
        y - rise,
        radius * 1.15,
        radius,
        function(_, row)
          return row < y and colour or nil
        end
      )
    end
  end
end

return scenery
