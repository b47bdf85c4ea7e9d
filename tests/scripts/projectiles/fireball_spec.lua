local sim = require "mobwright.test"

describe("a fireball", function()
  local world

  before_each(function()
    world = sim.flat()
  end)

  local function launch(y, dx, dy)
    return world:launch("projectiles.fireball", 0.5, y, 0.5, dx, dy, 0)
  end

  it("starts at rest, and flies level toward a speed of 1.9", function()
    local shot = launch(5, 1, 0)
    assert.are.same({ 0, 0, 0 }, { shot:velocity() })
    sim.step()
    assert.near({ 0.095, 0, 0 }, { shot:velocity() }, 1e-12)
    sim.step(98)
    assert.near({ 1.9, 0, 0 }, { shot:velocity() }, 0.015)
    assert.are.equal(5, (select(2, shot:position())))
  end)

  it("is gone after 100 ticks", function()
    assert.are.equal(100, sim.wait_for({ type = "remove", entity = launch(5, 1, 0) }).tick)
  end)

  it("makes only 0.4 in water", function()
    world:fill(0, 4, 0, 30, 6, 0, "water")
    local shot = launch(5, 1, 0)
    sim.step(40)
    assert.near(0.4, (shot:velocity()), 0.001)
  end)

  it("deals 5, and burns for 100 ticks", function()
    local dummy = sim.dummy(8, 0, 0.5)
    local shot = launch(1, 1, 0)
    local hit = sim.wait_for { type = "hurt", entity = dummy }
    assert.are.same({ "fire", 5, false }, { hit.name, hit.amount, shot:alive() })
    local ticks = sim.step_until(function()
      return not dummy:burning()
    end)
    assert.are.equal(100, ticks)
  end)

  it("neither hurts nor lights a blaze", function()
    local blaze = world:spawn("mobs.blaze", 2, 0, 0.5)
    launch(1, 1, 0)
    sim.wait_for({ type = "impact", other = blaze }, 20)
    assert.are.same({ 20, false }, { blaze:health(), blaze:burning() })
  end)

  it("lights the ground that it hits, for 4 s", function()
    launch(3, 0, -1)
    sim.wait_for "impact"
    assert.are.equal("fire", (world:block(0, 0, 0)))
    local ticks = sim.step_until(function()
      return world:block(0, 0, 0) == "air"
    end)
    assert.are.equal(80, ticks)
  end)

  it("lights nothing high on a wall", function()
    world:fill(5, 0, 0, 5, 5, 0, "stone")
    launch(3.5, 1, 0)
    assert.near(5, sim.wait_for("impact").x, 1e-6)
    assert.are.equal("air", (world:block(4, 3, 0)))
  end)
end)
