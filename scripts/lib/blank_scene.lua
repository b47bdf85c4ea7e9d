-- A scene with the voxel rules and nothing in it, for a host that brings its own terrain and mobs.
-- It has no void, since the host's caves may lie at any depth.
local mw = require "mobwright"

return mw.scene { rules = mw.rules("rules.voxel", { movement = { void_depth = 1e9 } }) }
