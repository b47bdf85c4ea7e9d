-- Mobs that move by weighted urges.
local mw = require "mobwright"
local sim = require "mobwright.test"

local Walker = mw.mob("walker", { size = { 0.6, 1.8 } })
local Bird = mw.mob("bird", { size = { 0.3, 0.3 }, flies = true, pushable = false })
local Bat = mw.mob("bat", { size = { 0.3, 0.3 }, flies = true, pushable = false })
local Fish = mw.mob("fish", { size = { 0.4, 0.4 }, swims = true, costs = { air = false } })
local Sprite = mw.mob("sprite", { size = { 20, 24 } })

local Roam = mw.goal("roam", { flags = { "move" }, duration = 10, cooldown = 100 })
function Roam.start(_, roamer)
  roamer:steer { cruise = 1 }
end

local function steered(world, kind, x, y, z, urges)
  local mob = world:spawn(kind, x, y, z)
  mob:steer(urges)
  return mob
end

-- Birds at random places in a cube, facing at random.
local function flock(world, count, side, urges)
  local birds = {}
  for i = 1, count do
    local x, y, z = side * world:random(), 10 + side * world:random(), side * world:random()
    birds[i] = steered(world, Bird, x, y, z, urges)
    birds[i]:set_yaw(360 * world:random())
  end
  return birds
end

local function speed(mob)
  local x, y, z = mob:velocity()
  return math.sqrt(x * x + (mob:on_ground() and 0 or y * y) + z * z)
end

