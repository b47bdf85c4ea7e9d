-- Stealth, from above: find the key, take the crown from the vault, and get back to the hatch.
-- Open assets/maps/heist.tmx in Tiled to change the level. Each path of class "beat" has a guard.
local mw = require "mobwright"
local controls = require "lib.controls"
local quest = require "lib.quest"
local Guard = require "scenes.heist.guard"
local Thief = require "scenes.heist.thief"

local BELL_RADIUS = 400

local ADVICE = "Keep out of the guards' sight.\nThey hear you run, and go to where a pebble falls."

local Crown = quest.pickup("crown", function(thief)
  thief:sound "bell"
  thief:world():noise(thief, BELL_RADIUS, "bell")
end)

---@param world mw.World
---@param won boolean
---@param news string
local function finish(world, won, news)
  local memory, seconds = world:memory(), world:tick() / world:tick_rate()
  local gems, alarms = memory.gem or 0, memory.alarms or 0
  local score = ("%.1f seconds, %d of 3 gems, alarms: %d."):format(seconds, gems, alarms)
  world:caption(("%s\n%s R plays again."):format(news, score))
  world:finish { won = won, seconds = seconds, gems = gems, alarms = alarms }
end

---Shows the objectives in turn, and sees each one met.
---@param world mw.World
local function direct(world)
  local memory, thief = world:memory(), world:hero() --[[@as mw.Entity]]
  local function await(news, test)
    world:caption(news)
    world:wait_until(function()
      return thief:alive() and test()
    end)
  end
  await(ADVICE, function()
    return thief:distance_to(memory.hatch) > 150
  end)
  await("Find the key, in the north-east.", function()
    return memory.key
  end)
  await("Open the vault, north of the hall.", function()
    return quest.open_ahead(thief, "gate")
  end)
  await("Take the crown.", function()
    return memory.crown
  end)
  await("Get back to the hatch!", function()
    return thief:distance_to(memory.hatch) < 20
  end)
  thief:set_invulnerable(true)
  finish(world, true, "The crown is yours!")
end

return mw.scene {
  title = "Heist",
  rules = mw.rules("rules.top", {
    movement = { sprint_modifier = 1.7 },
    hearing = { wall = 2 },
    look = { max_yaw = 4, return_speed = 5 },
    blocks = {
      door = { opens_to = "air" },
      gate = { opens_to = "air", opaque = false, muffles = 0 },
    },
  }),
  camera = "top",
  controls = controls {
    "up",
    "down",
    "left",
    "right",
    { "run", "left shift", "pad:leftshoulder", help = "Run, loudly" },
    { "throw", "mouse:left", "j", "pad:x", help = "Throw a pebble" },
  },

  setup = function(world)
    local things = { crown = Crown, gem = quest.Gem, key = quest.Key }
    local map = world:load_map("assets/maps/heist.tmx", { solid = "ground", mobs = things })
    world:set_bounds(table.unpack(map.box))
    world:memory().hatch = map.named.start
    quest.hero(world, Thief)
    for _, object in ipairs(map.objects) do
      if object.class == "beat" then
        world:spawn(Guard, object.points[1]):memory().beat = object.points
      end
    end
  end,

  run = direct,

  on_death = function(world, mob)
    if mob == world:hero() then finish(world, false, "Caught!") end
  end,
}
