-- The whole bestiary in one valley. Sheep graze, wolves hunt them, raiders come down from the
-- barrow, and golems keep the peace. The player can spawn any mob, and build.
local mw = require "mobwright"
local controls = require "lib.controls"
local hands = require "scenes.village.hands"
local land = require "scenes.village.land"
local life = require "scenes.village.life"

return mw.scene {
  title = "Village",
  rules = require "rules.voxel",
  controls = controls {
    "up",
    "down",
    "left",
    "right",
    "jump",
    "sprint",
    "descend",
    "strike",
    { "previous", "q", help = "Pick the previous mob or block" },
    { "next", "e", "pad:y", help = "Pick the next mob or block" },
    { "place", "mouse:right", "k", "pad:b", help = "Spawn or place it" },
    { "break", "x", "mouse:middle", "pad:rightshoulder", help = "Break a block" },
    { "door", "v", "pad:rightstick", help = "Open or shut a door" },
    { "feed", "f", "pad:lefttrigger+", help = "Hold out food, for sheep and wolves" },
    { "whistle", "g", "pad:righttrigger+", help = "Have your wolves sit, or get up" },
  },
  params = {
    raid_every = 20, -- Seconds. With 0 there are no raids.
    creative = false, -- The player cannot be hurt, and so is left alone.
  },

  setup = function(world, params)
    for _, team in ipairs { "animals", "golems", "wolves", "villagers" } do
      world:set_relation("players", team, "neutral")
    end
    land.build(world)
    life.begin(world, params)
    hands.begin(world)
  end,

  tick = function(world, params)
    life.tick(world, params)
    hands.tick(world)
  end,
}
