-- A picture without edges: x runs right, y runs down, and unset pixels are transparent.

local palette = require "lib.palette"

--- One colour, or a function that gives each pixel's (nil leaves the pixel alone).
---@alias art.Paint art.Colour|fun(x: integer, y: integer): art.Colour?

---@class art.Canvas
---@field left integer The bounds of what has been drawn, inclusive.
---@field top integer
---@field right integer
---@field bottom integer
---@field private rows table<integer, table<integer, art.Colour>>
---@field private period? integer
local Canvas = {}
Canvas.__index = Canvas

local FAR = 1000000

---@param period? integer Wrap x at this width, so that the picture tiles.
---@return art.Canvas
function Canvas.new(period)
  local canvas = { rows = {}, period = period, left = FAR, top = FAR, right = -FAR, bottom = -FAR }
  return setmetatable(canvas, Canvas)
end

--- A picture written as rows of `palette.letters`, divided by white space.
---@param text string
---@return art.Canvas
function Canvas.parse(text)
  local canvas, y = Canvas.new(), 0
  for row in text:gmatch "%S+" do
    for x = 1, #row do
      canvas:set(x - 1, y, palette.letters[row:sub(x, x)])
    end
    y = y + 1
  end
  return canvas
end

---@param x integer
---@param y integer
---@return art.Colour?
function Canvas:get(x, y)
  local row = self.rows[y]
  return row and row[self.period and x % self.period or x]
end

---@param x number
---@param y number
---@param paint art.Paint?
function Canvas:set(x, y, paint)
  x, y = math.floor(x), math.floor(y)
  if type(paint) == "function" then paint = paint(x, y) end
  if not paint then return end
  if self.period then x = x % self.period end
  self.rows[y] = self.rows[y] or {}
  self.rows[y][x] = paint
  self.left, self.right = math.min(self.left, x), math.max(self.right, x)
  self.top, self.bottom = math.min(self.top, y), math.max(self.bottom, y)
end

---@param x number
---@param y number
---@param width number
---@param height number
---@param paint art.Paint
---@return art.Canvas self
function Canvas:rect(x, y, width, height, paint)
  for row = y, y + height - 1 do
    for column = x, x + width - 1 do
      self:set(column, row, paint)
    end
  end
  return self
end

---@param x number The centre.
---@param y number
---@param radius_x number
---@param radius_y number
---@param paint art.Paint
function Canvas:oval(x, y, radius_x, radius_y, paint)
  for row = math.floor(y - radius_y), math.ceil(y + radius_y) do
    for column = math.floor(x - radius_x), math.ceil(x + radius_x) do
      local u, v = (column + 0.5 - x) / radius_x, (row + 0.5 - y) / radius_y
      if u * u + v * v < 1 then self:set(column, row, paint) end
    end
  end
end

---@param x0 number
---@param y0 number
---@param x1 number
---@param y1 number
---@param paint art.Paint
function Canvas:line(x0, y0, x1, y1, paint)
  local steps = math.max(1, math.ceil(math.max(math.abs(x1 - x0), math.abs(y1 - y0))))
  for step = 0, steps do
    self:set(x0 + (x1 - x0) * step / steps + 0.5, y0 + (y1 - y0) * step / steps + 0.5, paint)
  end
end

--- Visits every set pixel, in reading order.
---@param visit fun(x: integer, y: integer, colour: art.Colour)
function Canvas:each(visit)
  for y = self.top, self.bottom do
    for x = self.left, self.right do
      local colour = self:get(x, y)
      if colour then visit(x, y, colour) end
    end
  end
end

--- Draws another picture with its origin at x, y.
---@param picture art.Canvas
---@param x number
---@param y number
---@return art.Canvas self
function Canvas:draw(picture, x, y)
  picture:each(function(u, v, colour)
    self:set(x + u, y + v, colour)
  end)
  return self
end

--- A copy with a line one pixel wide around it.
---@param line art.Colour|fun(x: integer, y: integer): art.Colour Given the pixel that it borders.
---@return art.Canvas
function Canvas:outlined(line)
  local result = Canvas.new(self.period)
  self:each(function(x, y)
    local colour = type(line) == "function" and line(x, y) or line --[[@as art.Colour]]
    result:rect(x - 1, y, 3, 1, colour):rect(x, y - 1, 1, 3, colour)
  end)
  return result:draw(self, 0, 0)
end

return Canvas
