-- The benchmark of navigation: zombies hunt a runner through a walled town that is laid out as a
-- maze. With `sealed`, the runner is shut in a yard. docs/navigation.md describes the workload.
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
  params = { mobs = 1000, sealed = false },

  setup = function(world, params)
    town.build(world, params.sealed)
    local runner = world:spawn(Runner, town.MIDDLE, 0, town.MIDDLE)
    world:memory().runner = runner
    for _ = 1, params.mobs do
      world:spawn(Zombie, town.random_street(world)):set_target(runner)
    end
  end,
}
