local sim = require "mobwright.test"
local kit = require "tests.scripts.kit"
local effects = require "lib.effects"

describe("an effect", function()
  local mob

  before_each(function()
    mob = kit.with()
  end)

  it("of slowness wears off, and does not stack", function()
    effects.slow(mob, 0.2, "1s")
    effects.slow(mob, 0.5, "2s")
    sim.step(39)
    assert.near(0.125, mob:attribute "speed", 1e-6)
    sim.step(2)
    assert.near(0.25, mob:attribute "speed", 1e-6)
  end)

  it("of poison deals 1 every 25 ticks, and leaves nothing behind", function()
    effects.poison(mob, 110)
    sim.step(200)
    assert.are.same({ 26, 51, 76, 101 }, sim.ticks { type = "hurt", name = "poison", amount = 1 })
    assert.is_false(mob:has_goal "poisoned")
    assert.are.same({}, mob:memory())
  end)

  it("of poison keeps its beat through further doses", function()
    sim.step(101, function()
      effects.poison(mob, 10)
    end)
    sim.step(2)
    assert.are.same({ 25, 25, 25 }, kit.gaps "hurt")
  end)

  it("of poison takes hold again however soon after the last", function()
    for pause = 8, 14 do
      mob = kit.with()
      effects.poison(mob, 10)
      sim.step(pause)
      effects.poison(mob, 40)
      sim.step(60)
      assert(mob:health() < 100, pause)
    end
  end)

  it("of poison never kills", function()
    mob:set_health(2.5)
    effects.poison(mob, "20s")
    sim.step "20s"
    assert.are.equal(1, mob:health())
  end)

  it("can be cured", function()
    effects.poison(mob, "20s")
    effects.slow(mob, 0.5, "20s")
    sim.step(10)
    effects.cure(mob)
    sim.step(60)
    assert.near({ 100, 0.25 }, { mob:health(), mob:attribute "speed" }, 1e-6)
  end)
end)
