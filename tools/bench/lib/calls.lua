-- How each Lua method is called when it is timed. Each entry gives the arguments, from the mob that
-- calls and a neighbour.
local mw = require "mobwright"
local field = require "lib.field"

local Idle = mw.goal("idle", {})
local Spark = mw.projectile("spark", { sprite = "arrow", lifetime = 1 })
local MODIFIER, BOX = { add = 0.01 }, { ahead = 4, side = 1 }

---@alias bench.Arguments fun(mob: mw.Entity, other: mw.Entity): ...

---@return bench.Arguments
local function just(...)
  local values = table.pack(...)
  return function()
    return table.unpack(values, 1, values.n)
  end
end

---The mob's position, and then some more.
---@return bench.Arguments
local function here(...)
  local rest = just(...)
  return function(mob, other)
    local x, y, z = mob:position()
    return x, y, z, rest(mob, other)
  end
end

---The neighbour, and then some more.
---@return bench.Arguments
local function neighbour(...)
  local rest = just(...)
  return function(mob, other)
    return other, rest(mob, other)
  end
end

---The corners of a box over the mob's head, and then some more.
---@return bench.Arguments
local function overhead(...)
  local rest = just(...)
  return function(mob, other)
    local x, y, z = mob:position()
    return x, y + 3, z, x + 3, y + 4, z + 3, rest(mob, other)
  end
end

---@param calls table<string, bench.Arguments>
---@param without_arguments string
---@return table<string, bench.Arguments>
local function and_also(calls, without_arguments)
  for name in without_arguments:gmatch "%S+" do
    calls[name] = just()
  end
  return calls
end

local entity = {
  add_goal = just(Idle),
  add_modifier = just("speed", "haste", MODIFIER),
  add_velocity = just(0, 0, 0),
  animate = just "walk",
  attack = neighbour(),
  attribute = just "speed",
  base_attribute = just "speed",
  best_spot = just(4, math.max),
  can_reach = neighbour(),
  can_see = neighbour(),
  distance_to = neighbour(),
  draw_box = overhead(),
  draw_circle = here(1),
  draw_line = overhead(),
  draw_text = here "text",
  face = neighbour(),
  has_goal = just "idle",
  heal = just(1),
  hurt = just(1),
  ignite = just(20),
  in_box = just(BOX),
  interrupt = just "idle",
  is_running = just "idle",
  look_at = neighbour(),
  mark = here(1, 20),
  move_toward = neighbour(),
  navigate_to = neighbour(),
  nearby = just(8),
  nearest = just(8),
  note = just "text",
  random_spot = just(8),
  relation = neighbour(),
  remember = just("seen", true, 5),
  remove_goal = just "idle",
  remove_modifier = just("speed", "haste"),
  run = just "pause",
  schedule_turn = just(1),
  set_attribute = just("speed", 0.2),
  set_facing = just(1, 0),
  set_health = just(20),
  set_invulnerable = just(true),
  set_label = just "text",
  set_lit = just(true),
  set_opacity = just(0.5),
  set_phase = just "angry",
  set_silent = just(true),
  set_target = neighbour(),
  set_team = just "others",
  set_velocity = just(0, 0, 0),
  set_yaw = just(90),
  shoot = just(Spark, 0, 1, 0),
  show_cone = just(90, 8),
  signal = neighbour "hello",
  sound = just "swing",
  strafe = just(0.5, 0.5),
  teleport = here(),
  touches = neighbour(),
  triangle = just(0, 1),
  walk = just(1, 0),
}

local world = {
  block = here(),
  caption = just "text",
  entity = just(1),
  explode = here(0.5),
  fill = overhead "stone",
  held = just "up",
  in_box = overhead(),
  input = just "up",
  is_free = overhead(),
  launch = function(mob)
    local x, y, z = mob:position()
    return Spark, x, y + 3, z, 0, 1, 0
  end,
  nearby = here(8),
  nearest = here(8),
  noise = here(8),
  pressed = just "up",
  raycast = overhead(),
  record = just("series", 1),
  set_block = here "air",
  set_hero = neighbour(),
  set_relation = just("players", "others", "ally"),
  signal = neighbour "hello",
  sound = just("swing", 0, 0, 0),
  spawn = function(mob)
    return field.Dummy, field.anywhere(mob:world())
  end,
  ticks = just "1s",
}

-- `remove`, `entities` and `load_map` have cases of their own.
return {
  entity = and_also(
    entity,
    [[action alive at_wall attacker burning cancel center clip exists extinguish eyes facing fluid
    gaze halt head health id invulnerable is_acting jump lit memory name navigation on_ground
    opacity path path_complete phase position random rotation shooter silent size target team
    velocity world yaw]]
  ),
  world = and_also(
    world,
    [[advance_timeline aim bounds cell_size clear_timeline finish finished hero map memory params
    projectiles random set_bounds tick tick_rate timeline_now]]
  ),
}
