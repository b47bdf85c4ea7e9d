-- The skirmish as one tuned Lua program with no engine under it: what a LÖVE user would write.
--   luajit plain.lua MOBS [TICKS]      lua5.4 plain.lua MOBS [TICKS]
local floor, sqrt, abs, min, max, random =
  math.floor, math.sqrt, math.abs, math.min, math.max, math.random
---@diagnostic disable-next-line: deprecated
local atan2 = math.atan2 or math.atan -- luacheck: ignore 143
local CELL, HALF, SPEED, EPSILON = 8, 0.3, 0.23, 1e-7

local count, ticks = tonumber(arg[1]) or 1000, tonumber(arg[2]) or 400
local side = math.ceil(8 * sqrt(count))
local cells = floor(side / CELL) + 1
local mobs, fireballs, pillar, grid = {}, {}, {}, {}
local hits, shots, deaths = 0, 0, 0

local function solid(x, y, z)
  if y < 0 or x < 0 or z < 0 or x >= side or z >= side then return true end
  return y < 3 and pillar[z * side + x + 1]
end

local function axis(a, d)
  local c = floor(a)
  if d == 0 then return c, 0, 1e30, 1e30 end
  if d > 0 then return c, 1, (c + 1 - a) / d, 1 / d end
  return c, -1, (c - a) / d, -1 / d
end

-- Share of the segment that is free of blocks.
local function cast(ax, ay, az, dx, dy, dz)
  local x, sx, nx, tx = axis(ax, dx)
  local y, sy, ny, ty = axis(ay, dy)
  local z, sz, nz, tz = axis(az, dz)
  while true do
    local t = min(nx, ny, nz)
    if t >= 1 then return 1 end
    if t == nx then
      x, nx = x + sx, nx + tx
    elseif t == nz then
      z, nz = z + sz, nz + tz
    else
      y, ny = y + sy, ny + ty
    end
    if solid(x, y, z) then return t end
  end
end

local function sees(a, b)
  local eye = a.y + 0.85 * a.height
  return cast(a.x, eye, a.z, b.x - a.x, b.y + 0.85 * b.height - eye, b.z - a.z) == 1
end

local function distance_sq(a, b)
  local x, y, z = a.x - b.x, a.y - b.y, a.z - b.z
  return x * x + y * y + z * z
end

local function cell_of(x)
  return min(cells - 1, max(0, floor(x / CELL)))
end

local function build_grid()
  for c = 1, cells * cells do
    grid[c] = false
  end
  for i = 1, count do
    local m = mobs[i]
    local c = cell_of(m.z) * cells + cell_of(m.x) + 1
    m.next, grid[c] = grid[c], m
  end
end

local function nearest_enemy(m)
  local best, best_sq = false, 256
  for z = cell_of(m.z - 16), cell_of(m.z + 16) do
    for x = cell_of(m.x - 16), cell_of(m.x + 16) do
      local o = grid[z * cells + x + 1]
      while o do
        if o.zombie ~= m.zombie and o.health > 0 then
          local sq = distance_sq(m, o)
          if sq < best_sq then
            best, best_sq = o, sq
          end
        end
        o = o.next
      end
    end
  end
  return best
end

local function spawn(i)
  local x, z
  repeat
    x, z = random(0, side - 1), random(0, side - 1)
  until not pillar[z * side + x + 1]
  local zombie = i % 2 == 0
  mobs[i] = {
    x = x + 0.5,
    y = 0.0,
    z = z + 0.5,
    vx = 0.0,
    vy = 0.0,
    vz = 0.0,
    want_x = 0.0,
    want_z = 0.0,
    yaw = 0.0,
    zombie = zombie,
    height = zombie and 1.95 or 1.8,
    health = 20,
    immune = 0,
    target = false,
    unseen = 0,
    timer = 0,
    step = 0,
    last_seen = 0,
    stroll = 0,
    on_ground = true,
    walking = false,
    attacking = false,
    next = false,
    phase = floor((i - 1) / 2) % 2,
  }
end

local function hurt(m, damage, from)
  if m.immune > 0 or m.health <= 0 then return end
  m.health, m.immune, hits = m.health - damage, 10, hits + 1
  local x, z = m.x - from.x, m.z - from.z
  local length = sqrt(x * x + z * z)
  if length < 0.01 then
    x, z, length = 1, 0, 1
  end
  m.vx, m.vz = m.vx / 2 + 0.4 * x / length, m.vz / 2 + 0.4 * z / length
  if m.on_ground then m.vy = min(0.4, m.vy / 2 + 0.4) end
