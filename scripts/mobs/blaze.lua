local mw = require "mobwright"
local BlazeAttack = require "goals.blaze_attack"
local Escape = require "goals.escape"
local GoHome = require "goals.go_home"
local HurtBy = require "goals.hurt_by"
local LookAround = require "goals.look_around"
local LookAtPlayer = require "goals.look_at_player"
local NearestTarget = require "goals.nearest_target"
local Stroll = require "goals.stroll"

return mw.mob("blaze", {
  size = { 0.6, 1.8 },
  team = "monsters",
  attributes = { max_health = 20, speed = 0.23, attack = 6, follow_range = 48 },
  hovers = true,
  immune = { "fire", "burning", "fall" },
  hurt_by = { water = 1 },
  goals = {
    HurtBy { priority = 1, alert = true },
    NearestTarget { priority = 2, team = "players" },
    Escape { priority = 0 },
    BlazeAttack { priority = 4, minds_allies = true },
    GoHome { priority = 5 },
    Stroll { priority = 7 },
    LookAtPlayer { priority = 8 },
    LookAround { priority = 8 },
  },
})
