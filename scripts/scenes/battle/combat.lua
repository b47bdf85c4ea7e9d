-- Fights a battle out at once, on the timeline, into a log. The clock counts milliseconds.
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

---A copy of a list, in order of a number. Ties keep their order.
---@generic T
---@param list T[]
---@param measure fun(item: T): number
---@return T[]
local function sorted_by(list, measure)
  local order, measures = {}, {}
  for i, item in ipairs(list) do
    order[i], measures[i] = i, measure(item)
  end
  table.sort(order, function(a, b)
    return measures[a] < measures[b] or measures[a] == measures[b] and a < b
  end)
  for place, i in ipairs(order) do
    order[place] = list[i]
  end
  return order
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
  end,

  on_death = function(mob, hit)
    local world, allies = mob:world(), mob:memory().allies
    mob:remove()
    allies.fallen = allies.fallen + 1
    if allies.fallen < #allies.line then return end
    world:clear_timeline()
    local memory = world:memory()
    memory.winner, memory.survivors = hit.source:team(), {}
    for i, survivor in ipairs(world:entities { name = "fighter" }) do
      memory.survivors[i] = { name = survivor:memory().fighter.name, health = survivor:health() }
      survivor:remove()
    end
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
    local mobs = {}
    local fastest_first = sorted_by(team.fighters, function(fighter)
      return -fighter.speed
    end)
    for i, fighter in ipairs(fastest_first) do
      fighter.team = team.name
      memory.queue[#memory.queue + 1] = fighter
      mobs[i] = enlist(world, fighter)
      local own = mobs[i]:memory()
      own.fighter, own.allies, own.enemies = fighter, sides[number], sides[3 - number]
    end
    sides[number].line = sorted_by(mobs, function(mob)
      return mob:health()
    end)
  end
  world:advance_timeline()
end

return combat
