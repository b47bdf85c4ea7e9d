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
  immune: set_immune:n
  run:r cancel: set_phase:s mark:nnnnn set_target:e set_target:e can_see:e can_see:nnn nearest:ns
  nearby:n touches:e signal:ese fluid: triangle:nn navigate_to:e navigate_to:nnn navigation:
  path: can_reach:e can_reach:nnn random_spot:n path_complete: attribute:a base_attribute:a team:
  relation:e health: attacker: burning: extinguish: invulnerable: shooter: id: name: alive: exists:
  world: memory: position: eyes: center: size: velocity: on_ground: at_wall: random: random:nn
  sound:s silent: set_silent:b lit: set_lit:b opacity: set_opacity:n rotation: clip: note:sn
  draw_line:ennn draw_box:nnne draw_circle:nnnn draw_text:es has_goal:g is_running:g action:
  is_acting: phase: halt: facing: yaw: head: target: distance_to:e distance_to:nnn in_box:x
  nearest:nf nearby:nf touches:ex climb:n drop: on_ladder: set_size:nn set_size: sprite: attach:e
  set_sprite:s detach: carrier: attached: standing_on: frame:
  exposure:nnn in_hazard: is_safe_at:nnn lands_safely:nnn slice:s
  shoot:peq redirect:nnn redirect:eq
  wait:n wait_until:en go_to:e go_to:nnn play:s perform:r wait_signal:sn
  steer:U steer:U flockmates:
  gaze: can_see:en can_see:vn teleport:v nearby:nw show_cone:nn show_cone: remember:ssn
  remember:eec remember:sv best_spot:c best_spot:cuh
]]
local WORLD_CALLS = words [[
  spawn:knnn spawn:knnn launch:pnnnnnn explode:nnnne set_block:nnnt raycast:nnnnnn is_free:nnnnnn
  in_box:nnnnnn advance_timeline:n set_bounds:nnnnnn set_bounds: set_hero:e signal:ss block:nnn
  clear_timeline:n timeline_now: nearest:nnnns nearby:nnnn entities: entities:s projectiles: input:s
  held:s pressed:s aim: hero: caption:s sound:snnn record:sn fill:cccccct cell_size: tick: ticks:n
  tick_rate: memory: params: random: random:nn set_relation:ssl bounds: finish: finished: map:
  wait:n wait_until:sn
  load_map:s load_map:o open:ccc shut:ccc door:ccc has_block:t camera: entity:c
  noise:vns noise:en emit:s emit:sE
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
  t = one_of "air stone slab fence ice water lava fire stairs roof_slope:90 ladder door bush",
  c = function() -- A fill that is too large is logged as an error, which would end the test.
    return random(40) == 1 and 0 / 0 or random(-4, 4)
  end,
  o = one_of "level.tmx gone.tmx",
  l = one_of "ally enemy neutral",
  U = function(world)
    local urges = { pursue = pick(world:entities()), evade = { number(), number(), number() } }
    for _, name in ipairs(words "separation alignment cohesion cruise pursuit radius speed") do
      if random(3) == 1 then urges[name] = math.abs(number()) end
    end
    if random(2) == 1 then urges.area = { urges.evade, { number(), number(), number() } } end
    return urges
  end,
  E = function(world)
    local seen = world:memory().seen
    return { entity = pick(seen), other = pick(seen), amount = number(), at = pick(seen) }
  end,
  x = function()
    return { ahead = number(), behind = number(), side = number(), top = number() }
  end,
  f = function(world)
    return {
      team = "one",
      projectiles = random(2) == 1,
      visible = random(2) == 1,
      except = pick(world:memory().seen),
    }
  end,
  q = function()
    return { lead = number(), turn = number(), speed = number(), arc = pick { "low", "high" } }
  end,
  v = function()
    return { number(), number(), number() }
  end,
  w = function()
    return { cone = 30 * number(), watching = random(2) == 1 and 30 * number() }
  end,
  u = function()
    return math.max
  end,
  h = function(world)
    return { [pick { "hidden_from", "seen_from", "away" }] = pick(world:memory().seen) }
  end,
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

local function call(world, receiver, signature)
  local name, letters = signature:match "(.*):(.*)"
  local arguments = {}
  for i = 1, #letters do
    arguments[i] = random(40) == 1 and pick(JUNK) or ARGUMENTS[letters:sub(i, i)](world)
  end
  if pcall(assert(receiver[name], name), receiver, table.unpack(arguments)) then
    world:memory().accepted = world:memory().accepted + 1
  end
  return name
end

-- Chance alone would leave some method untried in a rare callback. So each kind of callback also
-- goes through them all once, and the test reads its tally.
local function call_in_turn(world, entity, kind, count)
  local tally = world:memory().tallies[kind]
  for turn = tally.turns + 1, math.min(tally.turns + count, #MOB_CALLS + #WORLD_CALLS) do
    tally.turns = turn
    if turn <= #MOB_CALLS then
      tally["Entity:" .. call(world, entity, MOB_CALLS[turn])] = true
    else
      tally["World:" .. call(world, world, WORLD_CALLS[turn - #MOB_CALLS])] = true
    end
  end
end

-- Does something less than once on average, so that callbacks which cause others die down.
local function meddle(kind, entity)
  local world = entity:world()
  local seen = world:memory().seen
  seen[random(math.min(#seen + 1, 40))] = entity
  call_in_turn(world, entity, kind, 20)
  local choice = random(8)
  if choice <= 4 then call(world, choice == 1 and pick(seen) or entity, pick(MOB_CALLS)) end
  if choice == 5 and #world:entities() < 60 then call(world, world, pick(WORLD_CALLS)) end
end

local callback_kinds = { ["scene setup"] = true }

-- Makes a callback that finds its entity at a place among its arguments.
local function callback(kind, place)
  callback_kinds[kind] = true
  return function(...)
    meddle(kind, (select(place, ...)))
    if place == 2 then return random(4) > 1 end
  end
end

local function with(definition, owner, names, place)
  for _, name in ipairs(words(names)) do
    definition[name] = callback(owner .. " " .. name, place)
  end
  return definition
end

-- The test changes this number, so that each reload draws other shapes and has work to do.
for _ = 1, require "salt" do
  random()
end

local actions = with({}, "action", "call condition wait_until argument guard finally each_tick", 2)
local Call = act.call(actions.call)

local function duration(self, mob)
  return actions.argument(self, mob) and 1 or 2
end

local function tree()
  local test = act.fallback { act.condition(actions.condition), act.wait(duration) }
  local step = act.sequence { Call, act.move(random(3), 1, 0, 0), test, Call }
  local race = act.race { act.wait_until(actions.wait_until), act.blink(4, 2), step }
  local busy = act.race { act.each_tick(actions.each_tick), act.optional(act.invert(test)) }
  local guarded = act.guard(actions.guard, act.random { step, busy })
  return act.finally(pick { step, act.loop(step), race, guarded }, actions.finally)
end

for i = 1, 5 do
  local goal = { flags = { pick { "move", "look", "target" } }, priority = random(3) }
  goal.needs_target, goal.run = random(4) == 1, random(2) == 1 and tree() or nil
  goals[i] = mw.goal("goal" .. i, with(goal, "goal", "can_start can_continue start tick stop", 2))
end

for i, gait in ipairs { "hovers", "flies", "swims", "climbs" } do
  local mob = { size = { random(4) / 2, random(4) / 2 }, [gait] = true }
  mob.goals, mob.actions = { goals[i], goals[5] }, { long = tree(), brief = Call }
  local callbacks = "on_spawn on_tick on_idle on_turn on_signal before_hurt on_hurt on_hit on_death"
    .. " on_action_end"
  kinds[i] = mw.mob("mob" .. i, with(mob, "mob", callbacks .. " on_noise", 1))
  local shot = { speed = i, pierce = random(0, 3), lifetime = 9, battable = true }
  shot.radius, shot.homing, shot.seek = random(0, 2) / 2, random(0, 1) * 30, 5
  callbacks = "on_spawn on_tick on_hit on_hit_block on_expire"
  shots[i] = mw.projectile("shot" .. i, with(shot, "shot", callbacks, 1))
end

local in_tick = callback("scene tick", 1)

local function spawn(world)
  return world:spawn(pick(kinds), random(-3, 6), 0, random(-3, 6))
end

local scene = {
  rules = require "rules.voxel",
  setup = function(world)
    local memory = world:memory()
    memory.seen, memory.accepted, memory.tallies = { spawn(world) }, 0, {}
    for kind in pairs(callback_kinds) do
      memory.tallies[kind] = { turns = 0 }
    end
    world:fill(-9, -4, -9, 9, -4, 9, "stone")
    call_in_turn(world, memory.seen[1], "scene setup", math.huge)
  end,
  tick = function(world)
    if #world:entities() < 30 then in_tick(spawn(world)) end
  end,
}

return mw.scene(with(scene, "scene", "on_hurt on_death", 2))
