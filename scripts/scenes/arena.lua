-- A walled court with cover. Fight the blaze, and edit goals/blaze_attack.lua while you do.
local mw = require "mobwright"
local controls = require "lib.controls"
local Blaze = require "mobs.blaze"
local Player = require "mobs.player"
local Zombie = require "mobs.zombie"

local EDGE, PAUSE = 11, 59 -- The pause is in ticks, after the one in which a side falls.
local PILLARS = { { -4, -4 }, { 4, -5 }, { -5, 4 }, { 2, 5 } }

---@param world mw.World
local function build(world)
  world:fill(-EDGE, -2, -EDGE, EDGE, -2, EDGE, "dirt")
  world:fill(-EDGE, -1, -EDGE, EDGE, -1, EDGE, "grass")
  world:fill(-7, -1, -7, 7, -1, 7, "stone")
  world:fill(-1, -1, 8, 1, -1, EDGE, "sand")
  world:fill(8, -1, -1, EDGE, -1, 1, "sand")

  -- The far walls are high, and the near ones are fences that can be seen over.
  world:fill(-EDGE, 0, EDGE, EDGE, 0, EDGE, "fence")
  world:fill(EDGE, 0, -EDGE, EDGE, 0, EDGE, "fence")
  world:fill(-EDGE, 0, -EDGE, EDGE, 2, -EDGE, "brick")
  world:fill(-EDGE, 0, -EDGE, -EDGE, 2, EDGE, "brick")
  world:set_bounds(-EDGE + 1.3, -2, -EDGE + 1.3, EDGE - 0.3, 12, EDGE - 0.3)

  for _, pillar in ipairs(PILLARS) do
    world:fill(pillar[1], 0, pillar[2], pillar[1], 2, pillar[2], "brick")
  end
  world:fill(-10, 0, -10, -7, 0, -7, "slab")
  world:fill(-10, 0, -10, -8, 0, -8, "stone")
  world:fill(-9, -1, 6, -6, -1, 9, "water")
  world:fill(6, -1, -9, 9, -1, -7, "ice")
  world:fill(-1, -1, -10, 1, -1, -9, "lava")
end

---@param world mw.World
local function spawn_hero(world)
  local hero = world:spawn(Player, 6.5, 0, 6.5)
  hero:face(0, 0, 0)
  world:set_hero(hero)
end

---Each wave has one more zombie than the last.
---@param world mw.World
---@param params table
local function spawn_wave(world, params)
  local memory = world:memory()
  memory.wave = memory.wave + 1
  for _ = 1, params.blazes do
    world:spawn(Blaze, 4 * world:random() - 2, 0, 4 * world:random() - 2):memory().home =
      { 0, 0, 0 }
  end
  for _ = 1, params.zombies + memory.wave - 1 do
    world:spawn(Zombie, -10 + 3 * world:random() + 0.4, 1, -10 + 3 * world:random() + 0.4)
  end
  world:caption(("Wave %d"):format(memory.wave))
end

---@param world mw.World
---@return boolean
local function is_cleared(world)
  return not world:nearest(0, 0, 0, math.huge, "monsters")
end

---@param world mw.World
---@return boolean
local function is_decided(world)
  return not world:hero() or is_cleared(world)
end

return mw.scene {
  title = "Arena",
  rules = require "rules.voxel",
  controls = controls { "up", "down", "left", "right", "jump", "sprint", "strike" },
  params = { blazes = 1, zombies = 0 },

  setup = function(world, params)
    world:memory().wave = 0
    build(world)
    spawn_hero(world)
    spawn_wave(world, params)
  end,

  -- When either side is gone, it comes back after a pause.
  run = function(world, params)
    while true do
      world:wait_until(is_decided)
      world:wait(PAUSE)
      if not world:hero() then spawn_hero(world) end
      if is_cleared(world) then spawn_wave(world, params) end
    end
  end,
}
