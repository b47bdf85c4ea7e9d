-- Packs clips into a sheet, one clip to a row, described as Aseprite describes its exports.

local Canvas = require "lib.canvas"
local output = require "lib.output"

---@class art.Clip
---@field name string
---@field fps number
---@field frames art.Canvas[]

--- Where the origin of each picture lies in its frame.
---@alias art.Anchor "feet"|"centre"|"corner"

---@class art.Sheet
---@field [integer] art.Clip
---@field anchor art.Anchor
---@field width? integer The frame's size; by default the smallest that holds every picture.
---@field height? integer

local sheet = {}

--- A clip whose frames come from a function.
---@param name string
---@param fps number
---@param count integer
---@param draw fun(phase: number, index: integer): art.Canvas Phase runs from 0 to just short of 1.
---@return art.Clip
function sheet.clip(name, fps, count, draw)
  local frames = {}
  for index = 1, count do
    frames[index] = draw((index - 1) / count, index)
  end
  return { name = name, fps = fps, frames = frames }
end

---@param clips art.Sheet
---@return integer width, integer height, integer origin_x, integer origin_y
local function frame_of(clips)
  local reach_x, reach_y = 0, 0
  for _, clip in ipairs(clips) do
    for _, picture in ipairs(clip.frames) do
      reach_x = math.max(reach_x, -picture.left, picture.right + 1)
      reach_y = math.max(reach_y, -picture.top, picture.bottom + 1)
    end
  end
  if clips.anchor == "corner" then return clips.width or reach_x, clips.height or reach_y, 0, 0 end
  local width = clips.width or (2 * reach_x)
  local height = clips.height or (clips.anchor == "feet" and reach_y or 2 * reach_y)
  return width,
    height,
    math.floor(width / 2),
    clips.anchor == "feet" and height or math.floor(height / 2)
end

--- Rounds the running total, so that the error never adds up along a clip.
---@param index integer
---@param fps number
---@return integer milliseconds
local function duration(index, fps)
  return math.floor(index * 1000 / fps + 0.5) - math.floor((index - 1) * 1000 / fps + 0.5)
end

--- Writes PATH.png and PATH.json. A picture that overflows its frame is an error.
---@param path string
---@param clips art.Sheet
function sheet.write(path, clips)
  local name = path:match "[^/]+$"
  local w, h, origin_x, origin_y = frame_of(clips)
  local image, frames, tags, columns = Canvas.new(), {}, {}, 0
  for row, clip in ipairs(clips) do
    local last = #frames + #clip.frames - 1
    tags[row] = { name = clip.name, from = #frames, to = last, direction = "forward" }
    columns = math.max(columns, #clip.frames)
    for column, picture in ipairs(clip.frames) do
      local fits = origin_x + picture.left >= 0 and origin_x + picture.right < w
      if not (fits and origin_y + picture.top >= 0 and origin_y + picture.bottom < h) then
        error(("%s: frame %d of %s overflows %dx%d"):format(path, column, clip.name, w, h), 0)
      end
      local x, y = (column - 1) * w, (row - 1) * h
      image:draw(picture, x + origin_x, y + origin_y)
      frames[#frames + 1] = {
        filename = ("%s %d"):format(name, #frames),
        frame = { x = x, y = y, w = w, h = h },
        rotated = false,
        trimmed = false,
        spriteSourceSize = { x = 0, y = 0, w = w, h = h },
        sourceSize = { w = w, h = h },
        duration = duration(column, clip.fps),
      }
    end
  end
  local size = { w = columns * w, h = #clips * h }
  output.png(path .. ".png", image, size.w, size.h)
  output.json(path .. ".json", {
    frames = frames,
    meta = {
      image = name .. ".png",
      format = "RGBA8888",
      size = size,
      scale = "1",
      frameTags = tags,
    },
  })
end

return sheet
