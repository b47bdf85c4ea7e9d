-- Mobs on journeys keep out of each other's way.
local mw = require "mobwright"
local sim = require "mobwright.test"

local Walker = mw.mob("walker", { size = { 0.6, 1.8 } })
local Giant = mw.mob("giant", { size = { 1.4, 2.7 } })
local Post = mw.mob("post", { size = { 0.6, 1.8 }, pushable = false })
local Coin = mw.mob("coin", { size = { 0.6, 0.6 }, pushable = false, pushes = false })
local Crate = mw.mob("crate", { size = { 1, 1.5 }, solid = true, pushable = false })
local Knight = mw.mob("knight", { size = { 0.6, 1.8 }, solid = true })
local Bird = mw.mob("bird", { size = { 0.5, 0.5 }, flies = true })
local Fish = mw.mob("fish", { size = { 0.5, 0.5 }, swims = true, costs = { air = false } })
local Sprite = mw.mob("sprite", { size = { 20, 24 } })
local Drone = mw.mob("drone", { size = { 20, 20 }, flies = true })

-- Spawns a mob that goes from one point to another.
local function send(world, kind, from, to, options)
  local mob = world:spawn(kind, table.unpack(from))
  mob:navigate_to(to[1], to[2], to[3], options)
  return mob
end

local function swap(world, kind, a, b)
  return { send(world, kind, a, b), send(world, kind, b, a) }
end

-- How far apart two mobs' boxes are, as a share of the distance at which they touch.
local function clearance(a, b)
  local ax, ay, az = a:position()
  local bx, by, bz = b:position()
  local width, height = a:size()
  local across = (width + b:size()) / 2
  return math.max(
    math.abs(ax - bx) / across,
    math.abs(az - bz) / across,
    math.abs(ay - by) / height
  )
end

-- Steps once. Notes in `seen` the least clearance, and the steps that turn back on the one before.
local function watch(mobs, seen)
  sim.step()
  for _, mob in ipairs(mobs) do
    local last, width, x, _, z = mob:memory(), mob:size(), mob:position()
    local dx, dz = x - (last.x or x), z - (last.z or z)
    last.x, last.z = x, z
    if dx * dx + dz * dz > (width / 30) ^ 2 then
      if last.dx and dx * last.dx + dz * last.dz < 0 then seen.reversals = seen.reversals + 1 end
      last.dx, last.dz = dx, dz
    end
    local other = mob:nearest(3 * width)
    if other then seen.clearance = math.min(seen.clearance, clearance(mob, other)) end
  end
end

