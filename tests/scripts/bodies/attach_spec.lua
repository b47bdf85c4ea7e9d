local mw = require "mobwright"
local sim = require "mobwright.test"
local kit = require "tests.scripts.kit"

local Ball = mw.projectile("ball", { speed = 0.5, lifetime = 20 })

local Climber = mw.mob("climber", {
  size = { 1, 1 },
  on_tick = function(mob)
    if mob:carrier() then return end
    mob:attach(mob:memory().top)
    mob:memory().bottom:attach(mob)
  end,
})

local function offset(entity, from)
  local x, y, z = entity:position()
  local from_x, from_y, from_z = from:position()
  return x - from_x, y - from_y, z - from_z
end

local function assert_offset(entity, from, x, y, z)
  local dx, dy, dz = offset(entity, from)
  assert.near(0, math.abs(dx - x) + math.abs(dy - y) + math.abs(dz - z), 1e-9)
end

describe("attach", function()
  local world, horse, rider, hat

  before_each(function()
    world = sim.flat()
    -- The carried come first, so that they would lag if they moved in their own turn.
    hat, rider = world:spawn(kit.Blank, 9, 0, 9), world:spawn(kit.Blank, 5, 0, 5)
    horse = world:spawn(kit.Blank, 0.5, 0, 0.5)
    sim.step()
    hat:attach(rider)
    rider:attach(horse, { up = 1, ahead = 0.25, left = 0.125 })
    sim.step()
  end)

  it("carries a chain with no lag, and turns it", function()
    for _ = 1, 20 do
      horse:move_toward(30, 0, 0.5)
      rider:move_toward(-9, 0, -9)
      sim.step()
      assert_offset(rider, horse, 0.25, 1, -0.125)
      assert_offset(hat, rider, 0, 1.8, 0)
    end
    assert(horse:position() > 2)
    assert.same({ 1, 0 }, { hat:facing() })
    assert.same({ horse, { hat } }, { rider:carrier(), rider:attached() })
    assert.equal(hat, world:nearest(0, 9, 0, 20))
  end)

  it("does not push the mount", function()
    sim.step(20)
    assert.same({ 0.5, 0, 0.5 }, { horse:position() })
  end)

  it("takes all along in the carrier's teleport, and ends with the rider's", function()
    horse:teleport(20, 0, 0)
    sim.step(0)
    assert_offset(hat, horse, 0.125, 2.8, 0.25)
    rider:teleport(-5, 0, 0)
    sim.step(0)
    assert.is_nil(rider:carrier())
    assert.same({ -5, 1.8, 0 }, { hat:position() })
  end)

  it("ends when either dies, and what was carried falls", function()
    rider:hurt(1000)
    sim.step(15)
    assert.same({}, horse:attached())
    assert.is_nil(hat:carrier())
    assert.equal(0, kit.height(hat))
  end)

  it("never lets go inside a wall", function()
    world:fill(-3, 2, -3, 3, 9, 3, "stone")
    hat:detach()
    sim.step(0)
    assert.between(0, 0.2 + 1e-6, kit.height(hat))
  end)

  it("refuses a ring, even one that two calls would close together", function()
    assert.error_matches(function()
      horse:attach(hat)
    end, "cannot carry itself")
    local other = world:spawn(Climber, 7, 0, 7)
    other:memory().top, other:memory().bottom = hat, horse
    sim.step(2)
    assert.same({ hat }, { other:carrier(), horse:carrier() })
  end)

  it("holds a projectile, which neither ages nor hits until it is thrown", function()
    local ball = world:launch(Ball, 0, 9, 0, 1, 0, 0)
    ball:attach(horse, { ahead = 1 })
    sim.step(40)
    assert_offset(ball, horse, 0, 0.9, 1)
    ball:set_velocity(0, 0, 1)
    ball:detach()
    sim.step(3)
    assert_offset(ball, horse, 0, 0.9, 4)
  end)

  it("lets a mob ride a projectile", function()
    local ball = world:launch(Ball, 0, 9, 0, 1, 0, 0, { shooter = rider })
    rider:attach(ball, { up = -2 })
    sim.step(10, function()
      assert_offset(rider, ball, 0, -2, 0)
    end)
    sim.step(11)
    assert.is_nil(rider:carrier())
  end)

  it("spares the mount from its rider's shot", function()
    hat:shoot("projectiles.arrow", 0, -1, 0)
    sim.step(10)
    assert.same({}, sim.events "hurt")
  end)
end)

describe("a rider seen from above", function()
  it("gets down to the floor", function()
    local world = sim.flat { rules = "rules.top" }
    local horse, rider = world:spawn("mobs.hero", 0, 0, 0), world:spawn("mobs.hero", 0, 0, 0)
    rider:attach(horse)
    sim.step()
    assert.equal(56, kit.height(rider))
    rider:detach()
    sim.step()
    assert.equal(0, kit.height(rider))
  end)
end)