end

local function walk_to(m, x, z)
  m.want_x, m.want_z, m.walking = x, z, true
end

local function look_at(m, t)
  m.yaw = atan2(t.z - m.z, t.x - m.x)
end

local function shoot(m, t, sq)
  local spread = 2.297 * 0.5 * sqrt(sqrt(sq))
  local x = t.x - m.x + spread * (random() - random())
  local y = t.y + t.height / 2 - m.y - m.height / 2
  local z = t.z - m.z + spread * (random() - random())
  local scale = 0.1 / sqrt(x * x + y * y + z * z)
  fireballs[#fireballs + 1] = {
    x = m.x,
    y = m.y + m.height / 2 + 0.5,
    z = m.z,
    vx = 0.0,
    vy = 0.0,
    vz = 0.0,
    ax = x * scale,
    ay = y * scale,
    az = z * scale,
    owner = m,
    age = 0,
  }
  shots = shots + 1
end

local function blaze_attack(m, t)
  m.timer = m.timer - 1
  local visible, sq = sees(m, t), distance_sq(m, t)
  m.last_seen = visible and 0 or m.last_seen + 1
  if sq < 4 then
    if not visible then return end
    if m.timer <= 0 then
      m.timer = 20
      hurt(t, 6, m)
    end
    walk_to(m, t.x, t.z)
  elseif sq < 256 and visible then
    if m.timer <= 0 then
      m.step = (m.step + 1) % 5
      m.timer = m.step == 1 and 60 or m.step == 0 and 100 or 6
      if m.step > 1 then shoot(m, t, sq) end
    end
    look_at(m, t)
  elseif m.last_seen < 5 then
    walk_to(m, t.x, t.z)
  end
end

local function zombie_attack(m, t)
  look_at(m, t)
  walk_to(m, t.x, t.z)
  m.timer = m.timer - 1
  if m.timer <= 0 and distance_sq(m, t) < 2.04 and sees(m, t) then
    m.timer = 20
    hurt(t, 3, m)
  end
end

local function choose_target(m)
  local t = m.target
  if t then
    if t.health > 0 then m.unseen = sees(m, t) and 0 or m.unseen + 1 end
    if t.health > 0 and m.unseen < 30 and distance_sq(m, t) <= 256 then return end
    m.target = false
  end
  if random() >= 0.2 then return end
  t = nearest_enemy(m)
  if t and sees(m, t) then
    m.target, m.unseen = t, 0
  end
end

local function think(m, phase)
  if m.phase == phase then
    choose_target(m)
    if m.target and not m.attacking then
      m.step, m.last_seen, m.stroll = 0, 0, 0
    end
    m.attacking = m.target ~= false
    if not m.attacking and m.stroll <= 0 and random() < 1 / 60 then
      m.stroll = 60
      walk_to(m, m.x + random() * 20 - 10, m.z + random() * 20 - 10)
    end
  end
  if m.attacking and m.target.health > 0 then
    if m.zombie then
      zombie_attack(m, m.target)
    else
      blaze_attack(m, m.target)
    end
  elseif m.stroll > 0 then
    local x, z = m.want_x - m.x, m.want_z - m.z
    m.stroll = x * x + z * z < 1 and 0 or m.stroll - 1
    m.walking = true
  end
end

local function blocked(x0, y0, z0, x1, y1, z1)
  x0, y0, z0 = floor(x0 + EPSILON), floor(y0 + EPSILON), floor(z0 + EPSILON)
  x1, y1, z1 = floor(x1 - EPSILON), floor(y1 - EPSILON), floor(z1 - EPSILON)
  -- A mob is under one block wide and every obstacle stands on the floor, so four corners decide.
  return y1 >= y0
    and (solid(x0, y0, z0) or solid(x1, y0, z0) or solid(x0, y0, z1) or solid(x1, y0, z1))
end

