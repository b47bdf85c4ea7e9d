-- The skirmish workload (see the README beside this game) for Luanti 5.6 and later.
--
-- The engine moves the entities, collides mobs with nodes and traces lines of sight. Lua runs the
-- goals and finds neighbours in a grid, which is faster than the engine's radius queries.
--
-- Speeds are in blocks per tick. The engine's step varies in length, so they are converted at the
-- start of each step, when its length is known: one step is one tick, however long it is.

-- luacheck: std luajit, read globals core VoxelArea
---@diagnostic disable: undefined-global, deprecated

-- Every call into the engine splits a trace, so LuaJIT needs more room than it has by default.
if core.global_exists("jit") then
  jit.opt.start("maxtrace=16000", "maxrecord=16000", "sizemcode=1024", "maxmcode=32768")
end

local abs, atan2, floor, sqrt = math.abs, math.atan2, math.floor, math.sqrt
local max, min, random = math.max, math.min, math.random
local line_of_sight = core.line_of_sight

local MOBS = tonumber(core.settings:get("skirmish_mobs")) or 200
local TIMED_TICKS = tonumber(core.settings:get("skirmish_ticks")) or 400
local SETTLE_TICKS = 400
local SIDE = math.ceil(8 * sqrt(MOBS))

-- Nodes are centred on whole coordinates. The arena fits in one layer of map blocks.
local FLOOR_Y = 1
local GROUND = FLOOR_Y + 0.5

local WIDTH = 0.6
local RANGE = 16
local GROUND_ACCEL, AIR_ACCEL = 0.98 * 0.23 * 0.23, 0.98 * 0.23 * 0.02
local REST_SPEED = 0.003
local FIREBALL_REACH = WIDTH / 2 + 0.3

local tick = 0
local hits, fireballs, deaths = 0, 0, 0

-- Arguments to the engine are passed in these two vectors, so that calls leave no garbage.
local vec_a, vec_b = { x = 0, y = 0, z = 0 }, { x = 0, y = 0, z = 0 }

local function set(vec, x, y, z)
  vec.x, vec.y, vec.z = x, y, z
  return vec
end

-- Arena ------------------------------------------------------------------------------------------

core.register_node("skirmish:stone", { description = "Stone" })

local function is_blocked(x, z)
  return x == 0
    or z == 0
    or x == SIDE - 1
    or z == SIDE - 1
    or (x * 7919 + z * 104729 + x * z) % 50 == 0
end

local ARENA_MIN = { x = 0, y = 0, z = 0 }
local ARENA_MAX = { x = SIDE - 1, y = FLOOR_Y + 3, z = SIDE - 1 }

local function build_arena()
  local stone = core.get_content_id("skirmish:stone")
  for x0 = 0, SIDE - 1, 16 do
    for z0 = 0, SIDE - 1, 16 do
      local corner = { x = x0, y = 0, z = z0 }
      local manip = core.get_voxel_manip()
      local low, high = manip:read_from_map(corner, corner)
      local area, nodes = VoxelArea:new({ MinEdge = low, MaxEdge = high }), manip:get_data()
      for x = x0, min(high.x, SIDE - 1) do
        for z = z0, min(high.z, SIDE - 1) do
          for y = 0, is_blocked(x, z) and FLOOR_Y + 3 or FLOOR_Y do
            nodes[area:index(x, y, z)] = stone
          end
        end
      end
      manip:set_data(nodes)
      manip:write_to_map(false)
      assert(core.forceload_block(corner, true), "max_forceloaded_blocks is too low")
    end
  end
end

-- Neighbour grid ---------------------------------------------------------------------------------

-- Each cell holds a list of mobs linked by `next`. A margin saves queries from checking bounds.
local CELL = 8
local MARGIN = RANGE + CELL
local COLUMNS = math.ceil((SIDE + 2 * MARGIN) / CELL)

local grid = {}
for cell = 0, COLUMNS * COLUMNS do
  grid[cell] = false
end

local function column(coordinate)
  return floor((coordinate + MARGIN) / CELL)
end

