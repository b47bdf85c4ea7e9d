-- Top-down: open the doors, find the keys to the gate, and fell the king behind it.
-- Open assets/maps/dungeon.tmx in Tiled to change the level while you play it.
local mw = require "mobwright"
local controls = require "lib.controls"
local quest = require "lib.quest"
local Adventurer = require "scenes.dungeon.adventurer"
local mobs = require "scenes.dungeon.mobs"

return mw.scene {
  title = "Dungeon",
  rules = mw.rules("rules.top", {
    blocks = { door = { opens_to = "air" }, gate = { opens_to = "air" } },
  }),
  camera = "top",
  controls = controls { "up", "down", "left", "right", "strike" },

  setup = function(world)
    local map = world:load_map("assets/maps/dungeon.tmx", { solid = "ground", mobs = mobs })
    world:set_bounds(table.unpack(map.box))
    quest.hero(world, Adventurer)
  end,

  tick = function(world)
    local hero, keys = quest.hero(world, Adventurer), #world:entities { name = "key" }
    quest.open_ahead(hero, "door")
    if keys == 0 then quest.open_ahead(hero, "gate") end
    if world:finished() then return end
    world:caption(keys > 0 and ("Keys to find: %d"):format(keys) or "Open the gate. Fell the king.")
  end,

  on_death = function(world, mob)
    if mob:name() == "crypt_king" then quest.win(world, "The king has fallen!") end
  end,
}
