-- A zombie walks at a player who stands still, and is struck. To see how it flies:
--   mobwright run knockback --plot knockback.svg
local mw = require "mobwright"
local controls = require "lib.controls"
local Player = require "mobs.player"
local Zombie = require "mobs.zombie"

local RUN_UP, AFTERMATH = 4, 30 -- Blocks before the first blow, and ticks after the last.

---A track with a stripe for each block.
---@param world mw.World
---@param length integer
local function build(world, length)
  world:fill(-5, -2, -5, length, -2, 5, "dirt")
  world:fill(-5, -1, -5, length, -1, 5, "grass")
  for x = 0, length - 1 do
    world:fill(x, -1, -1, x, -1, 1, x % 2 == 0 and "stone" or "sand")
  end
  world:fill(-5, 0, -5, length, 0, -5, "fence")
  world:fill(-5, 0, -5, -5, 0, 5, "fence")
  world:set_bounds(-3.7, 0, -3.7, length + 0.7, 12, 5.7)
end

---Sets the two on their marks.
---@param world mw.World
---@param params mw.Params
local function begin(world, params)
  local player = world:spawn(Player, 0, 0, 0.5)
  player:set_facing(1, 0)
  player:set_invulnerable(params.creative)
  player:set_attribute("reach", params.reach)
  player:memory().knockback = params.enchantment
  world:set_hero(player)

  -- No mob comes for an invulnerable player, so in creative mode it starts where it is struck.
  local zombie = world:spawn(Zombie, params.gap + (params.creative and 0 or RUN_UP), 0, 0.5)
  zombie:face(player)
  zombie:set_target(player)
  zombie:set_attribute("max_health", 20 * math.max(params.blows, 1))
  zombie:set_health(zombie:attribute "max_health")

  world:memory().trial = { player = player, zombie = zombie, blows = 0 }
  world:caption(nil)
end

---Records where the zombie is from the player, and how fast that changes.
---@param world mw.World
---@param trial table
local function record(world, trial)
  local x, y, z = trial.player:position()
  local zombie_x, zombie_y, zombie_z = trial.zombie:position()
  local horizontal = math.sqrt((zombie_x - x) ^ 2 + (zombie_z - z) ^ 2)
  local straight = trial.player:distance_to(trial.zombie)
  world:record("horizontal distance", horizontal, "blocks")
  world:record("height difference", zombie_y - y, "blocks")
  world:record("3D distance", straight, "blocks")
  if trial.horizontal then
    world:record("speed", math.abs(horizontal - trial.horizontal), "blocks a tick")
    world:record("3D speed", math.abs(straight - trial.straight), "blocks a tick")
  end
  trial.horizontal, trial.straight = horizontal, straight
end

---The first blow comes when the zombie has closed the gap, and the rest at even intervals.
---@param world mw.World
---@param trial table
---@param params mw.Params
local function strike(world, trial, params)
  local since = trial.swung_at and world:tick() - trial.swung_at
  if trial.blows >= params.blows then
    if not since or since >= AFTERMATH then world:finish { thrown = trial.thrown or 0 } end
  elseif since and since >= params.interval or not since and trial.horizontal <= params.gap then
    trial.blows, trial.swung_at = trial.blows + 1, world:tick()
    trial.player:memory().strike_at = trial.zombie
  end
end

---Says how far the last blow threw the zombie, once it has turned back.
---@param world mw.World
---@param trial table
local function report(world, trial)
  if not trial.struck_from then return end
  local thrown = trial.horizontal - trial.struck_from
  if thrown > trial.thrown then
    trial.thrown = thrown
    return
  end
  local text = ("struck from %.3f, thrown back %.3f"):format(trial.struck_from, trial.thrown)
  print(text)
  world:caption(text)
  trial.struck_from = nil
end

return mw.scene {
  title = "Knockback",
  rules = require "rules.voxel",
  controls = controls { "up", "down", "left", "right", "jump", "sprint", "strike" },
  params = { gap = 2.5, blows = 1, interval = 20, enchantment = 0, creative = false, reach = 5 },

  setup = function(world, params)
    build(world, math.ceil(params.gap) + RUN_UP + 4)
    begin(world, params)
  end,

  tick = function(world, params)
    local trial = world:memory().trial
    if trial.player:exists() and trial.zombie:exists() then
      record(world, trial)
      report(world, trial)
      strike(world, trial, params)
    else
      local survivor = trial.player:exists() and trial.player or trial.zombie
      if survivor:exists() then survivor:remove() end
      begin(world, params)
    end
  end,

  on_hurt = function(world, mob)
    local trial = world:memory().trial
    if mob == trial.zombie then
      trial.struck_from, trial.thrown = trial.horizontal, 0
    end
  end,
}