local function unlink(mob)
  local other = grid[mob.cell]
  if other == mob then
    grid[mob.cell] = mob.next
    return
  end
  while other.next ~= mob do
    other = other.next
  end
  other.next = mob.next
end

local function place(mob, x, y, z)
  mob.x, mob.y, mob.z = x, y, z
  local cell = column(z) * COLUMNS + column(x)
  if cell ~= mob.cell then
    if mob.cell then unlink(mob) end
    mob.cell, mob.next, grid[cell] = cell, grid[cell], mob
  end
end

local function distance_squared(a, b)
  local dx, dy, dz = b.x - a.x, b.y - a.y, b.z - a.z
  return dx * dx + dy * dy + dz * dz
end

local function nearest_enemy(mob)
  local nearest, nearest_distance = false, RANGE * RANGE
  local first, last = column(mob.x - RANGE), column(mob.x + RANGE)
  for row = column(mob.z - RANGE), column(mob.z + RANGE) do
    for cell = row * COLUMNS + first, row * COLUMNS + last do
      local other = grid[cell]
      while other do
        if other.kind ~= mob.kind and other.health > 0 then
          local distance = distance_squared(mob, other)
          if distance < nearest_distance then
            nearest, nearest_distance = other, distance
          end
        end
        other = other.next
      end
    end
  end
  return nearest
end

-- Velocities -------------------------------------------------------------------------------------

local movers, mover_count = {}, 0

local function queue_velocity(entity)
  mover_count = mover_count + 1
  movers[mover_count] = entity
end

local function send_velocities(dtime)
  local scale = 1 / dtime
  for i = 1, mover_count do
    local mover = movers[i]
    mover.object:set_velocity(set(vec_a, mover.vx * scale, mover.vy * scale, mover.vz * scale))
  end
  mover_count = 0
end

-- Damage -----------------------------------------------------------------------------------------

local dead = {}

