-- A scene with the voxel rules and nothing in it, for a host that brings its own terrain and mobs.
local mw = require "mobwright"

return mw.scene { rules = require "rules.voxel" }
