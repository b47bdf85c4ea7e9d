-- A factory with phaser robots. Jump their bolts, and find the mallet.
local mw = require "mobwright"
local controls = require "lib.controls"
local squad = require "lib.squad"
local Hero = require "mobs.hero"
local Mallet = require "mobs.mallet"
local Robot = require "mobs.phaser_robot"

local TILE, TILES = 32, 60
local Z = TILE / 2

-- Each is a block, and then the first column and row and the last.
local LEVEL = {
  { "ground", 0, -2, TILES - 1, -1 },
  { "crate", 5, 0, 5, 0 },
  { "platform", 8, 2, 11, 2 },
  { "platform", 14, 3, 17, 3 },
  { "crate", 23, 0, 25, 0 },
  { "crate", 24, 1, 24, 1 },
  { "platform", 31, 2, 35, 2 },
  { "crate", 42, 0, 43, 0 },
  { "crate", 43, 1, 43, 1 },
  { "platform", 46, 3, 50, 3 },
}
local POSTS = { 13, 20, 33, 39, 53 }

---Each new hero finds a mallet on the second platform.
---@param world mw.World
---@return mw.Entity
local function spawn_hero(world)
  if #world:entities { name = "mallet" } == 0 then world:spawn(Mallet, 16 * TILE, 4 * TILE, Z) end
  return world:spawn(Hero, 2.5 * TILE, 0, Z)
end

---@param world mw.World
---@param _ mw.Entity
---@param number integer
---@return mw.Entity
local function spawn_robot(world, _, number)
  return world:spawn(Robot, POSTS[(number - 1) % #POSTS + 1] * TILE, 0, Z)
end

---@param world mw.World
---@param params mw.Params
local function muster(world, params)
  squad.muster(world, params.robots, spawn_hero, spawn_robot)
end

return mw.scene {
  title = "Side-scroller",
  rules = require "rules.side",
  camera = "side",
  background = "factory",
  controls = controls { "left", "right", "jump", "strike" },
  params = { robots = 5 },

  setup = function(world, params)
    for _, part in ipairs(LEVEL) do
      world:fill(part[2], part[3], 0, part[4], part[5], 0, part[1])
    end
    world:set_bounds(0, 0, Z, TILES * TILE, 16 * TILE, Z)
    muster(world, params)
  end,

  tick = muster,
  on_death = squad.keep_score,
}