-- Steps until all have arrived, and returns what `watch` noted.
local function finish(mobs, limit)
  local seen = { reversals = 0, clearance = math.huge }
  local left = table.move(mobs, 1, #mobs, 1, {})
  for _ = 1, limit do
    watch(left, seen)
    for i = #left, 1, -1 do
      local status, reason = left[i]:navigation()
      assert(status ~= "failed", reason)
      if status == "arrived" then table.remove(left, i) end
    end
    if #left == 0 then return seen end
  end
  error(("%d of %d are still on their way"):format(#left, #mobs), 2)
end

local function expect_smooth(seen)
  assert(seen.clearance >= 1, "they touched: " .. seen.clearance)
  assert.equal(0, seen.reversals)
end

-- Has mobs chase a target until they have settled. They must then stand still and apart. Returns
-- how many are there.
local function besiege(mobs, prey, ticks)
  local seen, there = nil, 0
  for tick = 0, ticks + 99 do
    if tick % ticks == 0 then seen = { reversals = 0, clearance = math.huge } end
    for _, mob in ipairs(mobs) do
      mob:navigate_to(prey)
    end
    watch(mobs, seen)
  end
  assert(seen.clearance > 0.85, seen.clearance)
  assert.equal(0, seen.reversals)
  for _, mob in ipairs(mobs) do
    if mob:navigation() == "arrived" then there = there + 1 end
  end
  return there
end

-- Spawns mobs in ranks of four, to the west.
local function ranks(world, kind, count, cell)
  local mobs = {}
  for i = 1, count do
    mobs[i] = world:spawn(kind, (-8 - math.floor(i / 4)) * cell, 0, (i % 4 - 1.5) * cell)
  end
  return mobs
end

-- A wall across x, from -`half` to `half`, with a way through it along z = 0.
local function wall_with_gap(world, half, width)
  world:fill(-half, 0, -20, half, 2, 20, "stone")
  world:fill(-half, 0, 0, half, 2, width - 1, "air")
end

describe("two that meet", function()
  for _, degrees in ipairs { 0, 20, 45, 90 } do
    for _, kind in ipairs { Walker, Giant } do
      it(("pass without touching: %s, at %d degrees"):format(kind.name, degrees), function()
        local x, z = 8 * math.cos(math.rad(degrees)), 8 * math.sin(math.rad(degrees))
        expect_smooth(finish(swap(sim.flat(), kind, { x, 0, z }, { -x, 0, -z }), 135))
      end)
    end
  end

  it("cross without touching", function()
    local world = sim.flat()
    local a = send(world, Walker, { -8, 0, 0 }, { 8, 0, 0 })
    expect_smooth(finish({ a, send(world, Walker, { 0, 0, -8 }, { 0, 0, 8 }) }, 140))
  end)

  it("pass in a corridor two wide", function()
    local world = sim.flat()
    wall_with_gap(world, 8, 2)
    expect_smooth(finish(swap(world, Walker, { -7, 0, 0.5 }, { 7, 0, 0.5 }), 125))
  end)

  it("squeeze by in a corridor one wide", function()
    local world = sim.flat()
    wall_with_gap(world, 8, 1)
    assert.equal(0, finish(swap(world, Walker, { -7, 0, 0.5 }, { 7, 0, 0.5 }), 130).reversals)
  end)

  it("squeeze by on a bridge, and neither falls", function()
    local world = sim.flat()
    world:fill(-9, 9, 0, 9, 9, 0, "stone")
    finish(swap(world, Walker, { -7, 10, 0.5 }, { 7, 10, 0.5 }), 130)
    assert.equal(0, #sim.events { type = "hurt" })
  end)

  for _, start in ipairs { -5, -4.5, -4, -3 } do
    it("take turns at a door, from " .. start, function()
      local world = sim.flat()
      wall_with_gap(world, 0, 1)
      local seen = finish(swap(world, Walker, { start, 0, 0.5 }, { 6, 0, 0.5 }), 140)
      assert(seen.clearance > 0.7, seen.clearance)
    end)
  end

  it("pass in the air", function()
    expect_smooth(finish(swap(sim.flat(), Bird, { -8, 4, 0 }, { 8, 6, 0 }), 135))
  end)

  it("pass as one climbs and the other dives", function()
    assert(finish(swap(sim.flat(), Bird, { 0, 2, 0 }, { 0, 14, 0 }), 100).clearance >= 1)
  end)

  it("take turns in a corridor one wide, if they are solid", function()
    local world = sim.flat()
    wall_with_gap(world, 4, 1)
    finish(swap(world, Knight, { -8, 0, 0.5 }, { 9, 0, 0.5 }), 270)
  end)

  it("take turns at a door that they come to along the wall, if they are solid", function()
    local world = sim.flat()
    wall_with_gap(world, 0, 1)
    finish(swap(world, Knight, { -2, 0, 7 }, { 3, 0, 7 }), 200)
  end)

  it("take turns at a door, under rules.top", function()
    local world = sim.flat { rules = require "rules.top" }
    world:fill(0, 0, -20, 0, 2, 20, "crate")
    world:fill(0, 0, 0, 0, 2, 0, "air")
    local seen = finish(swap(world, Sprite, { -192, 0, 16 }, { 224, 0, 16 }), 280)
    assert(seen.clearance > 0.8, seen.clearance)
  end)

  it("pass under water", function()
    local world = sim.flat()
    world:fill(-10, 0, -3, 10, 4, 3, "water")
    expect_smooth(finish(swap(world, Fish, { -8, 2, 0 }, { 8, 2, 0 }), 135))
  end)

  for _, rules in ipairs { "rules.top", "rules.lane" } do
    it("pass under " .. rules, function()
      local world = sim.flat { rules = require(rules) }
      expect_smooth(finish(swap(world, Sprite, { -200, 0, 0 }, { 200, 0, 0 }), 210))
    end)
  end

  it("pass through each other in a side view, unless they can fly", function()
    local world = sim.flat { rules = require "rules.side" }
    finish(swap(world, Sprite, { -200, 0, 0 }, { 200, 0, 0 }), 200)
    expect_smooth(finish(swap(world, Drone, { -200, 100, 0 }, { 200, 100, 0 }), 210))
  end)
end)

describe("a traveller", function()
  it("walks straight through one that does not push, and stands where it is", function()
    local world = sim.flat()
    local coin = world:spawn(Coin, 4.5, 0, 0.6)
    local mob = send(world, Walker, { 0.5, 0, 0.5 }, { 4.5, 0, 0.5 }, { within = 0.1 })
    sim.step(60, function()
      assert.equal(0.5, (select(3, mob:position())))
    end)
    assert.equal("arrived", mob:navigation())
    assert.between(0, 0.2, mob:distance_to(coin))
  end)

  it("leaves a standing mob where it is", function()
    local world = sim.flat()
    local idler = world:spawn(Walker, 0, 0, 0)
    expect_smooth(finish({ send(world, Walker, { -8, 0, 0 }, { 8, 0, 0 }) }, 130))
    assert.equal(0, idler:distance_to(0, 0, 0))
  end)

  it("walks into it with avoid = false", function()
    local world = sim.flat()
    local idler = world:spawn(Walker, 0, 0, 0)
    send(world, Walker, { -8, 0, 0 }, { 8, 0, 0 }, { avoid = false })
    sim.step(100)
    assert(idler:distance_to(0, 0, 0) > 1)
  end)

  for name, action in pairs {
    tree = mw.actions.navigate(8, 0, 0, { avoid = false }),
    task = function(_, mob)
      mob:go_to(8, 0, 0, { avoid = false })
    end,
  } do
    local Charger = mw.mob(name, { size = { 0.6, 1.8 }, actions = { charge = action } })
    it("does so in a " .. name, function()
      local world = sim.flat()
      local idler = world:spawn(Walker, 0, 0, 0)
      world:spawn(Charger, -8, 0, 0):run "charge"
      sim.step(100)
      assert(idler:distance_to(0, 0, 0) > 1)
    end)
  end

  it("overtakes a slower one", function()
    local world = sim.flat()
    send(world, Walker, { -5, 0, 0 }, { 20, 0, 0 }, 0.5)
    expect_smooth(finish({ send(world, Walker, { -8, 0, 0 }, { 8, 0, 0 }) }, 130))
  end)

  for _, kind in ipairs { Post, Crate } do
    for _, half in ipairs { 0, 1, 3 } do
      it(("goes round a row of %d: %s"):format(2 * half + 1, kind.name), function()
        local world = sim.flat()
        for z = -half, half do
          world:spawn(kind, 0, 0, z)
        end
        local seen = finish({ send(world, Walker, { -8, 0, 0.2 }, { 8, 0, 0 }) }, 135 + 10 * half)
        assert.equal(0, seen.reversals)
      end)
    end
  end

  it("finds its way out of a half ring of solid mobs", function()
    local world = sim.flat()
    for i = -6, 6 do
      world:spawn(Crate, 4 * math.cos(i * 0.27), 0, 4 * math.sin(i * 0.27))
    end
    finish({ send(world, Walker, { -8, 0, 0 }, { 9, 0, 0 }) }, 280)
  end)

  it("takes another door if a solid mob bars one", function()
    local world = sim.flat()
    wall_with_gap(world, 0, 1)
    world:fill(0, 0, 6, 0, 2, 6, "air")
    world:spawn(Crate, 0.5, 0, 0.5)
    finish({ send(world, Walker, { -8, 0, 0.5 }, { 9, 0, 0.5 }) }, 280)
  end)

  for _, kind in ipairs { Walker, Crate } do
    it("jumps up a ledge beside one that stands at its edge: " .. kind.name, function()
      local world = sim.flat()
      world:fill(0, 0, -20, 20, 0, 20, "stone")
      local idler = world:spawn(kind, 0.5, 1, 0.5)
      expect_smooth(finish({ send(world, Walker, { -8, 0, 0.5 }, { 8, 1, 0.5 }) }, 150))
      assert.equal(0, idler:distance_to(0.5, 1, 0.5))
    end)
  end

  it("does not swerve past its point, however fast it is", function()
    local world = sim.flat()
    send(world, Walker, { 8, 0, 0 }, { -8, 0, 0 }, 0.4)
    local runner = send(world, Walker, { -8, 0, 0 }, { 8, 0, 0 }, 2)
    local farthest = 0
    sim.step(60, function()
      farthest = math.max(farthest, (runner:position()))
    end)
    assert(farthest < 9, farthest)
    assert.equal("arrived", runner:navigation())
  end)

  it("does not step round a mob into lava", function()
    local world = sim.flat()
    world:fill(-4, -1, 1, 4, -1, 4, "lava")
    world:spawn(Post, 0, 0, 0.4)
    finish({ send(world, Walker, { -8, 0, 0.5 }, { 8, 0, 0.5 }) }, 135)
    assert.equal(0, #sim.events { type = "hurt" })
  end)

  it("shoves one that stands in a door out of it", function()
    local world = sim.flat()
    wall_with_gap(world, 0, 1)
    world:spawn(Walker, 0.5, 0, 0.5)
    finish({ send(world, Walker, { -5, 0, 0.5 }, { 6, 0, 0.5 }) }, 220)
  end)

  it("shoves a bystander off the only step to its target", function()
    local world = sim.flat()
    wall_with_gap(world, 4, 1)
    world:fill(0, 0, 0, 4, 0, 0, "stone")
    world:spawn(Walker, 0.5, 1, 0.5)
    local mob = world:spawn(Walker, -8, 0, 0.5)
    mob:navigate_to(world:spawn(Post, 5.8, 0, 0.5))
    finish({ mob }, 300)
  end)

  it("is stuck if solid mobs bar the only way", function()
    local world = sim.flat()
    wall_with_gap(world, 8, 3)
    for z = 0.5, 2.5 do
      world:spawn(Crate, 0, 0, z)
    end
    local mob = send(world, Walker, { -7, 0, 1.5 }, { 7, 0, 1.5 })
    sim.step(300)
    assert.same({ "failed", "stuck" }, { mob:navigation() })
  end)
end)

describe("a crowd", function()
  it("crosses a ring", function()
    local world, mobs = sim.flat(), {}
    for i = 1, 60 do
      local x, z = 14 * math.cos(i * math.pi / 30), 14 * math.sin(i * math.pi / 30)
      mobs[i] = send(world, Walker, { x, 0, z }, { -x, 0, -z })
    end
    assert(finish(mobs, 330).reversals <= 15)
  end)

  for _, width in ipairs { 1, 3 } do
    it("passes another in a passage of width " .. width, function()
      local world, mobs = sim.flat(), {}
      wall_with_gap(world, 4, width)
      for i = 0, 14 do
        local back, z = 1.5 * math.floor(i / 5), 1.5 * (i % 5) - 2
        table.insert(mobs, send(world, Walker, { -8 - back, 0, z }, { 12 - back, 0, z }))
        table.insert(mobs, send(world, Walker, { 9 + back, 0, z }, { back - 11, 0, z }))
      end
      assert(finish(mobs, 450).reversals <= 90)
    end)
  end

  -- Sends ranks of four east, and as many west if `both`. The first to set out go farthest.
  local function file_through(world, kinds, count, both)
    local mobs = {}
    for i = 0, count - 1 do
      local kind, back, z = kinds[i % #kinds + 1], 1.5 * math.floor(i / 4), 1.5 * (i % 4 - 1.5)
      for side = both and -1 or 1, 1, 2 do
        local from = { side * (-8 - back), 0, z + world:random() / 10 }
        table.insert(mobs, send(world, kind, from, { side * (24 - 2 * back), 0, 2 * z }))
      end
    end
    return mobs
  end

  for _, case in ipairs {
    { "goes through a door", { Knight }, half = 0, width = 1, count = 12 },
    { "passes another at a door", { Knight }, half = 0, width = 1, count = 4, both = true },
    { "passes another in a tunnel", { Knight }, half = 4, width = 1, count = 4, both = true },
    { "passes another in a passage", { Knight }, half = 4, width = 3, count = 12, both = true },
    { "mixes with others", { Knight, Walker }, half = 0, width = 1, count = 8, both = true },
  } do
    it("of solid mobs " .. case[1], { seeds = 2 }, function()
      local world = sim.flat()
      wall_with_gap(world, case.half, case.width)
      finish(file_through(world, case[2], case.count, case.both), 1000)
    end)
  end

  it("of solid mobs gives up at a door that is barred", function()
    local world = sim.flat()
    world:fill(0, 0, -40, 0, 2, 40, "stone")
    wall_with_gap(world, 0, 1)
    world:spawn(Crate, 0.5, 0, 0.5)
    local mobs = file_through(world, { Knight }, 6)
    sim.step(1500)
    for _, mob in ipairs(mobs) do
      assert.same({ "failed", "stuck" }, { mob:navigation() })
    end
  end)

  it("queues at a door, and none of it is stuck", function()
    local world, mobs = sim.flat(), {}
    wall_with_gap(world, 0, 1)
    for i = 0, 59 do
      local back, z = math.floor(i / 10), i % 10 - 4
      mobs[i + 1] = send(world, Walker, { -3 - back, 0, z }, { 18 - 2 * back, 0, 2 * z })
    end
    assert(finish(mobs, 550).reversals <= 240)
  end)

  for _, case in ipairs {
    { "rules.voxel", Walker, 1, 8 },
    { "rules.voxel", Walker, 1, 30 },
    { "rules.top", Sprite, 32, 8 },
    { "rules.lane", Sprite, 32, 8 },
  } do
    local rules, kind, cell, count = table.unpack(case)
    it(
      ("of %d spreads round its target and stands still, under %s"):format(count, rules),
      function()
        local world = sim.flat { rules = require(rules) }
        local prey = world:spawn(cell == 1 and Post or kind, 0, 0, 0)
        local mobs = ranks(world, kind, count, cell)
        local there, behind = besiege(mobs, prey, cell == 1 and 400 or 700), 0
        for _, mob in ipairs(mobs) do
          if mob:position() > prey:position() then behind = behind + 1 end
        end
        assert(there >= 6 and behind >= 2, ("%d there, %d behind"):format(there, behind))
      end
    )
  end

  it("spreads round a target at the edge of a ledge", function()
    local world = sim.flat()
    world:fill(0, 0, -9, 9, 0, 9, "stone")
    assert(besiege(ranks(world, Walker, 12, 1), world:spawn(Post, 0.5, 1, 0.5), 400) >= 5)
  end)

  it("moves up as places come free, and no two wait for each other", { seeds = 2 }, function()
    local world, mobs = sim.flat(), {}
    local prey = sim.dummy(0.5, 0, 0.5)
    for i = 1, 40 do
      mobs[i] = world:spawn(Walker, 30 * world:random() - 15, 0, 30 * world:random() - 15)
    end
    sim.step(350, function()
      for _, mob in ipairs(mobs) do
        local is_there = mob:alive() and mob:navigate_to(prey) == "arrived"
        if is_there and world:tick() > 250 then mob:remove() end
      end
    end)
    assert.equal(1, #world:entities())
  end)

  it("goes all round a large target", function()
    local world = sim.flat()
    local prey = world:spawn(Post, 0, 0, 0)
    prey:set_size(3, 4)
    assert(besiege(ranks(world, Walker, 18, 1), prey, 450) >= 15)
  end)

  it("lines up on each side of its target in a side view, and passes a bystander", function()
    local world, mobs = sim.flat { rules = require "rules.side" }, {}
    world:spawn(Sprite, -150, 0, 0)
    for i, x in ipairs { -200, -230, -260, -290, 200, 230 } do
      mobs[i] = world:spawn(Sprite, x, 0, 0)
    end
    assert.equal(2, besiege(mobs, world:spawn(Sprite, 0, 0, 0), 200))
  end)
end)
