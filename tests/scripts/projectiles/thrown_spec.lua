-- Arrows and snowballs, which fly alike.
local sim = require "mobwright.test"

local world

before_each(function()
  world = sim.flat()
end)

local function launch(name, options)
  return world:launch("projectiles." .. name, 0, 1.5, 0.5, 1, 0, 0, options)
end

local function flies(name, gravity, water_drag)
  it("leaves at 1.6, keeps 0.99 of its speed a tick, and falls", function()
    local shot = launch(name)
    sim.step(2)
    assert.near({ 1.6 * 1.99, 1.5 - gravity, 0.5 }, { shot:position() }, 1e-9)
    assert.near({ 1.6 * 0.99 * 0.99, -gravity * 1.99, 0 }, { shot:velocity() }, 1e-9)
  end)

  it("is slowed by water", function()
    world:fill(-1, 0, 0, 10, 3, 0, "water")
    local shot = launch(name)
    sim.step()
    assert.near(1.6 * water_drag, (shot:velocity()), 1e-9)
  end)

  it("ends where it meets the ground", function()
    local shot = launch(name)
    local impact = sim.wait_for("impact", 20)
    assert.near(0, impact.y, 1e-6)
    assert.is_nil(impact.other)
    assert.is_false(shot:alive())
  end)

  it("spares its shooter, who gets the blame", function()
    local shooter, victim = sim.dummy(0, 0, 0), sim.dummy(5, 0, 0)
    shooter:shoot("projectiles." .. name, 1, 0, 0)
    local hit = sim.wait_for("hurt", 20)
    assert.are.same({ victim, shooter }, { hit.entity, hit.other })
  end)
end

describe("an arrow", function()
  flies("arrow", 0.05, 0.6)

  for _, case in ipairs { { 1.6, nil, 4 }, { 2.9, nil, 6 }, { 1.6, 3, 5 } } do
    local speed, base, damage = table.unpack(case, 1, 3)
    it(("deals %d at a speed of %s with a base of %d"):format(damage, speed, base or 2), function()
      sim.dummy(1.5, 0, 0.5)
      launch("arrow", { speed = speed }):memory().base = base
      assert.are.equal(damage, sim.wait_for("hurt", 5).amount)
    end)
  end

  it("cannot pass through a mob between two ticks", function()
    local dummy = sim.dummy(10, 0, 0.5)
    launch("arrow", { speed = 25 })
    assert.are.equal(dummy, sim.wait_for("impact", 1).other)
  end)
end)

describe("a snowball", function()
  flies("snowball", 0.03, 0.8)

  it("knocks back, and does no harm", function()
    local dummy = sim.dummy(3, 0, 0.5, { health = 20, pinned = false })
    launch "snowball"
    sim.step(30)
    assert.are.equal(20, dummy:health())
    assert.between(4, 6, (dummy:position()))
  end)

  it("deals 3 to a blaze", function()
    local blaze = world:spawn("mobs.blaze", 2, 0, 0.5)
    launch "snowball"
    sim.step(3)
    assert.are.equal(17, blaze:health())
  end)
end)
