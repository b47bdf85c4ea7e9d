-- Volleys of shots that turn, home, bounce and are batted back, and queries that find them.
local mw = require "mobwright"
local dice = require "dice"

local function bounce(shot, _, _, _, nx, ny, nz)
  if dice.chance(0.7) then shot:redirect(nx + shot:triangle(0, 1), ny, nz + shot:triangle(0, 1)) end
end

local kinds = {}
for i = 1, 4 do
  kinds[i] = mw.projectile("pellet" .. i, {
    speed = dice.pick { 0.1, 0.3, 0.6, 1.5 },
    radius = dice.pick { 0, 0, 0.2, 1.5 },
    gravity = dice.pick { 0, 0, 0.01 },
    turn = dice.pick { 0, 3, -20 },
    homing = dice.pick { 0, 0, 10, 180 },
    seek = dice.pick { 0, 6 },
    hits = dice.pick {
      {},
      "monsters",
      { relation = "enemy" },
      { name = "zombie", vulnerable = true },
    },
    pierce = math.random(0, 1),
    battable = i > 1,
    lifetime = 40,
    on_hit_block = bounce,
    on_hit = function(shot, victim)
      victim:hurt(0.1, shot)
      local next = dice.chance(0.5) and shot:nearest(6, { except = victim })
      if next then shot:redirect(next) end
    end,
  })
end

local function volley(world, mob)
  for _ = 1, math.random(40) do
    local options =
      { turn = dice.pick { 0, 5 }, spread = 40, lead = true, arc = dice.pick { "low", "high" } }
    mob:shoot(dice.pick(kinds), dice.mob(world), dice.chance(0.5) and options or { spread = 60 })
  end
end

-- What the queries find goes into the hash, by way of the world's memory.
local function meddle(world, mob)
  local memory, filter = world:memory(), { projectiles = true, vulnerable = dice.chance(0.5) }
  local nearest = mob:nearest(dice.pick { 3, math.huge }, filter)
  memory.shots = { nearest, mob:nearby(5, filter), mob:in_box({ ahead = 4, side = 2 }, filter) }
  memory.mixture = mob:nearby(4, { name = { "pellet1", "zombie" } })
  if not nearest then return end
  mob:attack(nearest)
  if dice.chance(0.2) then nearest:teleport(dice.place(world)) end
end

return {
  tick = function(world)
    local mob = dice.mob(world)
    if not mob then return end
    if #world:projectiles() < 80 and dice.chance(0.4) then volley(world, mob) end
    meddle(world, mob)
  end,
}
