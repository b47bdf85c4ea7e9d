-- Who lives in the valley, who comes to replace the fallen, and who raids it.
local GoHome = require "goals.go_home"
local land = require "scenes.village.land"
local room = require "lib.room"

local life = {}

local SHEPHERD = {
  { hour = 6, at = land.PASTURE, clip = "work" },
  { hour = 12, at = land.GREEN },
  { hour = 14, at = land.SHED, clip = "work" },
  { hour = 20, at = land.BRICK_HOUSE, clip = "sleep" },
}
local GARDENER = {
  { hour = 7, at = land.SHORE, clip = "work" },
  { hour = 11, at = land.BRICK_HOUSE },
  { hour = 15, at = land.YARD, clip = "work" },
  { hour = 21, at = land.COTTAGE, clip = "sleep" },
}

-- Golems are short-sighted here, so that the fighting is done in the village.
local RESIDENTS = {
  { name = "sheep", count = 8, home = land.PASTURE },
  { name = "wolf", count = 4, home = land.DEN },
  { name = "iron_golem", count = 1, home = land.GREEN, route = land.EAST_ROUND, sight = 8 },
  { name = "iron_golem", count = 1, home = land.YARD, route = land.WEST_ROUND, sight = 10 },
  { name = "snow_golem", count = 1, home = land.LOOKOUT, sight = 10 },
  { name = "snow_golem", count = 1, home = land.YARD, sight = 12 },
  { name = "cottager", count = 1, home = land.GREEN, round = SHEPHERD },
  { name = "cottager", count = 1, home = land.YARD, round = GARDENER },
  { name = "gloam", count = 1, home = land.WOOD, sight = 10 },
}
local RAIDS = {
  { "zombie", "zombie" },
  { "spider", "skeleton" },
  { "zombie", "bomber", "zombie" },
  { "skeleton", "spider", "zombie" },
  { "blaze", "zombie" },
  { "barrow_king" },
  { "ooze", "zombie" },
  { "outrider", "outrider" },
  { "cinder_moth", "spider" },
}
local MOST_MONSTERS = 4 -- A raid waits while there are more than this.
local NEWCOMER_EVERY, HEAL_EVERY, FIRST_RAID = "15s", "2s", "8s"

-- Raiders are stock mobs with one more goal, which comes after fighting and before strolling.
local March = GoHome { id = "march", priority = 4.5, radius = 6 }

---Spawns a mob on the ground within two blocks of a point, even if that has been built on.
---@param world mw.World
---@param name string
---@param near number[]
---@return mw.Entity
local function arrive(world, name, near)
  local x, y, z = near[1] + world:random(-2, 2), near[2], near[3] + world:random(-1, 1)
  local mob = room.spawn(world, "mobs." .. name, x, y, z)
  mob:set_yaw(360 * world:random())
  return mob
end

---@param world mw.World
---@param resident table
local function settle(world, resident)
  local mob = arrive(world, resident.name, resident.home)
  local memory = mob:memory()
  memory.home, memory.route, memory.round = resident.home, resident.route, resident.round
  if resident.sight then mob:set_attribute("follow_range", resident.sight) end
end

---@param world mw.World
---@param params mw.Params
local function spawn_hero(world, params)
  local hero = arrive(world, "player", land.GREEN)
  hero:set_invulnerable(params.creative)
  world:set_hero(hero)
end

---How many of that kind call that place home. Lambs inherit a home, and tame wolves give it up.
---@param world mw.World
---@param resident table
---@return integer
local function census(world, resident)
  local count = 0
  for _, mob in ipairs(world:entities { name = resident.name }) do
    local home = mob:memory().home
    if home and home[1] == resident.home[1] and home[3] == resident.home[3] then
      count = count + 1
    end
  end
  return count
end

---One newcomer to each home that is short.
---@param world mw.World
local function replenish(world)
  for _, resident in ipairs(RESIDENTS) do
    if census(world, resident) < resident.count then settle(world, resident) end
  end
end

---The player and the golems mend while they are left in peace.
---@param world mw.World
local function mend(world)
  for _, mob in ipairs(world:entities { team = { "players", "golems" } }) do
    local attacker, ticks_ago = mob:attacker()
    local most = mob:attribute "max_health"
    if mob:health() < most and (not attacker or ticks_ago > 100) then mob:heal(most / 20) end
  end
end

---@param world mw.World
local function raid(world)
  local memory = world:memory()
  if #world:entities "monsters" > MOST_MONSTERS or world:entities({ name = "barrow_king" })[1] then
    return
  end
  for _, name in ipairs(RAIDS[memory.raids % #RAIDS + 1]) do
    local raider = arrive(world, name, land.BARROW)
    raider:memory().home = land.GREEN
    raider:add_goal(March)
  end
  memory.raids = memory.raids + 1
  world:sound("summon", table.unpack(land.BARROW))
end

---@param world mw.World
---@param params mw.Params
function life.begin(world, params)
  world:memory().raids = 0
  spawn_hero(world, params)
  for _, resident in ipairs(RESIDENTS) do
    for _ = 1, resident.count do
      settle(world, resident)
    end
  end
end

---@param world mw.World
---@param params mw.Params
function life.tick(world, params)
  local now = world:tick()
  if now % world:ticks(HEAL_EVERY) == 0 then
    mend(world)
    if not world:hero() then spawn_hero(world, params) end
  end
  if now % world:ticks(NEWCOMER_EVERY) == 0 then replenish(world) end
  local period, since =
    math.ceil(params.raid_every * world:tick_rate()), now - world:ticks(FIRST_RAID)
  if period > 0 and since >= 0 and since % period == 0 then raid(world) end
end

return life
