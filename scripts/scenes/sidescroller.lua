-- A factory with phaser robots. Jump their bolts, and find the mallet.
-- Open assets/maps/factory.tmx in Tiled to change the level while you play it.
local mw = require "mobwright"
local controls = require "lib.controls"
local squad = require "lib.squad"
local Hero = require "mobs.hero"
local Mallet = require "mobs.mallet"
local Robot = require "mobs.phaser_robot"

---Each new hero finds a mallet where the map has one.
---@param world mw.World
---@return mw.Entity
local function spawn_hero(world)
  local named = world:map().named
  local mallet, start = named.mallet, named.start
  if mallet and #world:entities { name = "mallet" } == 0 then
    world:spawn(Mallet, mallet.x, mallet.y, mallet.z)
  end
  return world:spawn(Hero, start.x, start.y, start.z)
end

---The robots take the map's objects of the class "post" in turn.
---@param world mw.World
---@param _ mw.Entity
---@param number integer
---@return mw.Entity
local function spawn_robot(world, _, number)
  local posts = {}
  for _, object in ipairs(world:map().objects) do
    if object.class == "post" then posts[#posts + 1] = object end
  end
  assert(#posts > 0, 'the map needs an object of the class "post"')
  local post = posts[(number - 1) % #posts + 1]
  return world:spawn(Robot, post.x, post.y, post.z)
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
    -- The map's lowest two rows are underground.
    local map = world:load_map("assets/maps/factory.tmx", { y = -2 })
    local left, _, z, right, top = table.unpack(map.box)
    world:set_bounds(left, 0, z, right, top, z)
    muster(world, params)
  end,

  tick = muster,
  on_death = squad.keep_score,
}