describe("a flock", function()
  it("parts by separation, and comes to rest", function()
    local world = sim.flat()
    local a = steered(world, Bird, 0, 5, 0, { separation = 1 })
    local b = steered(world, Bird, 0.5, 5, 0, { separation = 1 })
    sim.step(200)
    assert(a:distance_to(b) > 4 and a:distance_to(b) < 6)
    assert.equal(0, speed(a))
  end)

  it("balances separation and cohesion at half its radius", function()
    local world, urges = sim.flat(), { separation = 3, cohesion = 3, radius = 6 }
    local a, b = steered(world, Bird, 0, 5, 0, urges), steered(world, Bird, 3, 7, 4, urges)
    sim.step(200)
    assert(math.abs(a:distance_to(b) - 3) < 0.2, a:distance_to(b))
  end)

  it("flies one way, together and apart", { seeds = 3 }, function()
    local birds =
      flock(sim.flat(), 40, 5, { separation = 1, alignment = 1, cohesion = 1, cruise = 1 })
    sim.step(300)
    local sum_x, sum_y, sum_z, total = 0, 0, 0, 0
    for _, bird in ipairs(birds) do
      local x, y, z = bird:velocity()
      sum_x, sum_y, sum_z, total = sum_x + x, sum_y + y, sum_z + z, total + speed(bird)
      assert(bird:flockmates() >= 5)
      assert.is_nil(bird:nearest(0.3))
    end
    assert(math.sqrt(sum_x ^ 2 + sum_y ^ 2 + sum_z ^ 2) > 0.9 * total and total > 40 * 0.06)
  end)

  it("has just the mobs within the radius for flockmates", { seeds = 3 }, function()
    local birds = flock(sim.flat(), 150, 14, {})
    for i, bird in ipairs(birds) do
      bird:steer { radius = 1 + i % 4 }
    end
    sim.step(2)
    for i, bird in ipairs(birds) do
      assert.equal(#bird:nearby(1 + i % 4), bird:flockmates())
    end
  end)

  it("is of one kind, or of one team", function()
    local world = sim.flat()
    local bird, bat = steered(world, Bird, 0, 5, 0, {}), steered(world, Bat, 1, 5, 0, {})
    world:spawn(Bird, 0, 5, 1)
    sim.step(2)
    assert.equal(0, bird:flockmates())
    bird:steer { flock = "team" }
    bat:steer { flock = "team" }
    sim.step()
    assert.equal(1, bird:flockmates())
  end)

  it("minds only so many in a crush", function()
    local birds = flock(sim.flat(), 500, 0.1, { separation = 1 })
    sim.step(2)
    assert(birds[1]:flockmates() > 40 and birds[1]:flockmates() <= 288)
  end)

  it("keeps to its area", function()
    local birds =
      flock(sim.flat(), 20, 5, { alignment = 1, cruise = 1, area = { { 0, 10, 0 }, { 8, 15, 8 } } })
    sim.step(600, function()
      for _, bird in ipairs(birds) do
        assert(bird:distance_to(4, 12.5, 4) < 12)
      end
    end)
  end)
end)

describe("a mob that steers", function()
  it("heads off what it pursues", function()
    local world = sim.flat()
    local quarry = world:spawn(Walker, -10, 0, 0)
    quarry:navigate_to(30, 0, 0, { avoid = false })
    local hunter = steered(world, Walker, 0, 0, 6, { pursue = quarry })
    local chaser = world:spawn(Walker, 0, 0, -6)
    sim.step(30, function()
      chaser:move_toward(quarry)
    end)
    assert(hunter:position() > chaser:position() + 0.5)
    sim.step_until(function()
      return hunter:distance_to(quarry) < 1.5
    end, 60)
  end)

  for rules, case in pairs {
    ["rules.voxel"] = { Walker, 1 },
    ["rules.top"] = { Sprite, 32 },
    ["rules.side"] = { Sprite, 32 },
  } do
    local kind, cell = table.unpack(case)
    it("stops at a point that it pursues, under " .. rules, function()
      local world = sim.flat { rules = require(rules) }
      local mob = steered(world, kind, 0, 0, 0, { pursue = { 8 * cell, 0, 0 } })
      sim.step(400)
      assert(mob:distance_to(8 * cell, 0, 0) < 0.3 * cell)
    end)
  end

  it("evades until it is out of range, and forgets the dead", function()
    local world = sim.flat()
    local threat = sim.dummy(0, 0, 0)
    local mob = steered(world, Walker, 1, 0, 1, { evade = threat, evade_radius = 8 })
    sim.step(300)
    assert(mob:distance_to(threat) > 7 and mob:distance_to(threat) < 9)
    mob:teleport(1, 0, 1)
    threat:remove()
    sim.step(20)
    assert(mob:distance_to(1, 0, 1) < 0.1)
  end)

  it("cruises about a platform, and never falls off", function()
    local world, way = sim.flat(), 0
    world:fill(-3, 9, -3, 3, 9, 3, "stone")
    local mob = steered(world, Walker, 0, 10, 0, { cruise = 1 })
    mob:set_yaw(30)
    sim.step(600, function()
      way = way + speed(mob)
    end)
    assert(select(2, mob:position()) == 10 and way > 25, way)
  end)

  it("stays in the water, if it is a fish", function()
    local world = sim.flat()
    world:fill(-5, 0, -5, 5, 3, 5, "stone")
    world:fill(-4, 0, -4, 4, 3, 4, "water")
    local fish =
      steered(world, Fish, 0, 1, 0, { cruise = 1, evade = { 0, 0, -1 }, evade_radius = 2 })
    sim.step(400, function()
      assert.equal("water", fish:fluid())
    end)
    assert(speed(fish) > 0.02)
  end)

  it("stops for another order, and when its goal does", function()
    local world = sim.flat()
    local mob = steered(world, Walker, 0, 0, 0, { cruise = 1 })
    mob:navigate_to(5, 0, 0)
    assert.is_nil(mob:flockmates())
    mob:steer { cruise = 1 }
    assert.same({ "idle", 0 }, { mob:navigation(), mob:flockmates() })
    mob:halt()
    mob:add_goal(Roam)
    sim.step(6)
    assert.equal(0, mob:flockmates())
    sim.step(10)
    assert.is_nil(mob:flockmates())
  end)

  for message, urges in pairs {
    cohesion = { cohesoin = 1 },
    separation = { separation = -1 },
    radius = { radius = 0 },
    ["two corners"] = { area = { 0, 0, 0, 1, 1, 1 } },
    pursue = { pursue = "hawk" },
    team = { flock = "teem" },
  } do
    it("is told what is wrong: " .. message, function()
      local mob = sim.flat():spawn(Walker, 0, 0, 0)
      assert.error_matches(function()
        mob:steer(urges)
      end, message)
    end)
  end
end)
