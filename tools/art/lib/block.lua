-- Draws an isometric block from the textures of its top and its sides.

local Canvas = require "lib.canvas"
local palette = require "lib.palette"
local sheet = require "lib.sheet"

--- Gives a ramp and a level relative to the face's own. On the top, u runs down-right and v
--- down-left; on a side, u runs right and v down. All run from 0 to 24. No ramp leaves it clear.
---@alias art.Texture fun(u: number, v: number, frame: integer): art.Ramp?, number

---@class art.Block
---@field top art.Texture
---@field side? art.Texture By default the same as the top.
---@field height? number In blocks; by default 1.
---@field frames? integer By default 4.
---@field fps? number Makes the frames a `flow` in place of `variants`.
---@field decorate? fun(picture: art.Canvas, frame: integer) The floor's centre is at 0, -12.

local block = { SIZE = 24 }

local SIZE = block.SIZE
local TOP, LEFT, RIGHT = 3.5, 3, 2

--- Where a pixel falls on a diamond whose upper corner is at 0, 0.
---@return number? u, number? v
local function on_diamond(x, y)
  local u, v = y + 0.5 + (x + 0.5) / 2, y + 0.5 - (x + 0.5) / 2
  if u >= 0 and u < SIZE and v >= 0 and v < SIZE then return u, v end
end

---@param subject art.Block
local function draw(subject, frame)
  local rise = math.floor(SIZE * (subject.height or 1))
  local function shade(texture, u, v, level)
    local ramp, shift = texture(u, v, frame)
    return ramp and palette.shade(ramp, (ramp.glows and level / 2 + 1.25 or level) + shift)
  end
  return Canvas.new():rect(-SIZE, -SIZE - rise, 2 * SIZE, SIZE + rise, function(x, y)
    local u, v = on_diamond(x, y + SIZE + rise)
    if u and v then return shade(subject.top, u, v, TOP) end
    local down = math.floor(y + 0.5 + rise + math.abs(x + 0.5) / 2)
    if down >= 0 and down < rise then
      return shade(subject.side or subject.top, x % SIZE, down, x < 0 and LEFT or RIGHT)
    end
  end)
end

---@param subject art.Block
---@return art.Sheet
function block.sheet(subject)
  local name = subject.fps and "flow" or "variants"
  local clip = sheet.clip(name, subject.fps or 10, subject.frames or 4, function(_, frame)
    local picture = draw(subject, frame)
    if subject.decorate then subject.decorate(picture, frame) end
    return picture
  end)
  return {
    clip,
    anchor = "feet",
    width = 2 * SIZE,
    height = math.floor(SIZE * (1 + (subject.height or 1))),
  }
end

return block
