-- Acts a battle's log out in real time. The actors take turns as the fighters did, so the window
-- can show who is next; but what each does in its turn is read from the log.
local mw = require "mobwright"
local combat = require "scenes.battle.combat"
local act = mw.actions

local playback = {}

local HALF_WIDTH, DEPTH, RANKS = 240, 96, 3
local DASH, ARMS_LENGTH, BOW_HEIGHT = 8, 40, 36 -- Ticks, and pixels.

local Arrow = mw.projectile("battle_arrow", { sprite = "arrow", pierce = 255, lifetime = DASH })

---From an actor's place to that of its victim.
---@param memory table
---@return number dx
---@return number dz
local function way_to_victim(memory)
  local victim = memory.blow.victim
  return victim.x - memory.fighter.x, victim.z - memory.fighter.z
end

---@type mw.ActionFunction
local function forth(memory, mob)
  local dx, dz = way_to_victim(memory)
  return dx - ARMS_LENGTH * mob:facing(), 0, dz
end

---@type mw.ActionFunction
local function back(memory, mob)
  local x, _, z = mob:position()
  return memory.fighter.x - x, 0, memory.fighter.z - z
end

---@type mw.ActionFunction
local function loose(memory, mob)
  local dx, dz = way_to_victim(memory)
  local speed = math.sqrt(dx * dx + dz * dz) / DASH
  mob:shoot(Arrow, dx, 0, dz, { speed = speed, height = BOW_HEIGHT })
  mob:sound "bow"
end

---@type mw.ActionFunction
local function land(memory, mob)
  memory.blow.victim.actor:hurt(memory.blow.damage, mob)
end

local LUNGE = act.parallel {
  act.animate "attack",
  act.sequence { act.move(DASH, forth), act.call(land), act.wait(4), act.move(DASH, back) },
}
local SHOT = act.parallel {
  act.animate "attack",
  act.sequence { act.call(loose), act.wait(DASH), act.call(land) },
}

---@type mw.OnTurn
local function take_turn(mob)
  local memory, own = mob:world():memory(), mob:memory()
  local blow = memory.log[memory.played + 1]
  -- If the next blow is another's, this one is dead, and the blow that kills it is on its way.
  if not blow or blow.attacker ~= own.fighter then return nil end
  memory.played = memory.played + 1
  own.blow = blow
  mob:run "strike"
  return combat.interval(own.fighter.speed)
end

---@param name string
---@param height number
---@param strike mw.Action
---@return mw.Mob
local function define_actor(name, height, strike)
  return mw.mob(name, {
    size = { 30, height },
    actions = { strike = strike },
    on_turn = take_turn,
    on_death = function(mob)
      mob:set_label(nil)
    end,
  })
end

local ACTORS = {
  knight = define_actor("knight", 58, LUNGE),
  rogue = define_actor("rogue", 54, LUNGE),
  ogre = define_actor("ogre", 70, LUNGE),
  archer = define_actor("archer", 56, SHOT),
}

---Puts an actor on stage for each of a team's fighters, which must each have a `role`.
---@param world mw.World
---@param team battle.Team
---@param side -1|1 Left or right.
function playback.cast(world, team, side)
  world:set_bounds(-HALF_WIDTH, 0, 0, HALF_WIDTH, 270, DEPTH)
  local count = #team.fighters
  local ranks, spacing = math.min(count, RANKS), math.min(50, (HALF_WIDTH - 100) / count)
  for i, fighter in ipairs(team.fighters) do
    fighter.x = side * (70 + (i - 1) * spacing)
    fighter.z = DEPTH * (1 - ((i - 1) % ranks + 0.75) / (ranks + 0.5))
    local actor = world:spawn(ACTORS[fighter.role], fighter.x, 0, fighter.z)
    actor:set_team(team.name)
    actor:set_facing(-side, 0)
    actor:set_attribute("max_health", fighter.health)
    actor:set_health(fighter.health)
    if count <= 8 then actor:set_label(fighter.name) end
    actor:memory().fighter, fighter.actor = fighter, actor
  end
end

---Call it each tick. Returns whether every blow has been struck.
---@param world mw.World
---@return boolean
function playback.tick(world)
  local memory = world:memory()
  if not memory.played then
    memory.played, memory.curtain = 0, world:tick()
    world:clear_timeline(0)
    for _, fighter in ipairs(memory.queue) do
      fighter.actor:schedule_turn(combat.interval(fighter.speed))
    end
  end
  if memory.played == #memory.log then
    world:clear_timeline()
    return true
  end
  local due = math.floor((world:tick() - memory.curtain) * 1000 / world:tick_rate())
  world:advance_timeline(math.max(due - world:timeline_now(), 0))
  return false
end

return playback
