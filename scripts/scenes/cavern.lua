-- A platformer: gather the gems, by slopes, ledges, ladders and a lift, and climb to the way out.
-- Open assets/maps/cavern.tmx in Tiled to change the level while you play it.
local mw = require "mobwright"
local controls = require "lib.controls"
local quest = require "lib.quest"
local Hero = require "mobs.hero"
local mobs = require "scenes.cavern.mobs"

return mw.scene {
  title = "Cavern",
  rules = mw.rules("rules.side", {
    attributes = { step_height = { default = 12 } },
    blocks = { lava = { height = 0.5, solid = false, damage = 1000, cost = false } },
  }),
  camera = "side",
  background = "cavern",
  controls = controls {
    "left",
    "right",
    { "up", "w", "up", "pad:lefty-", "pad:dpup", help = "Climb up" },
    { "down", "s", "down", "pad:lefty+", "pad:dpdown", help = "Climb down; with jump, drop" },
    "jump",
    "strike",
  },

  setup = function(world)
    -- The map's lowest two rows are underground.
    local map = world:load_map("assets/maps/cavern.tmx", { y = -2, solid = "ground", mobs = mobs })
    world:set_bounds(table.unpack(map.box))
    world:memory().exit = map.named.exit.box
    quest.hero(world, Hero)
  end,

  tick = function(world)
    local hero = quest.hero(world, Hero)
    if world:finished() then return end
    local left = #world:entities { name = "gem" }
    world:caption(left > 0 and ("Gems to find: %d"):format(left) or "Now find the way out")
    local x1, y1, z1, x2, y2, z2 = table.unpack(world:memory().exit)
    if left == 0 and world:in_box(x1, y1, z1, x2, y2, z2, "players")[1] == hero then
      quest.win(world, "Out, with every gem!")
    end
  end,
}
