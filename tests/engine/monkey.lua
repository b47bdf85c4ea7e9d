-- A scene in which every callback calls methods at random, with arguments that may make no sense.
local mw = require "mobwright"

local act, random = mw.actions, math.random

local function words(text)
  local list = {}
  for word in text:gmatch "%S+" do
    list[#list + 1] = word
  end
  return list
end

local function pick(list)
  return list[random(#list)]
end

-- Each is a method, and a letter for each argument: see `ARGUMENTS`.
local MOB_CALLS = words [[
  remove: teleport:nnn set_velocity:nnn add_velocity:nnn set_label:s animate:sb set_attribute:an
  add_modifier:asm remove_modifier:as set_team:s move_toward:en move_toward:nnn strafe:nn walk:nnb
  jump: look_at:enn face:e set_facing:nn set_yaw:n set_health:n heal:n hurt:ne attack:e ignite:n
  set_invulnerable:b shoot:pnnn schedule_turn:n add_goal:g add_goal:g remove_goal:g interrupt:g
  run:r cancel: set_phase:s mark:nnnnn set_target:e set_target:e can_see:e can_see:nnn nearest:ns
  nearby:n touches:e signal:ese fluid: triangle:nn navigate_to:e navigate_to:nnn navigation:
  path: can_reach:e can_reach:nnn random_spot:n
]]
local WORLD_CALLS = words [[
  spawn:knnn spawn:knnn launch:pnnnnnn explode:nnnne set_block:nnnt raycast:nnnnnn is_free:nnnnnn
  in_box:nnnnnn advance_timeline:n set_bounds:nnnnnn set_bounds: set_hero:e signal:ss block:nnn
]]
local EXTREMES = { 0, 1e-300, -1e-9, 64, 8e6, -8e6, 1e12, -1e12, math.huge, 0 / 0 }
local JUNK = { false, "", {}, 0.5, print }

local goals, kinds, shots = {}, {}, {}

local function one_of(text)
  local list = words(text)
  return function()
    return pick(list)
  end
end

local function number()
  return random(12) == 1 and pick(EXTREMES) or random(-6, 12) / 2
end

local ARGUMENTS = {
  n = number,
  s = one_of "one two three",
  a = one_of "max_health speed attack armor knockback_resistance step_height jump_strength",
  r = one_of "long brief",
  t = one_of "air stone slab fence ice water lava fire",
  b = function()
    return random(2) == 1
  end,
  m = function()
    return { add = number(), multiply = number(), duration = random(9) }
  end,
  e = function(world)
    return pick(world:memory().seen)
  end,
  g = function()
    return pick(goals)
  end,
  k = function()
    return pick(kinds)
  end,
  p = function()
    return pick(shots)
  end,
}

local function call(world, receiver, calls)
  local name, letters = pick(calls):match "(.*):(.*)"
  local arguments = {}
  for i = 1, #letters do
    arguments[i] = random(40) == 1 and pick(JUNK) or ARGUMENTS[letters:sub(i, i)](world)
  end
  if pcall(receiver[name], receiver, table.unpack(arguments)) then
    world:memory().accepted = world:memory().accepted + 1
  end
end

-- Does something less than once on average, so that callbacks which cause others die down.
local function meddle(entity)
  local world = entity:world()
  local seen = world:memory().seen
  seen[random(math.min(#seen + 1, 40))] = entity
  local choice = random(8)
  if choice <= 4 then call(world, choice == 1 and pick(seen) or entity, MOB_CALLS) end
  if choice == 5 and #world:entities() < 60 then call(world, world, WORLD_CALLS) end
end

local function in_goal(_, mob)
  meddle(mob)
  return random(4) > 1
end

local function with(definition, callbacks, callback)
  for _, name in ipairs(words(callbacks)) do
    definition[name] = callback
  end
  return definition
end

-- The test changes this number, so that each reload draws other shapes and has work to do.
for _ = 1, require "salt" do
  random()
end

local function tree()
  local step = act.sequence { act.call(in_goal), act.move(random(3), 1, 0, 0), act.call(in_goal) }
  return pick { step, act.loop(step), act.race { act.wait_until(in_goal), act.blink(4, 2), step } }
end

for i = 1, 5 do
  local goal = { flags = { pick { "move", "look", "target" } }, priority = random(3) }
  goal.needs_target, goal.run = random(4) == 1, random(2) == 1 and tree() or nil
  goals[i] = mw.goal("goal" .. i, with(goal, "can_start can_continue start tick stop", in_goal))
end

for i, gait in ipairs { "hovers", "flies", "swims", "climbs" } do
  local mob = { size = { random(4) / 2, random(4) / 2 }, [gait] = true }
  mob.goals, mob.actions = { goals[i], goals[5] }, { long = tree(), brief = act.call(in_goal) }
  local callbacks = "on_spawn on_tick on_idle on_turn on_signal before_hurt on_hurt on_hit on_death"
  kinds[i] = mw.mob("mob" .. i, with(mob, callbacks, meddle))
  local shot = { speed = i, pierce = random(0, 3), lifetime = 9 }
  shots[i] = mw.projectile("shot" .. i, with(shot, "on_tick on_hit on_hit_block on_expire", meddle))
end

return mw.scene {
  setup = function(world)
    world:memory().seen, world:memory().accepted = {}, 0
    world:fill(-9, -4, -9, 9, -4, 9, "stone")
  end,
  tick = function(world)
    if #world:entities() < 30 then world:spawn(pick(kinds), random(-3, 6), 0, random(-3, 6)) end
  end,
}
