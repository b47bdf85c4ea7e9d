-- Walks its rounds, avenges the peaceful, and throws monsters in the air.
local mw = require "mobwright"
local Defend = require "goals.defend"
local Escape = require "goals.escape"
local GoHome = require "goals.go_home"
local Guard = require "goals.guard"
local HurtBy = require "goals.hurt_by"
local LookAround = require "goals.look_around"
local LookAtPlayer = require "goals.look_at_player"
local Melee = require "goals.melee"
local NearestTarget = require "goals.nearest_target"
local Patrol = require "goals.patrol"
local Stroll = require "goals.stroll"

---@param _ mw.Entity
---@param monster mw.Entity
---@return boolean
local function is_safe_to_hit(_, monster)
  return monster:name() ~= "bomber"
end

---@param mob mw.Entity
---@return mw.AttackOptions
local function uppercut(mob)
  local attack = mob:attribute "attack"
  return { damage = attack / 2 + math.floor(attack * mob:random()), lift = 0.4 }
end

return mw.mob("iron_golem", {
  size = { 1.4, 2.7 },
  team = "golems",
  attributes = {
    max_health = 100,
    speed = 0.25,
    attack = 15,
    knockback_resistance = 1,
    step_height = 1,
  },
  immune = { "fall" },
  costs = { water = false },
  goals = {
    Defend { priority = 1, wards = { team = { "players", "animals", "golems" } }, range = 10 },
    HurtBy { priority = 2 },
    NearestTarget { priority = 3, team = "monsters", accept = is_safe_to_hit },
    Guard { priority = 4, accept = is_safe_to_hit },
    Escape { priority = 0 },
    Melee { priority = 1, persistent = true, blow = uppercut },
    GoHome { priority = 2, speed = 0.6 },
    Patrol { priority = 3, speed = 0.6 },
    Stroll { priority = 4, speed = 0.6 },
    LookAtPlayer { priority = 7, range = 6 },
    LookAround { priority = 8 },
  },
})
