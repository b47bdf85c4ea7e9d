-- Grazes, breeds, follows food, and runs from wolves.
local mw = require "mobwright"
local Avoid = require "goals.avoid"
local Breed = require "goals.breed"
local Escape = require "goals.escape"
local Float = require "goals.float"
local GoHome = require "goals.go_home"
local Graze = require "goals.graze"
local LookAround = require "goals.look_around"
local LookAtPlayer = require "goals.look_at_player"
local Panic = require "goals.panic"
local Stroll = require "goals.stroll"
local Tempt = require "goals.tempt"

return mw.mob("sheep", {
  size = { 0.9, 1.3 },
  eye_height = 1.235,
  team = "animals",
  attributes = { max_health = 8, speed = 0.23 },
  goals = {
    Escape { priority = 0 },
    Float { priority = 0 },
    Panic { priority = 1 },
    Avoid { priority = 1.5, from = "wolves", range = 4, radius = 8 },
    Breed { priority = 2 },
    Tempt { priority = 3, speed = 1.1 },
    Graze { priority = 5 },
    GoHome { priority = 5.5, radius = 9 },
    Stroll { priority = 6 },
    LookAtPlayer { priority = 7, range = 6 },
    LookAround { priority = 8 },
  },
})
