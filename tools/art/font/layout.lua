-- Lays the font out by code point, and builds the accented letters from the plain ones.

local Canvas = require "lib.canvas"
local palette = require "lib.palette"

local CELL_WIDTH, CELL_HEIGHT, COLUMNS = 6, 10, 16
local BLANK = "....."

-- A mark's two rows, the letters that take it, and what they become.
local ACCENTS = {
  { ".#...", "..#..", "AEIOUaeiou", "ÀÈÌÒÙàèìòù" },
  { "...#.", "..#..", "AEIOUYaeiouy", "ÁÉÍÓÚÝáéíóúý" },
  { "..#..", ".#.#.", "AEIOUaeiou", "ÂÊÎÔÛâêîôû" },
  { ".##.#", "#..#.", "ANOano", "ÃÑÕãñõ" },
  { ".#.#.", BLANK, "AEIOUaeiouy", "ÄËÏÖÜäëïöüÿ" },
  { ".###.", ".#.#.", "Aa", "Åå" },
}

--- Each character's ten rows.
---@return table<string, string[]>
local function read_glyphs()
  local glyphs = {}
  for band in (require "font.glyphs" .. "\n"):gmatch "(.-\n)\n" do
    local heading, pixels = band:match "(.-)\n(.*)"
    local column = 1
    for name in heading:gmatch "[^ ]+" do
      local rows = { BLANK }
      for line in pixels:gmatch "[^\n]+" do
        table.insert(rows, line:sub(column, column + 4))
      end
      glyphs[name == "SHY" and "\u{ad}" or name] = rows
      column = column + CELL_WIDTH
    end
  end
  return glyphs
end

---@param glyphs table<string, string[]>
local function add_accents(glyphs)
  for _, accent in ipairs(ACCENTS) do
    for index, code in ipairs { utf8.codepoint(accent[4], 1, -1) } do
      local letter = accent[3]:sub(index, index)
      local rows = { table.unpack(glyphs[letter]) }
      -- A capital gives up its second row to make room for the mark.
      if letter:match "%u" then rows[3] = rows[2] end
      rows[1], rows[2] = accent[1], accent[2]
      glyphs[utf8.char(code)] = rows
    end
  end
  for letter, marked in pairs { C = "Ç", c = "ç" } do
    glyphs[marked] = table.move(glyphs["¸"], 9, 10, 9, { table.unpack(glyphs[letter]) })
  end
end

local GLYPHS = read_glyphs()
add_accents(GLYPHS)

local font = {}

--- A line of text, with its origin at the top left.
---@param text string
---@param colour art.Colour
---@return art.Canvas
function font.text(text, colour)
  local picture = Canvas.new()
  for index, code in ipairs { utf8.codepoint(text, 1, -1) } do
    for y, row in ipairs(GLYPHS[utf8.char(code)] or {}) do
      for x in row:gmatch "()#" do
        picture:set((index - 1) * CELL_WIDTH + x - 1, y - 1, colour)
      end
    end
  end
  return picture
end

--- Every character, in the cell of its code point.
---@return art.Canvas, integer width, integer height
function font.grid()
  local picture = Canvas.new()
  for code = 0, COLUMNS * COLUMNS - 1 do
    local x, y = code % COLUMNS * CELL_WIDTH, math.floor(code / COLUMNS) * CELL_HEIGHT
    picture:draw(font.text(utf8.char(code), palette.white), x, y)
  end
  return picture, COLUMNS * CELL_WIDTH, COLUMNS * CELL_HEIGHT
end

return font
