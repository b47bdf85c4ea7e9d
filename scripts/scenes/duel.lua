-- How many zombies beat an iron golem? Ask with: mobwright sweep duel --set zombies=10..17
local mw = require "mobwright"
local Zombie = require "mobs.zombie"

local EDGE = 12

---Each side takes the nearest of the other, so that any two kinds of mob will fight.
local Rival = mw.goal("rival", {
  flags = { "target" },
  priority = 100, -- A mob's own choice of target comes first.
  can_start = function(_, mob)
    return not mob:target()
  end,
  start = function(_, mob)
    mob:set_target(mob:nearest(math.huge, { relation = "enemy" }))
  end,
})

---@param world mw.World
---@param params mw.Params
local function setup(world, params)
  local memory = world:memory()
  world:fill(-EDGE, -1, -EDGE, EDGE - 1, -1, EDGE - 1, "sand")
  world:set_bounds(1 - EDGE, 0, 1 - EDGE, EDGE - 1, 20, EDGE - 1)
  memory.champion = world:spawn("mobs." .. params.champion, 0, 0, 0)
  if memory.champion:team() == "monsters" then memory.champion:set_team "champions" end
  for _ = 1, params.zombies do
    local angle, distance = 2 * math.pi * world:random(), 7 + 3 * world:random()
    world:spawn(Zombie, distance * math.cos(angle), 0, distance * math.sin(angle))
  end
  for _, mob in ipairs(world:entities()) do
    mob:add_goal(Rival)
  end
end

return mw.scene {
  title = "Duel",
  params = { zombies = 8, champion = "iron_golem" },
  setup = setup,

  tick = function(world)
    local champion = world:memory().champion
    if world:finished() or champion:alive() and champion:nearest(math.huge, "monsters") then
      return
    end
    world:caption(champion:alive() and "The champion wins" or "The zombies win")
    world:finish {
      zombies_win = not champion:alive(),
      champion_health = champion:alive() and champion:health() or 0,
      seconds = world:tick() / world:tick_rate(),
    }
  end,
}
