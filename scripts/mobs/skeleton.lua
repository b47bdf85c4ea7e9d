-- An archer that keeps its distance, and is afraid of wolves.
local mw = require "mobwright"
local Avoid = require "goals.avoid"
local Bow = require "goals.bow"
local Escape = require "goals.escape"
local HurtBy = require "goals.hurt_by"
local LookAround = require "goals.look_around"
local LookAtPlayer = require "goals.look_at_player"
local NearestTarget = require "goals.nearest_target"
local Stroll = require "goals.stroll"

return mw.mob("skeleton", {
  size = { 0.6, 1.99 },
  eye_height = 1.74,
  team = "monsters",
  attributes = { max_health = 20, speed = 0.25, attack = 2 },
  goals = {
    HurtBy { priority = 1 },
    NearestTarget { priority = 2, team = "players" },
    NearestTarget { priority = 3, id = "golem_target", team = "golems", name = "iron_golem" },
    Escape { priority = 0 },
    Avoid { priority = 3, from = { name = "wolf" } },
    Bow { priority = 4 },
    Stroll { priority = 5 },
    LookAtPlayer { priority = 6 },
    LookAround { priority = 6 },
  },
})