local function move(m)
  local x, z = m.want_x - m.x, m.want_z - m.z
  local sq = x * x + z * z
  if m.walking and sq > 1e-6 then
    local gain = 0.98 * SPEED * (m.on_ground and SPEED or 0.02) / sqrt(sq)
    m.vx, m.vz = m.vx + x * gain, m.vz + z * gain
  end
  local drag, y = m.on_ground and 0.546 or 0.91, m.y + m.vy
  m.on_ground = m.vy <= 0
    and blocked(m.x - HALF, y, m.z - HALF, m.x + HALF, y + m.height, m.z + HALF)
  if m.on_ground then
    y, m.vy = floor(y) + 1.0, 0.0
  end
  m.y, m.vy = y, (m.vy - 0.08) * 0.98
  x = m.x + m.vx
  if abs(m.vx) < 0.003 then
    m.vx = 0.0
  elseif blocked(x - HALF, y, m.z - HALF, x + HALF, y + m.height, m.z + HALF) then
    m.x, m.vx = m.vx > 0 and floor(x + HALF) - HALF or floor(x - HALF) + 1 + HALF, 0.0
  else
    m.x, m.vx = x, m.vx * drag
  end
  z = m.z + m.vz
  if abs(m.vz) < 0.003 then
    m.vz = 0.0
  elseif blocked(m.x - HALF, y, z - HALF, m.x + HALF, y + m.height, z + HALF) then
    m.z, m.vz = m.vz > 0 and floor(z + HALF) - HALF or floor(z - HALF) + 1 + HALF, 0.0
  else
    m.z, m.vz = z, m.vz * drag
  end
  m.walking, m.immune = false, m.immune - 1
end

local function push(m)
  for cz = cell_of(m.z - 2 * HALF), cell_of(m.z + 2 * HALF) do
    for cx = cell_of(m.x - 2 * HALF), cell_of(m.x + 2 * HALF) do
      local o = grid[cz * cells + cx + 1]
      while o do
        local x, z = m.x - o.x, m.z - o.z
        local far = max(abs(x), abs(z))
        if far < 2 * HALF and far >= 0.01 then
          m.vx, m.vz = m.vx + 0.05 * x / sqrt(far), m.vz + 0.05 * z / sqrt(far)
        end
        o = o.next
      end
    end
  end
end

local function clip(enter, leave, p, v, lo, hi)
  local a, b = (lo - 0.3 - p) / v, (hi + 0.3 - p) / v
  return max(enter, min(a, b)), min(leave, max(a, b))
end

local function fly(f)
  local reach, victim = cast(f.x, f.y, f.z, f.vx, f.vy, f.vz), false
  for cz = cell_of(f.z - 2.6), cell_of(f.z + 2.6) do
    for cx = cell_of(f.x - 2.6), cell_of(f.x + 2.6) do
      local o = grid[cz * cells + cx + 1]
      while o do
        local enter, leave = clip(0, 1, f.x, f.vx, o.x - HALF, o.x + HALF)
        enter, leave = clip(enter, leave, f.y, f.vy, o.y, o.y + o.height)
        enter, leave = clip(enter, leave, f.z, f.vz, o.z - HALF, o.z + HALF)
        if o ~= f.owner and enter <= leave and enter < reach then
          reach, victim = enter, o
        end
        o = o.next
      end
    end
  end
  if victim then hurt(victim, 5, f) end
  f.x, f.y, f.z, f.age = f.x + f.vx, f.y + f.vy, f.z + f.vz, f.age + 1
  f.vx, f.vy, f.vz = (f.vx + f.ax) * 0.95, (f.vy + f.ay) * 0.95, (f.vz + f.az) * 0.95
  return reach == 1 and f.age < 100
end

local function step(tick)
  for i = 1, count do
    think(mobs[i], tick % 2)
  end
  for i = 1, count do
    move(mobs[i])
  end
  build_grid()
  for i = 1, count do
    push(mobs[i])
  end
  for i = #fireballs, 1, -1 do
    if not fly(fireballs[i]) then
      fireballs[i] = fireballs[#fireballs]
      fireballs[#fireballs] = nil
    end
  end
  for i = 1, count do
    if mobs[i].health <= 0 then
      deaths = deaths + 1
      spawn(i)
    end
  end
end

math.randomseed(1)
for z = 0, side - 1 do
  for x = 0, side - 1 do
    pillar[z * side + x + 1] = x == 0
      or z == 0
      or x == side - 1
      or z == side - 1
      or (x * 7919 + z * 104729 + x * z) % 50 == 0
  end
end
for i = 1, count do
  spawn(i)
end
build_grid()

for t = 1, 400 do
  step(t)
end
hits, shots, deaths = 0, 0, 0
local start, work = os.clock(), count * ticks
for t = 1, ticks do
  step(t)
end
print(
  ("mobs=%d ticks=%d ns_per_mob_tick=%.1f hits=%.2f fireballs=%.2f deaths=%.2f"):format(
    count,
    ticks,
    (os.clock() - start) * 1e9 / work,
    1000 * hits / work,
    1000 * shots / work,
    1000 * deaths / work
  )
)