local function hurt(mob, damage, source)
  if tick < mob.immune_until or mob.health <= 0 then return end
  hits = hits + 1
  mob.immune_until = tick + 10
  mob.health = mob.health - damage
  if mob.health <= 0 then dead[#dead + 1] = mob end
  local dx, dz = mob.x - source.x, mob.z - source.z
  local scale = 0.4 / max(sqrt(dx * dx + dz * dz), 1e-4)
  mob.knocked, mob.knock_x, mob.knock_z = true, dx * scale, dz * scale
end

-- Fireballs --------------------------------------------------------------------------------------

-- Narrows the part [enter, leave] of a move to where it lies between `low` and `high` on one axis.
local function clip(enter, leave, from, speed, low, high)
  local a, b = (low - from) / speed, (high - from) / speed
  return max(enter, min(a, b)), min(leave, max(a, b))
end

-- The fraction of the ball's move at which it enters an upright box, or infinity if it does not.
local function entry(ball, x, z, radius, bottom, top)
  local enter, leave = clip(0, 1, ball.x, ball.vx, x - radius, x + radius)
  enter, leave = clip(enter, leave, ball.z, ball.vz, z - radius, z + radius)
  enter, leave = clip(enter, leave, ball.y, ball.vy, bottom, top)
  return enter <= leave and enter or math.huge
end

-- The first mob that the ball meets within the fraction `limit` of its move to (x, z).
local function first_mob_hit(ball, x, z, limit)
  local victim = false
  local first = column(min(ball.x, x) - FIREBALL_REACH)
  local last = column(max(ball.x, x) + FIREBALL_REACH)
  for row = column(min(ball.z, z) - FIREBALL_REACH), column(max(ball.z, z) + FIREBALL_REACH) do
    for cell = row * COLUMNS + first, row * COLUMNS + last do
      local mob = grid[cell]
      while mob do
        local at = entry(ball, mob.x, mob.z, FIREBALL_REACH, mob.y - 0.3, mob.y + mob.height + 0.3)
        if at <= limit and mob ~= ball.owner then
          victim, limit = mob, at
        end
        mob = mob.next
      end
    end
  end
  return victim
end

-- Sweeps the move that the engine has just made. Returns whether the ball hit anything.
local function sweep(ball)
  local x, y, z = ball.x + ball.vx, ball.y + ball.vy, ball.z + ball.vz
  local clear, node = line_of_sight(set(vec_a, ball.x, ball.y, ball.z), set(vec_b, x, y, z))
  local limit = clear and 1 or min(1, entry(ball, node.x, node.z, 0.5, node.y - 0.5, node.y + 0.5))
  local victim = first_mob_hit(ball, x, z, limit)
  if victim then hurt(victim, 5, ball) end
  ball.x, ball.y, ball.z = x, y, z
  return victim or not clear
end

core.register_entity("skirmish:fireball", {
  initial_properties = { physical = false, pointable = false, static_save = false },
  on_step = function(ball)
    ball.age = ball.age + 1
    if ball.age > 100 or (ball.age > 1 and sweep(ball)) then
      ball.object:remove()
      return
    end
    ball.vx = (ball.vx + ball.ax) * 0.95
    ball.vy = (ball.vy + ball.ay) * 0.95
    ball.vz = (ball.vz + ball.az) * 0.95
    queue_velocity(ball)
  end,
})

local function shoot(blaze, target, distance)
  local spread = 2.297 * 0.5 * sqrt(sqrt(distance))
  local dx = target.x - blaze.x + spread * (random() - random())
  local dy = target.y + target.height / 2 - blaze.y - blaze.height / 2
  local dz = target.z - blaze.z + spread * (random() - random())
  local scale = 0.1 / sqrt(dx * dx + dy * dy + dz * dz)
  local x, y, z = blaze.x, blaze.y + blaze.height / 2 + 0.5, blaze.z
  local ball = core.add_entity(set(vec_a, x, y, z), "skirmish:fireball"):get_luaentity()
  ball.owner, ball.age = blaze, 0
  ball.x, ball.y, ball.z = x, y, z
  ball.vx, ball.vy, ball.vz = 0, 0, 0
  ball.ax, ball.ay, ball.az = dx * scale, dy * scale, dz * scale
  fireballs = fireballs + 1
end

-- Goals ------------------------------------------------------------------------------------------

-- A mob asks about one other mob in a tick, so the answer is kept for the rest of that tick.
local function sees(mob, other)
  if mob.sight_tick ~= tick or mob.sight_of ~= other.slot then
    mob.sight_tick, mob.sight_of = tick, other.slot
    mob.sight = line_of_sight(
      set(vec_a, mob.x, mob.y + 0.85 * mob.height, mob.z),
      set(vec_b, other.x, other.y + 0.85 * other.height, other.z)
    )
  end
  return mob.sight
end

local function look_at(mob, x, z)
  local yaw = atan2(mob.x - x, z - mob.z)
  if abs(yaw - mob.yaw) > 0.05 then
    mob.yaw = yaw
    mob.object:set_yaw(yaw)
  end
end

local function walk_toward(mob, x, z)
  local dx, dz = x - mob.x, z - mob.z
  local length = sqrt(dx * dx + dz * dz)
  if length > 1e-4 then
    local scale = (mob.on_ground and GROUND_ACCEL or AIR_ACCEL) / length
    mob.vx, mob.vz = mob.vx + dx * scale, mob.vz + dz * scale
    look_at(mob, x, z)
  end
end

local function blaze_attack(blaze, target)
  blaze.cooldown = blaze.cooldown - 1
  local visible = sees(blaze, target)
  blaze.last_seen = visible and 0 or blaze.last_seen + 1
  local distance = distance_squared(blaze, target)
  if distance < 4 then
    if visible then
      if blaze.cooldown <= 0 then
        blaze.cooldown = 20
        hurt(target, 6, blaze)
      end
      walk_toward(blaze, target.x, target.z)
    end
  elseif distance < RANGE * RANGE and visible then
    if blaze.cooldown <= 0 then
      blaze.phase = blaze.phase + 1
      if blaze.phase == 1 then
        blaze.cooldown = 60
      elseif blaze.phase <= 4 then
        blaze.cooldown = 6
        shoot(blaze, target, distance)
      else
        blaze.cooldown, blaze.phase = 100, 0
      end
    end
    look_at(blaze, target.x, target.z)
  elseif blaze.last_seen < 5 then
    walk_toward(blaze, target.x, target.z)
  end
end

local function zombie_attack(zombie, target)
  walk_toward(zombie, target.x, target.z)
  if
    tick >= zombie.next_blow
    and distance_squared(zombie, target) <= 2.04
    and sees(zombie, target)
  then
    zombie.next_blow = tick + 20
    hurt(target, 3, zombie)
  end
end

local function keeps_target(mob, target)
  if target.health <= 0 or distance_squared(mob, target) > RANGE * RANGE then return false end
  mob.unseen = sees(mob, target) and 0 or mob.unseen + 1
  return mob.unseen < 30
end

-- The attack goal runs exactly while there is a target, and it displaces the stroll.
local function choose_goals(mob)
  if mob.target and not keeps_target(mob, mob.target) then mob.target = false end
  if mob.target then return end
  local enemy = random() < 1 / 5 and nearest_enemy(mob)
  if enemy and sees(mob, enemy) then
    mob.target, mob.unseen, mob.phase, mob.last_seen, mob.stroll_until = enemy, 0, 0, 0, 0
  elseif tick < mob.stroll_until then
    local dx, dz = mob.stroll_x - mob.x, mob.stroll_z - mob.z
    if dx * dx + dz * dz < 1 then mob.stroll_until = 0 end
  elseif random() < 1 / 60 then
    mob.stroll_x, mob.stroll_z = mob.x + 20 * random() - 10, mob.z + 20 * random() - 10
    mob.stroll_until = tick + 60
  end
end

-- Mobs -------------------------------------------------------------------------------------------

-- Reads back the move that the engine has just made, then applies drag and gravity. A mob on the
-- ground is not pulled down: the engine reports when it leaves the ground, and this spares a
-- collision with the floor in every step.
local function finish_move(mob, result)
  local pos = mob.object:get_pos()
  place(mob, pos.x, pos.y, pos.z)
  local collisions = result.collisions
  for i = 1, #collisions do
    local axis = collisions[i].axis
    if axis == "x" then
      mob.vx = 0
    elseif axis == "z" then
      mob.vz = 0
    end
  end
  local drag = mob.on_ground and 0.546 or 0.91
  mob.vx, mob.vz = mob.vx * drag, mob.vz * drag
  mob.on_ground = result.touching_ground
  mob.vy = mob.on_ground and 0 or (mob.vy - 0.08) * 0.98
  if abs(mob.vx) < REST_SPEED and abs(mob.vz) < REST_SPEED then
    mob.vx, mob.vz = 0, 0
  end
end

local function take_knockback(mob)
  mob.knocked = false
  mob.vx, mob.vz = mob.vx / 2 + mob.knock_x, mob.vz / 2 + mob.knock_z
  if mob.on_ground then mob.vy = 0.4 end
end

local function push_apart(mob)
  local first, last = column(mob.x - WIDTH), column(mob.x + WIDTH)
  for row = column(mob.z - WIDTH), column(mob.z + WIDTH) do
    for cell = row * COLUMNS + first, row * COLUMNS + last do
      local other = grid[cell]
      while other do
        local dx, dz = mob.x - other.x, mob.z - other.z
        local gap = max(abs(dx), abs(dz))
        if
          gap < WIDTH
          and gap >= 0.01
          and mob.y < other.y + other.height
          and other.y < mob.y + mob.height
        then
          local scale = 0.05 / sqrt(gap)
          mob.vx, mob.vz = mob.vx + dx * scale, mob.vz + dz * scale
        end
        other = other.next
      end
    end
  end
end

-- A mob at rest has no velocity in the engine, which then skips its collision test.
local function mob_step(mob, _, result)
  local was_moving = mob.moving
  if was_moving then finish_move(mob, result) end
  if mob.knocked then take_knockback(mob) end
  if (tick + mob.slot) % 2 == 0 then choose_goals(mob) end
  if mob.target then
    mob.kind.attack(mob, mob.target)
  elseif tick < mob.stroll_until then
    walk_toward(mob, mob.stroll_x, mob.stroll_z)
  end
  push_apart(mob)
  mob.moving = mob.vx ~= 0 or mob.vz ~= 0 or mob.vy ~= 0
  if mob.moving or was_moving then queue_velocity(mob) end
end

local KINDS = {
  [0] = { name = "skirmish:blaze", height = 1.8, attack = blaze_attack },
  [1] = { name = "skirmish:zombie", height = 1.95, attack = zombie_attack },
}

for _, kind in pairs(KINDS) do
  core.register_entity(kind.name, {
    initial_properties = {
      physical = true,
      collide_with_objects = false,
      collisionbox = { -WIDTH / 2, 0, -WIDTH / 2, WIDTH / 2, kind.height, WIDTH / 2 },
      static_save = false,
    },
    on_step = mob_step,
  })
end

local function spawn(slot)
  local x, z
  repeat
    x, z = random(0, SIDE - 1), random(0, SIDE - 1)
  until not is_blocked(x, z)
  local kind = KINDS[slot % 2]
  local mob = core.add_entity(set(vec_a, x, GROUND, z), kind.name):get_luaentity()
  mob.slot, mob.kind, mob.height, mob.health, mob.immune_until = slot, kind, kind.height, 20, 0
  mob.vx, mob.vy, mob.vz, mob.yaw, mob.on_ground, mob.moving = 0, 0, 0, 0, true, false
  mob.knocked, mob.target, mob.stroll_until, mob.sight_tick = false, false, 0, 0
  mob.cooldown, mob.next_blow = 0, 0
  place(mob, x, GROUND, z)
end

local function replace_dead()
  for i = #dead, 1, -1 do
    local mob = dead[i]
    dead[i] = nil
    unlink(mob)
    mob.next, mob.target = false, false
    mob.object:remove()
    spawn(mob.slot)
    deaths = deaths + 1
  end
end

-- Measuring --------------------------------------------------------------------------------------

-- Time is the CPU time of the process, so sleep between steps is not counted. What the empty
-- server spends on a step (waking up, polling its socket) is measured first and subtracted.
local IDLE_TICKS = 100

local function wait(ticks)
  local started = os.clock()
  for _ = 1, ticks do
    coroutine.yield()
  end
  return (os.clock() - started) / ticks
end

local function count_mobs()
  local count = 0
  for _, entity in pairs(core.luaentities) do
    if entity.kind and entity.object:get_pos() then count = count + 1 end
  end
  return count
end

local function benchmark()
  local emerged = false
  core.emerge_area(ARENA_MIN, ARENA_MAX, function(_, _, remaining)
    emerged = remaining == 0
  end)
  repeat
    wait(1)
  until emerged
  build_arena()
  repeat
    wait(1)
  until core.compare_block_status(ARENA_MAX, "active")
  collectgarbage()
  local idle = wait(IDLE_TICKS)

  math.randomseed(1)
  for slot = 0, MOBS - 1 do
    spawn(slot)
  end
  wait(SETTLE_TICKS)
  hits, fireballs, deaths = 0, 0, 0
  local busy = wait(TIMED_TICKS)
  assert(count_mobs() == MOBS, "the engine dropped some mobs")

  local thousands = MOBS * TIMED_TICKS / 1000
  core.safe_file_write(
    core.get_worldpath() .. "/result.txt",
    string.format(
      "mobs=%d ticks=%d ns_per_mob_tick=%.0f hits=%.2f fireballs=%.2f deaths=%.2f\n",
      MOBS,
      TIMED_TICKS,
      (busy - idle) * 1e9 / MOBS,
      hits / thousands,
      fireballs / thousands,
      deaths / thousands
    )
  )
  core.request_shutdown()
  wait(math.huge)
end

-- The engine calls this before it steps the entities.
local resume_benchmark = coroutine.wrap(benchmark)
core.register_globalstep(function(dtime)
  tick = tick + 1
  replace_dead()
  send_velocities(dtime)
  resume_benchmark()
end)
