require "tests.lua.library"

return require("mobwright").scene { rules = "rules.side", camera = "side", setup = function() end }
