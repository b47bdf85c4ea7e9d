-- The benchmark of navigation: zombies hunt a runner through a walled town that is laid out as a
-- maze. With `sealed`, the runner is shut in a yard. With `edits`, a block changes every tick.
-- docs/navigation.md describes the workload.
local mw = require "mobwright"
local Hunt = require "scenes.horde.hunt"
local Run = require "scenes.horde.run"
local town = require "scenes.horde.town"

local Zombie = mw.mob("zombie", {
  size = { 0.6, 1.95 },
  team = "monsters",
  attributes = { speed = 0.23, attack = 3 },
  goals = { Hunt },
})

local Runner = mw.mob("runner", {
  size = { 0.6, 1.8 },
  sprite = "player",
  team = "players",
  pushable = false,
  attributes = { max_health = 1e9, speed = 0.31, knockback_resistance = 1 },
  goals = { Run },
})

return mw.scene {
  title = "Horde",
  rules = mw.rules("rules.voxel", { push = { passes = 1 } }),
  params = { mobs = 1000, sealed = false, edits = false },

  setup = function(world, params)
    town.build(world, params.sealed)
    local runner = world:spawn(Runner, town.MIDDLE, 0, town.MIDDLE)
    world:memory().runner = runner
    for _ = 1, params.mobs do
      world:spawn(Zombie, town.random_street(world)):set_target(runner)
    end
  end,

  -- Sets a block in a street, and takes it away again.
  tick = function(world, params)
    if not params.edits then return end
    local memory = world:memory()
    local cell = memory.obstacle or { town.random_street(world) }
    world:set_block(cell[1], 1, cell[3], memory.obstacle and "air" or "dirt")
    memory.obstacle = not memory.obstacle and cell or nil
  end,
}
