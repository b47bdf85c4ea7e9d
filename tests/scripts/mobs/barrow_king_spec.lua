local sim = require "mobwright.test"
local kit = require "tests.scripts.kit"
local effects = require "lib.effects"

describe("the barrow king", { seeds = 3 }, function()
  local king, world, hero

  -- "generic" damage passes his armour.
  local function wound(amount, by)
    king:hurt(amount, by or hero, { type = "generic" })
    sim.step(11)
  end

  local function starts(goal, from)
    return #sim.events { type = "goal_start", entity = king, name = goal, from = from }
  end

  before_each(function()
    king, world = kit.stock "barrow_king"
    hero = sim.dummy(6, 0, 0.5)
    sim.step()
  end)

  it("changes phase at two thirds and one third of his health", function()
    local steps = { { 99, "proud" }, { 1, "calling" }, { 99, "calling" }, { 1, "raging" } }
    for _, step in ipairs(steps) do
      wound(step[1])
      assert.are.equal(step[2], king:phase())
    end
  end)

  it("strikes and slams at first, and summons nobody", function()
    sim.step "30s"
    assert(starts "slam" >= 3 and #sim.events "attack" >= 3)
    assert.are.equal(0, starts "summon" + starts "wide_slam")
  end)

  it("then keeps four minions, who fall when he does", function()
    wound(120)
    local most = 0
    sim.step("45s", function()
      most = math.max(most, #world:entities "monsters" - 1)
    end)
    assert.are.equal(4, most)
    wound(1000)
    assert.are.same({}, world:entities "monsters")
  end)

  it("ends quick and venomous, with wide slams", function()
    wound(210)
    assert.near(1.3 * 0.22, king:attribute "speed", 1e-6)
    sim.wait_for({ type = "hurt", entity = hero, name = "melee" }, "10s")
    assert.is_true(effects.is_poisoned(hero))
    sim.step "20s"
    assert(starts "wide_slam" >= 3)
    assert.are.equal(0, starts "summon" + starts("slam", 20))
  end)

  it("goes for whoever has hurt him most, and not the nearest or the latest", function()
    local archer = sim.dummy(-12, 0, 0.5)
    wound(30, archer)
    wound(10)
    wound(10)
    assert.are.equal(archer, king:target())
    wound(20)
    assert.are.equal(hero, king:target())
  end)
end)
