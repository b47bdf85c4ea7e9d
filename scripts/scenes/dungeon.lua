-- Top-down: open the doors, find the keys to the gate, and fell the king behind it.
-- Open assets/maps/dungeon.tmx in Tiled to change the level while you play it.
local mw = require "mobwright"
local controls = require "lib.controls"
local quest = require "lib.quest"
local Adventurer = require "scenes.dungeon.adventurer"
local mobs = require "scenes.dungeon.mobs"

---Opens both leaves of the door that the hero is about to walk into, if it is of a kind of block.
---@param hero mw.Entity
---@param block string
local function open_ahead(hero, block)
  local world, x, _, z = hero:world(), hero:position()
  local cell, ahead_x, ahead_z = world:cell_size(), hero:facing()
  local column, row = x / cell + ahead_x / 2, z / cell + ahead_z / 2
  if world:block(column, 0, row) ~= block then return end
  for beside = -1, 1 do
    world:open(column + beside, 0, row)
  end
  hero:sound "break"
end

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
    open_ahead(hero, "door")
    if keys == 0 then open_ahead(hero, "gate") end
    if world:finished() then return end
    world:caption(keys > 0 and ("Keys to find: %d"):format(keys) or "Open the gate. Fell the king.")
  end,

  on_death = function(world, mob)
    if mob:name() == "crypt_king" then quest.win(world, "The king has fallen!") end
  end,
}
