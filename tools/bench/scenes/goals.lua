-- Mobs with one stock goal, each beside a dummy, and with whatever that goal needs to have work.
local mw = require "mobwright"
local field = require "lib.field"
local stock = require "lib.stock"
local suspicion = require "lib.suspicion"
local threat = require "lib.threat"
local variants = require "lib.variants"

local SETTINGS = {
  breed = { crowd = 1e9, range = 12, young = "mobs.lamb" },
  follow_owner = { start_at = 2.5 },
  follow_parent = { adults = "players", stop_at = 2 },
  flank = { radius = 2 },
  go_home = { radius = 2 },
  guard = { against = "players" },
  hunt = { prey = "players" },
  sit = { at_will = true },
  swell = { start_at = 4, fuse = 1e9 },
}

---@param world mw.World
---@param kind mw.Mob
---@param x number
---@param z number
local function spawn_pair(world, kind, x, z)
  local mob, dummy = world:spawn(kind, x, 0, z), world:spawn(field.Dummy, x + 3, 0, z)
  local memory = mob:memory()
  memory.owner, memory.meals, memory.home = dummy, 4, { x, 0, z + 4 }
  memory.route = { { x, 0, z + 4 }, { x - 4, 0, z } }
  dummy:memory().holding = "food"
  threat.add(mob, dummy, 1)
  suspicion.raise(mob, 0.5, dummy)
  if kind.name ~= "with_search" then mob:set_target(dummy) end
  mob:hurt(1, dummy)
  dummy:hurt(1, mob)
end

local cases = {}
for _, name in ipairs(stock.goals) do
  local Subject = mw.mob("with_" .. name, {
    size = { 0.6, 1.8 },
    sprite = "zombie",
    team = "monsters",
    attributes = { max_health = 1e9, speed = 0.25, follow_range = 16 },
    actions = { attack = mw.actions.wait(10) },
    goals = { require("goals." .. name)(SETTINGS[name] or {}) },
  })
  cases[name] = {
    setup = function(world, size)
      field.lay(world, math.ceil(size / 2), 10, function(x, z)
        spawn_pair(world, Subject, x, z)
      end)
    end,
  }
end

return variants("melee", cases)
