-- The boss. He fights whoever has hurt him most, in three phases that follow his health:
--   "proud"    he strikes and slams;
--   "calling"  he also summons the dead;
--   "raging"   he gives that up, and is quick and venomous, and his slams are wide.
local mw = require "mobwright"
local effects = require "lib.effects"
local threat = require "lib.threat"
local Escape = require "goals.escape"
local Float = require "goals.float"
local LookAtPlayer = require "goals.look_at_player"
local Melee = require "goals.melee"
local NearestTarget = require "goals.nearest_target"
local Slam = require "goals.slam"
local Stroll = require "goals.stroll"
local Summon = require "goals.summon"
local TopThreat = require "goals.top_threat"

local MINIONS = { "mobs.zombie", "mobs.skeleton", "mobs.zombie" }

return mw.mob("barrow_king", {
  size = { 1.4, 2.9 },
  team = "monsters",
  attributes = {
    max_health = 300,
    speed = 0.22,
    attack = 7,
    armor = 8,
    follow_range = 24,
    knockback_resistance = 0.9,
    step_height = 1,
  },
  immune = { "fall", "poison" },
  goals = {
    TopThreat { priority = 1 },
    NearestTarget { priority = 2, team = { "players", "golems" } },
    Escape { priority = 0 },
    Float { priority = 0 },
    Summon { priority = 1, phase = "calling", minions = MINIONS },
    Slam { priority = 2, phase = { "proud", "calling" } },
    Slam { priority = 2, phase = "raging", id = "wide_slam", radius = 4, cooldown = "4s" },
    Melee { priority = 3, persistent = true, interval = 30 },
    Stroll { priority = 7, speed = 0.8 },
    LookAtPlayer { priority = 8, range = 16 },
  },

  on_spawn = function(mob)
    mob:set_phase "proud"
  end,

  on_hurt = function(mob, hit)
    threat.add(mob, hit.source, hit.amount)
    local share = mob:health() / mob:attribute "max_health"
    if share <= 1 / 3 and mob:phase() ~= "raging" then
      mob:set_phase "raging"
      mob:set_lit(true)
      mob:add_modifier("speed", "rage", { multiply = 0.3 })
    elseif share <= 2 / 3 and mob:phase() == "proud" then
      mob:set_phase "calling"
    end
  end,

  on_hit = function(mob, victim, hit)
    if mob:phase() == "raging" and hit.type == "melee" then effects.poison(victim, "5s") end
  end,

  on_death = function(mob)
    mob:set_lit(false)
    for _, minion in ipairs(mob:memory().minions or {}) do
      if minion:alive() then minion:set_health(0) end
    end
  end,
})
