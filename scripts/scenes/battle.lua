-- Two teams take turns by speed. The battle is fought out at once, and the window plays it back.
local mw = require "mobwright"
local combat = require "scenes.battle.combat"
local playback = require "scenes.battle.playback"

local ROLES = { "knight", "rogue", "archer", "ogre" }

-- A and C fight for the first team, and B and D for the second.
local FOUNDERS = {
  { health = 100, attack = 10, speed = 10 },
  { health = 100, attack = 20, speed = 2000 },
  { health = 100, attack = 20, speed = 500 },
  { health = 100, attack = 15, speed = 10 },
}

---A to Z, then AA, AB and so on.
---@param number integer
---@return string
local function name_of(number)
  local rest, letter = math.floor((number - 1) / 26), (number - 1) % 26
  return (rest > 0 and name_of(rest) or "") .. string.char(("A"):byte() + letter)
end

---@param world mw.World
---@param number integer
---@return battle.Fighter
local function recruit(world, number)
  local founder = FOUNDERS[number]
  return {
    name = name_of(number),
    role = ROLES[founder and number or world:random(#ROLES)],
    health = founder and founder.health or world:random(80, 120),
    attack = founder and founder.attack or world:random(10, 20),
    speed = founder and founder.speed or world:random(0, 2000),
  }
end

---@param world mw.World
---@param name string The team's, and that of the parameter that gives its size.
---@param first integer The number of its first fighter. The teams are numbered by turns.
---@return battle.Team
local function raise_team(world, name, first)
  local size, fighters = world:params()[name], {}
  if size < 1 or size % 1 ~= 0 then
    error(("parameter '%s': expected a whole number from 1 up, got %s"):format(name, size))
  end
  for i = 1, math.floor(size) do
    fighters[i] = recruit(world, first + 2 * (i - 1))
  end
  return { name = name, fighters = fighters }
end

return mw.scene {
  title = "Battle",
  rules = require "rules.turns",
  camera = "lane",
  background = "meadow",
  params = { west = 2, east = 2 },

  setup = function(world)
    local west, east = raise_team(world, "west", 1), raise_team(world, "east", 2)
    playback.cast(world, west, -1)
    playback.cast(world, east, 1)
    combat.begin(world, { west, east })
  end,

  tick = function(world)
    local memory = world:memory()
    if not memory.winner then return end
    local is_over, blow = playback.tick(world), memory.log[memory.played]
    world:caption(is_over and combat.verdict(memory) or blow and combat.describe(blow))
  end,
}
