-- The benchmark: blazes and zombies fight on a plain with pillars, and the dead are replaced at
-- once. docs/performance.md describes the workload.
local mw = require "mobwright"
local BlazeAttack = require "goals.blaze_attack"
local Chase = require "scenes.skirmish.chase"
local Target = require "scenes.skirmish.target"
local Wander = require "scenes.skirmish.wander"

local Fireball = mw.projectile("fireball", {
  size = 0.3125,
  acceleration = 0.1,
  drag = 0.95,
  lifetime = 100,
  on_hit = function(shot, victim)
    victim:hurt(5, shot)
  end,
})

local Blaze = mw.mob("blaze", {
  size = { 0.6, 1.8 },
  team = "blazes",
  attributes = { max_health = 20, speed = 0.23, attack = 6, follow_range = 16 },
  goals = {
    Target { priority = 1, team = "zombies" },
    BlazeAttack { priority = 2, projectile = Fireball },
    Wander { priority = 5 },
  },
})

local Zombie = mw.mob("zombie", {
  size = { 0.6, 1.95 },
  team = "zombies",
  attributes = { max_health = 20, speed = 0.23, attack = 3 },
  goals = {
    Target { priority = 1, team = "blazes" },
    Chase { priority = 2 },
    Wander { priority = 5 },
  },
})

---@param world mw.World
---@param side integer
local function build(world, side)
  local last = side - 1
  world:fill(0, -1, 0, last, -1, last, "grass")
  for z = 0, last do
    for x = 0, last do
      local is_wall = x == 0 or z == 0 or x == last or z == last
      if is_wall or (x * 7919 + z * 104729 + x * z) % 50 == 0 then
        world:fill(x, 0, z, x, 2, z, "brick")
      end
    end
  end
end

---@param world mw.World
---@param definition mw.Mob
local function spawn_anywhere(world, definition)
  local last = world:memory().side - 1
  local x, z
  repeat
    x, z = world:random(0, last), world:random(0, last)
  until world:block(x, 0, z) == "air"
  world:spawn(definition, x + 0.5, 0, z + 0.5)
end

return mw.scene {
  title = "Skirmish",
  rules = mw.rules("rules.voxel", {
    movement = { auto_jump = false, max_turn = 180 },
    push = { passes = 1 },
    damage = { corpse_ticks = 0 },
  }),
  params = { mobs = 1000 },

  setup = function(world, params)
    local side = math.max(math.ceil(8 * math.sqrt(params.mobs)), 4)
    world:memory().side = side
    build(world, side)
    for slot = 0, params.mobs - 1 do
      spawn_anywhere(world, slot % 2 == 0 and Blaze or Zombie)
    end
  end,

  on_death = function(world, mob)
    spawn_anywhere(world, mob:name() == "blaze" and Blaze or Zombie)
  end,
}
