local mw = require "mobwright"
local Melee = require "goals.melee"
local NearestTarget = require "goals.nearest_target"
local ShunLight = require "goals.shun_light"
local Stroll = require "goals.stroll"

return mw.mob("shade", {
  size = { 0.6, 1.8 },
  team = "monsters",
  attributes = { max_health = 12, speed = 0.3, attack = 2, follow_range = 32 },
  goals = {
    NearestTarget { priority = 1, team = "players" },
    ShunLight { priority = 2 },
    Melee { priority = 3 },
    Stroll { priority = 7 },
  },
})
