-- Walks up to a player, and blows itself up.
local mw = require "mobwright"
local Escape = require "goals.escape"
local Float = require "goals.float"
local HurtBy = require "goals.hurt_by"
local LookAround = require "goals.look_around"
local LookAtPlayer = require "goals.look_at_player"
local Melee = require "goals.melee"
local NearestTarget = require "goals.nearest_target"
local Stroll = require "goals.stroll"
local Swell = require "goals.swell"

return mw.mob("bomber", {
  size = { 0.6, 1.7 },
  team = "monsters",
  attributes = { max_health = 20, speed = 0.25, attack = 0 },
  goals = {
    NearestTarget { priority = 1, team = "players" },
    HurtBy { priority = 2 },
    Escape { priority = 0 },
    Float { priority = 1 },
    Swell { priority = 2 },
    Melee { priority = 4 },
    Stroll { priority = 5, speed = 0.8 },
    LookAtPlayer { priority = 6 },
    LookAround { priority = 6 },
  },
})
