-- The hero's mallet, waiting to be picked up.

local Canvas = require "lib.canvas"
local figure = require "lib.figure"
local props = require "lib.props"

local GLINTS = { "w", ".w. www .w.", "..Y.. ..w.. YwwwY ..w.. ..Y..", ".w. www .w." }

local function model(ground, pose)
  props.mallet(ground:child({ -7, 8 + pose.lift, 0 }, 62))
  local glint = GLINTS[math.floor(pose.phase * 8) + 1]
  if glint then
    local picture = Canvas.parse(glint)
    ground:billboard(picture, { 14 - picture.right / 2, 32 + picture.bottom / 2, 8 })
  end
end

local BOB = figure.cycle(8, 8, function(sin)
  return { lift = 1.6 * sin }
end)

return figure.side { model = model, clips = { { "idle", BOB } } }
