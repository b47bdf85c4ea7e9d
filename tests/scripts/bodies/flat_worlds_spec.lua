local mw = require "mobwright"
local sim = require "mobwright.test"
local kit = require "tests.scripts.kit"

local Grenade = mw.projectile("grenade", {
  speed = 2,
  gravity = 0.3,
  on_hit_block = function(shot, ...)
    shot:world():memory().met = { ... }
  end,
})
local Pellet = mw.projectile("pellet", { speed = 5, spread = 20, lifetime = "3s" })

describe("a shot", function()
  it("lands on the floor of the bounds, as on the top of a cell", function()
    local world = sim.flat { rules = "rules.lane", block = false }
    world:set_bounds(0, 0, 0, 960, 200, 96)
    world:launch(Grenade, 100, 40, 48, 1, 0, 0)
    assert.near(0, sim.wait_for("impact").y, 1e-9)
    assert.same({ 4, -1, 1, 0, 1, 0 }, world:memory().met)
  end)

  it("keeps to the plane of a side view, whatever its spread or velocity", function()
    local world = sim.flat { rules = "rules.side", block = false }
    world:fill(12, -20, 0, 12, 20, 0, "crate")
    for _ = 1, 50 do
      world:launch(Pellet, 0, 100, 16, 1, 0, 1):add_velocity(0, 0, 3)
    end
    sim.step(120)
    assert.equal(50, #sim.events "impact")
  end)

  it("flies level from above, at its full speed", function()
    local shot = sim.flat({ rules = "rules.top" }):launch(Grenade, 0, 10, 0, 1, 1, 0)
    sim.step(50)
    assert.same({ 100, 10, 0 }, { shot:position() })
  end)
end)

describe("face", function()
  it("tilts the head until the mob walks", function()
    local mob = kit.with()
    mob:face(5.5, 6.53, 0.5)
    sim.step(5)
    assert.near(-45, select(2, mob:head()), 1e-6)
    mob:walk(1, 0)
    sim.step()
    assert.near(0, select(2, mob:head()), 0)
  end)
end)

describe("from above", function()
  local world, hero

  before_each(function()
    world = sim.flat { rules = "rules.top", camera = "top", block = false }
    hero = world:spawn("mobs.hero", 16, 0, 16)
  end)

  it("the hero stands on no blocks, and walks as fast one way as another", function()
    sim.hold "up"
    sim.step(10)
    assert.is_true(hero:on_ground())
    assert.same({ 16, 0, -9 }, { hero:position() })
    assert.same({ 0, -1 }, { hero:facing() })
  end)

  it("a wall one cell high hides her", function()
    local other = sim.dummy(112, 0, 16)
    assert.is_true(hero:can_see(other))
    world:set_block(2, 0, 0, "crate")
    sim.step()
    assert.is_false(hero:can_see(other))
  end)

  it("she strikes toward the mouse", function()
    local other = sim.dummy(-4, 0, -4, { team = "monsters" })
    sim.aim(other)
    sim.press "strike"
    assert.equal(other, sim.wait_for("hurt", 30).entity)
  end)
end)
