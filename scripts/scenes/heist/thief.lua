-- The heist's hero. She has no weapon, but her steps and her pebbles make noises.
local mw = require "mobwright"
local vector = require "lib.vector"

local STRIDE, WALK_RADIUS, RUN_RADIUS = "0.3s", 30, 170
local THROW, FLIGHT_TICKS, CLATTER_RADIUS = 170, 30, 150

---@param pebble mw.Entity
local function clatter(pebble)
  pebble:sound "place"
  pebble:world():noise(vector(pebble):flat(), CLATTER_RADIUS, "pebble")
end

local Pebble = mw.projectile("pebble", {
  lifetime = FLIGHT_TICKS,
  on_hit = clatter,
  on_hit_block = clatter,
  on_expire = clatter,
})

---Throws at the mouse, as far as she can; or with no mouse, ahead.
---@type mw.Task
local function throw(_, mob)
  local x, y, z = mob:world():aim()
  local way = x and (vector(x, y, z) - mob):flat() or vector(mob:gaze()) * THROW
  mob:set_facing(way.x, way.z)
  mob:sound "swing"
  mob:shoot(Pebble, way.x, 0, way.z, { speed = math.min(way:length(), THROW) / FLIGHT_TICKS })
  mob:wait "0.4s"
end

---@param mob mw.Entity
local function obey(mob)
  local world = mob:world()
  local right = world:input "right" - world:input "left"
  local down = world:input "down" - world:input "up"
  if mob:is_acting() then return end
  mob:set_facing(right, down)
  mob:walk(right, down, world:held "run")
  if world:pressed "throw" then mob:run "throw" end
  if (right ~= 0 or down ~= 0) and not mob:memory().has_stepped then
    mob:remember("has_stepped", true, STRIDE)
    world:noise(mob, world:held "run" and RUN_RADIUS or WALK_RADIUS, "step")
  end
end

return mw.mob("thief", {
  size = { 16, 40 },
  team = "players",
  attributes = { max_health = 30, speed = 1.5 },
  actions = { throw = throw },
  on_tick = obey,
})
