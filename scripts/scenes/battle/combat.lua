-- Fights a battle out at once, on the timeline, into a log that it also prints. The clock counts
-- milliseconds.
local mw = require "mobwright"

local combat = {}

local OFF_STAGE = 100000 -- Where the window neither shows a blow nor plays its sound.

---@class battle.Fighter
---@field name string
---@field health number
---@field attack number
---@field speed number
---@field team? string Set by `combat.begin`.
---@field [string] any

---@class battle.Team
---@field name string
---@field fighters battle.Fighter[]

---The time between a fighter's turns.
---@param speed number
---@return integer
function combat.interval(speed)
  return 500 + math.floor(5000 * (1 - speed / (2000 + speed)) ^ 2)
end

---@param blow table An entry of the log.
---@return string
function combat.describe(blow)
  return ("%d %s>%s"):format(blow.time, blow.attacker.name, blow.victim.name)
end

---@param memory table The world's, once the battle is over.
---@return string
function combat.verdict(memory)
  local survivors, words = memory.survivors, {}
  if #survivors > 8 then return ("%s wins: %d survive"):format(memory.winner, #survivors) end
  for i, survivor in ipairs(survivors) do
    words[i] = ("%s has %g health"):format(survivor.name, survivor.health)
  end
  return ("%s wins: %s"):format(memory.winner, table.concat(words, ", "))
end

---@param world mw.World
---@param victor mw.Entity Who struck the last blow.
local function conclude(world, victor)
  local memory = world:memory()
  memory.winner, memory.survivors = victor:team(), {}
  for i, survivor in ipairs(world:entities { name = "fighter" }) do
    memory.survivors[i] = { name = survivor:memory().fighter.name, health = survivor:health() }
    survivor:remove()
  end
  print(combat.verdict(memory))
  world:clear_timeline()
  world:finish { winner = memory.winner, survivors = #memory.survivors, blows = #memory.log }
end

local Fighter = mw.mob("fighter", {
  size = { 1, 1 },

  -- A blow only makes the weakest weaker, so a team falls in the order that it was lined up in.
  -- Anything that heals, or hits another, must sort the line again.
  on_turn = function(mob)
    local enemies = mob:memory().enemies
    mob:attack(enemies.line[enemies.fallen + 1])
    return combat.interval(mob:attribute "speed")
  end,

  on_hit = function(mob, victim, hit)
    local world = mob:world()
    local log = world:memory().log
    log[#log + 1] = {
      time = world:timeline_now(),
      attacker = mob:memory().fighter,
      victim = victim:memory().fighter,
      damage = hit.amount,
    }
    print(combat.describe(log[#log]))
  end,

  on_death = function(mob, hit)
    local allies = mob:memory().allies
    mob:remove()
    allies.fallen = allies.fallen + 1
    if allies.fallen == #allies.line then conclude(mob:world(), hit.source) end
  end,
})

---@param world mw.World
---@param fighter battle.Fighter
---@return mw.Entity
local function enlist(world, fighter)
  local mob = world:spawn(Fighter, OFF_STAGE, 0, 0)
  mob:set_team(fighter.team)
  mob:set_attribute("attack", fighter.attack)
  mob:set_attribute("speed", fighter.speed)
  mob:set_attribute("max_health", fighter.health)
  mob:set_health(fighter.health)
  mob:schedule_turn(combat.interval(fighter.speed))
  return mob
end

---Call it in `setup`, and the battle is over before the first tick. The world's memory then holds
---`queue` (the fighters, as they were first queued), `log`, `winner` and `survivors`.
---@param world mw.World
---@param teams [battle.Team, battle.Team]
function combat.begin(world, teams)
  local memory, sides = world:memory(), { { fallen = 0 }, { fallen = 0 } }
  memory.queue, memory.log = {}, {}
  for number, team in ipairs(teams) do
    -- Sorting is stable, so each order breaks the ties of the next.
    local fighters, line = table.move(team.fighters, 1, #team.fighters, 1, {}), {}
    table.sort(fighters, function(a, b)
      return a.speed > b.speed
    end)
    for i, fighter in ipairs(fighters) do
      fighter.team = team.name
      memory.queue[#memory.queue + 1] = fighter
      line[i] = enlist(world, fighter)
      local own = line[i]:memory()
      own.fighter, own.allies, own.enemies = fighter, sides[number], sides[3 - number]
    end
    table.sort(line, function(a, b)
      return a:health() < b:health()
    end)
    sides[number].line = line
  end
  world:advance_timeline()
end

return combat
