-- The cavern's mobs, by the class that their objects have in its map. Lengths are in pixels.
local mw = require "mobwright"
local Escape = require "goals.escape"
local GoHome = require "goals.go_home"
local Leap = require "goals.leap"
local Melee = require "goals.melee"
local NearestTarget = require "goals.nearest_target"
local Stroll = require "goals.stroll"
local quest = require "lib.quest"
local act = mw.actions

local mobs = { gem = quest.Gem, potion = quest.Potion }

---@param mob mw.Entity
local function settle(mob)
  mob:memory().home = { mob:position() }
end

mobs.cave_spider = mw.mob("cave_spider", {
  size = { 22, 24 },
  sprite = "spider",
  team = "vermin",
  attributes = { max_health = 30, speed = 1.3, attack = 10, follow_range = 150 },
  goals = {
    NearestTarget { team = "players" },
    Escape { priority = 0 },
    Leap { priority = 1, forward = 9, up = 5, cooldown = "2s" },
    Melee { priority = 2, interval = 70, margin = 0 },
    GoHome { priority = 3, radius = 96, speed = 0.6 },
    Stroll { priority = 4, radius = 64, vertical = 16, speed = 0.6 },
  },
  on_spawn = settle,
})

mobs.bat = mw.mob("bat", {
  size = { 18, 22 },
  team = "vermin",
  flies = true,
  attributes = { max_health = 10, speed = 1.2, attack = 5, follow_range = 170 },
  goals = {
    NearestTarget { team = "players" },
    Escape { priority = 0 },
    Melee { priority = 1, interval = 70 },
    GoHome { priority = 2, radius = 64 },
    Stroll { priority = 3, radius = 48, vertical = 32, speed = 0.5 },
  },
  on_spawn = settle,
})

---Waits, and then moves up or down by the property `rise` of the lift's object.
---@param way 1|-1
---@return mw.Action
local function trip(way)
  return act.sequence {
    act.wait "1s",
    act.move("2s", function(memory, lift)
      local _, y = lift:position()
      return 0, memory.home[2] + (way > 0 and memory.rise or 0) - y, 0
    end),
  }
end

mobs.lift = mw.mob("lift", {
  size = { 64, 12 },
  solid = true,
  flies = true,
  actions = { shuttle = act.loop(act.sequence { trip(1), trip(-1) }) },
  on_spawn = function(lift)
    settle(lift)
    lift:set_invulnerable(true)
    lift:run "shuttle"
  end,
})

return mobs
