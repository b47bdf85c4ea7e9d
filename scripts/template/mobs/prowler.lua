-- A beast that hunts players. Pounce is this project's goal, and the others are stock ones.
local mw = require "mobwright"
local Melee = require "goals.melee"
local NearestTarget = require "goals.nearest_target"
local Pounce = require "goals.pounce"
local Stroll = require "goals.stroll"

return mw.mob("prowler", {
  size = { 0.6, 0.85 },
  sprite = "wolf",
  team = "monsters",
  attributes = { max_health = 12, speed = 0.25, attack = 2, follow_range = 20 },
  goals = { -- Where two want the same flag, the lower priority number wins.
    NearestTarget { priority = 1, team = "players" },
    Pounce { priority = 2 },
    Melee { priority = 3 },
    Stroll { priority = 4 },
  },
})
