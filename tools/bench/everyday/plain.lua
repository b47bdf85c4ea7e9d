-- The work of the scenes beside this file with no engine, as a LÖVE game would have it.
--   luajit plain.lua flock|bullets MOBS TICKS
local abs, floor, random, sqrt = math.abs, math.floor, math.random, math.sqrt
local ROW = 4096 -- Between the keys of two squares of the grid that differ by one along x.

---The key of the square, 4 cells wide, that holds a point.
---@param x number
---@param z number
---@return integer
local function key_of(x, z)
  return floor(x / 4 + 64) * ROW + floor(z / 4 + 64)
end

---@param at number
---@param low number
---@param high number
---@return number
local function inward(at, low, high)
  return at < low and 0.05 or at > high and -0.05 or 0
end

---@type table<string, fun(count: number, ticks: number): integer>
local workloads = {}

function workloads.flock(count, ticks)
  local span, birds, work, nobody = 1.8 * sqrt(count), {}, 0, {}
  for i = 1, count do
    local x, y, z = 2 + span * random(), 12 + 6 * random(), 2 + span * random()
    birds[i] = { x = x, y = y, z = z, vx = random() - 0.5, vy = 0, vz = random() - 0.5 }
  end
  for _ = 1, ticks do
    local grid = {}
    for _, bird in ipairs(birds) do
      local key = key_of(bird.x, bird.z)
      local square = grid[key] or {}
      grid[key], square[#square + 1] = square, bird
    end
    for _, bird in ipairs(birds) do
      local x, y, z = bird.x, bird.y, bird.z
      local ax, ay, az, seen, home = 0, 0, 0, 0, key_of(x, z)
      for i = 0, 8 do
        local square = grid[home + (floor(i / 3) - 1) * ROW + i % 3 - 1] or nobody
        for j = 1, #square do
          local other = square[j]
          local dx, dy, dz = other.x - x, other.y - y, other.z - z
          local squared = dx * dx + dy * dy + dz * dz
          if squared <= 16 and other ~= bird then
            local pull = 0.002 - 0.05 / (squared + 0.01)
            ax = ax + dx * pull + other.vx * 0.0182
            ay = ay + dy * pull + other.vy * 0.0182
            az = az + dz * pull + other.vz * 0.0182
            seen = seen + 1
          end
        end
      end
      local share = 1 / math.max(seen, 1)
      local vx = bird.vx + ax * share + inward(x, 2, 2 + span)
      local vy = bird.vy + ay * share + inward(y, 12, 18)
      local vz = bird.vz + az * share + inward(z, 2, 2 + span)
      local scale = 0.3 / sqrt(vx * vx + vy * vy + vz * vz)
      bird.vx, bird.vy, bird.vz, work = vx * scale, vy * scale, vz * scale, work + seen
    end
    for _, bird in ipairs(birds) do
      bird.x, bird.y, bird.z = bird.x + bird.vx, bird.y + bird.vy, bird.z + bird.vz
    end
  end
  return work
end

function workloads.bullets(count, ticks)
  local turrets, shots, work, cos, sin = {}, {}, 0, math.cos(0.02), math.sin(0.02)
  local per_row = math.ceil(sqrt(floor(count / 100)))
  for i = 0, floor(count / 100) - 1 do
    turrets[i + 1] = { x = 12 * (i % per_row), z = 12 * floor(i / per_row), angle = 0 }
  end
  for _ = 1, ticks do
    local grid = {}
    for _, turret in ipairs(turrets) do
      local x, z, angle = turret.x, turret.z, turret.angle + 0.7
      local vx, vz = 0.3 * math.cos(angle), 0.3 * math.sin(angle)
      turret.angle = angle
      shots[#shots + 1] = { x = x, z = z, vx = vx, vz = vz, age = 0, owner = turret }
      for corner = 0, 3 do
        grid[key_of(x + 1.6 * (corner % 2) - 0.8, z + 1.6 * floor(corner / 2) - 0.8)] = turret
      end
    end
    for i = #shots, 1, -1 do
      local shot = shots[i]
      shot.vx, shot.vz = shot.vx * cos - shot.vz * sin, shot.vx * sin + shot.vz * cos
      local x, z = shot.x + shot.vx, shot.z + shot.vz
      shot.x, shot.z, shot.age = x, z, shot.age + 1
      local near = grid[key_of(x, z)]
      local hit = near and near ~= shot.owner and abs(near.x - x) < 0.8 and abs(near.z - z) < 0.8
      if hit then work = work + 1 end
      if hit or shot.age >= 100 then
        shots[i] = shots[#shots]
        shots[#shots] = nil
      end
    end
  end
  return work
end

print("work=" .. workloads[arg[1]](tonumber(arg[2]) or 1000, tonumber(arg[3]) or 400))
