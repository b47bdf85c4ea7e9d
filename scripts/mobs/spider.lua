-- Climbs walls, and pounces.
local mw = require "mobwright"
local Escape = require "goals.escape"
local Float = require "goals.float"
local HurtBy = require "goals.hurt_by"
local Leap = require "goals.leap"
local LookAround = require "goals.look_around"
local LookAtPlayer = require "goals.look_at_player"
local Melee = require "goals.melee"
local NearestTarget = require "goals.nearest_target"
local Stroll = require "goals.stroll"

return mw.mob("spider", {
  size = { 1.4, 0.9 },
  eye_height = 0.65,
  team = "monsters",
  attributes = { max_health = 16, speed = 0.3, attack = 2 },
  climbs = true,
  immune = { "fall", "poison" },
  goals = {
    HurtBy { priority = 1 },
    NearestTarget { priority = 2, team = "players" },
    NearestTarget { priority = 3, id = "golem_target", team = "golems", name = "iron_golem" },
    Escape { priority = 0 },
    Float { priority = 1 },
    Leap { priority = 3 },
    Melee { priority = 4, persistent = true },
    Stroll { priority = 5, speed = 0.8 },
    LookAtPlayer { priority = 6 },
    LookAround { priority = 6 },
  },
})
