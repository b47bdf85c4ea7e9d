-- Pelts monsters with snowballs, which holds them off and draws them on.
local mw = require "mobwright"
local Escape = require "goals.escape"
local GoHome = require "goals.go_home"
local LookAround = require "goals.look_around"
local LookAtPlayer = require "goals.look_at_player"
local NearestTarget = require "goals.nearest_target"
local Ranged = require "goals.ranged"
local Stroll = require "goals.stroll"

return mw.mob("snow_golem", {
  size = { 0.7, 1.9 },
  eye_height = 1.7,
  team = "golems",
  attributes = { max_health = 4, speed = 0.2 },
  immune = { "fall" },
  hurt_by = { water = 1 },
  goals = {
    NearestTarget { priority = 1, team = "monsters" },
    Escape { priority = 0 },
    Ranged { priority = 1, speed = 1.25 },
    GoHome { priority = 2, radius = 5 },
    Stroll { priority = 2 },
    LookAtPlayer { priority = 3, range = 6 },
    LookAround { priority = 4 },
  },
})
