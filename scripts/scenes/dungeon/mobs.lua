-- The dungeon's mobs, by the class that their objects have in its map. Lengths are in pixels.
local mw = require "mobwright"
local Bow = require "goals.bow"
local Escape = require "goals.escape"
local HurtBy = require "goals.hurt_by"
local Melee = require "goals.melee"
local NearestTarget = require "goals.nearest_target"
local Slam = require "goals.slam"
local Stroll = require "goals.stroll"
local Summon = require "goals.summon"
local Swell = require "goals.swell"
local quest = require "lib.quest"

local mobs = { key = quest.Key, potion = quest.Potion }

-- The stock arrow would cross a room too fast to dodge.
local Dart = mw.projectile("dart", {
  sprite = "arrow",
  speed = 4,
  on_hit = function(shot, victim)
    if victim:team() == "players" then victim:hurt(10, shot) end
  end,
})

mobs.ghoul = mw.mob("ghoul", {
  size = { 18, 44 },
  sprite = "zombie",
  team = "undead",
  attributes = { max_health = 30, speed = 0.9, attack = 8, follow_range = 200 },
  goals = {
    HurtBy { priority = 1, alert = true },
    NearestTarget { priority = 2, team = "players", patience = 180 },
    Escape { priority = 0 },
    Melee { priority = 1, interval = 60 },
    Stroll { priority = 2, radius = 64, speed = 0.5 },
  },
})

mobs.bowman = mw.mob("bowman", {
  size = { 18, 44 },
  sprite = "skeleton",
  team = "undead",
  attributes = { max_health = 20, speed = 1 },
  goals = {
    NearestTarget { team = "players", patience = 180 },
    Escape { priority = 0 },
    Bow { priority = 1, range = 180, draw = 40, rest = 70, projectile = Dart },
  },
})

mobs.keg = mw.mob("keg", {
  size = { 18, 40 },
  sprite = "bomber",
  team = "undead",
  attributes = { max_health = 20, speed = 1.4, attack = 0 },
  goals = {
    NearestTarget { team = "players", patience = 180 },
    Escape { priority = 0 },
    Swell { priority = 1, start_at = 48, escape_at = 110, fuse = 60, power = 1.5 },
    Melee { priority = 2 },
  },
})

mobs.crypt_king = mw.mob("crypt_king", {
  size = { 28, 72 },
  sprite = "barrow_king",
  team = "undead",
  attributes = { max_health = 160, speed = 0.8, attack = 10, knockback_resistance = 0.8 },
  goals = {
    NearestTarget { team = "players", patience = 180 },
    Escape { priority = 0 },
    Summon { priority = 1, minions = { mobs.ghoul }, most = 2, radius = 64 },
    Slam { priority = 2, radius = 52, warning = "1s", damage = 25, cooldown = "3s" },
    Melee { priority = 3, interval = 90, margin = 0 },
  },
  on_death = function(king)
    for _, minion in ipairs(king:memory().minions or {}) do
      if minion:alive() then minion:set_health(0) end
    end
  end,
})

return mobs
