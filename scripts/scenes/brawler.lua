-- A street, and robots that come on for ever. Edit goals/brawl.lua while you fight them.
local mw = require "mobwright"
local controls = require "lib.controls"
local squad = require "lib.squad"
local Hero = require "mobs.hero"
local Robot = require "mobs.brawler_robot"

local SKY, HALF_SCREEN, CLEARANCE = 270, 240, 150

---@param world mw.World
---@return mw.Entity
local function spawn_hero(world)
  local start = world:map().named.start
  return world:spawn(Hero, start.x, start.y, start.z)
end

---Within half a screen of the hero, inside the map, and well clear of her along it.
---@param world mw.World
---@param hero mw.Entity
---@return mw.Entity
local function spawn_robot(world, hero)
  local hero_x, map = hero:position(), world:map()
  local offset = world:random(CLEARANCE, HALF_SCREEN) * (world:random(2) == 1 and -1 or 1)
  if hero_x + offset < 0 or hero_x + offset > map.width then offset = -offset end
  local robot = world:spawn(Robot, hero_x + offset, 0, world:random(0, map.height))
  robot:set_facing(-offset, 0)
  if world:tick() > 0 then
    robot:set_opacity(0)
    robot:run "arrive"
  end
  return robot
end

---@param world mw.World
---@param params mw.Params
local function muster(world, params)
  squad.muster(world, params.robots, spawn_hero, spawn_robot)
end

return mw.scene {
  title = "Brawler",
  rules = require "rules.lane",
  camera = "lane",
  background = "street",
  controls = controls { "up", "down", "left", "right", "jump", "strike" },
  params = { robots = 5 },

  setup = function(world, params)
    local map = world:load_map("assets/maps/street.tmx", { floor = "air", walls = {} })
    world:set_bounds(0, 0, 0, map.width, SKY, map.height)
    muster(world, params)
  end,

  tick = muster,
  on_death = squad.keep_score,
}
