-- Walks up to players and iron golems, and hits them. Hurt one and the rest come too.
local mw = require "mobwright"
local Escape = require "goals.escape"
local HurtBy = require "goals.hurt_by"
local LookAround = require "goals.look_around"
local LookAtPlayer = require "goals.look_at_player"
local Melee = require "goals.melee"
local NearestTarget = require "goals.nearest_target"
local Stroll = require "goals.stroll"

return mw.mob("zombie", {
  size = { 0.6, 1.95 },
  eye_height = 1.74,
  team = "monsters",
  attributes = { max_health = 20, speed = 0.23, attack = 3, armor = 2, follow_range = 35 },
  goals = {
    HurtBy { priority = 1, alert = true },
    NearestTarget { priority = 2, team = "players" },
    NearestTarget { priority = 3, id = "golem_target", team = "golems", name = "iron_golem" },
    Escape { priority = 0 },
    Melee { priority = 2 },
    Stroll { priority = 7 },
    LookAtPlayer { priority = 8 },
    LookAround { priority = 8 },
  },
})
