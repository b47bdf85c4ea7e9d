local sim = require "mobwright.test"
local kit = require "tests.scripts.kit"
local Defend = require "goals.defend"
local Guard = require "goals.guard"
local HelpOwner = require "goals.help_owner"
local Hunt = require "goals.hunt"
local HurtBy = require "goals.hurt_by"
local NearestTarget = require "goals.nearest_target"
local TopThreat = require "goals.top_threat"
local threat = require "lib.threat"

describe("nearest target", function()
  it("takes the nearest that it can see and hurt", { seeds = 5 }, function()
    local mob = kit.with(NearestTarget)
    kit.wall_in(sim.dummy(-3.5, 0, 0.5))
    sim.dummy(0.5, 0, 3):set_invulnerable(true)
    sim.dummy(0.5, 0, -3, { team = "monsters" })
    sim.dummy(12, 0, 3)
    local nearest = sim.dummy(9, 0, 0.5)
    kit.await_start(mob, "nearest_target")
    assert.are.equal(nearest, mob:target())
  end)

  it("passes over those that `accept` refuses", function()
    local function strong(_, other)
      return other:health() > 10
    end
    local mob = kit.with(NearestTarget { accept = strong })
    sim.dummy(3, 0, 0.5, { health = 5 })
    kit.await_target(mob, sim.dummy(0.5, 0, 9))
  end)

  it("drops one that is out of range, or 60 ticks unseen", function()
    local mob = kit.with(NearestTarget)
    local dummy = sim.dummy(9.5, 0, 0.5)
    kit.await_target(mob, dummy)
    dummy:teleport(17.5, 0, 0.5)
    kit.await_target(mob, nil, 2)
    dummy:teleport(9.5, 0, 0.5)
    kit.await_target(mob, dummy)
    kit.wall_in(dummy)
    assert.between(60, 62, kit.await_target(mob, nil))
  end)
end)

describe("hurt by", function()
  it("turns on a much nearer attacker, but never on an ally", function()
    local mob = kit.with(HurtBy)
    local first, second = sim.dummy(9, 0, 0.5), sim.dummy(-3, 0, 0.5)
    mob:hurt(1, sim.dummy(0.5, 0, 5, { team = "monsters" }))
    kit.never_starts(mob, "hurt_by", 20)
    for _, attacker in ipairs { first, second } do
      mob:hurt(1, attacker)
      kit.await_target(mob, attacker, 3)
      sim.step(20)
    end
  end)

  it("remembers an unseen attacker for 300 ticks", function()
    local mob = kit.with(HurtBy)
    local attacker = sim.dummy(5.5, 0, 0.5)
    kit.wall_in(attacker)
    mob:hurt(1, attacker)
    kit.await_target(mob, attacker, 3)
    assert.between(300, 302, kit.await_target(mob, nil, "20s"))
  end)

  it("alerts its kind within range, who let go in their turn", function()
    local mob, world = kit.with(HurtBy { alert = true })
    local near, far = world:spawn(kit.Blank, 5, 0, 5), world:spawn(kit.Blank, 25, 0, 5)
    local attacker = sim.dummy(3, 0, 0.5)
    mob:hurt(1, attacker)
    sim.step(10)
    assert.are.equal(attacker, near:target())
    assert.is_nil(far:target())
    attacker:teleport(-25, 0, 0)
    sim.step(4)
    assert.is_nil(near:target())
    assert.is_false(near:has_goal "keep_target")
  end)
end)

describe("guard", function()
  it("takes on whoever is within 8 of home, until they are 12 from it", { seeds = 3 }, function()
    local mob = kit.with(Guard { against = "players" })
    mob:memory().home = { 10, 0, 0 }
    local intruder = sim.dummy(1.5, 0, 0)
    kit.never_starts(mob, "guard")
    intruder:teleport(17.5, 0, 0)
    kit.await_target(mob, intruder)
    intruder:teleport(21.5, 0, 0)
    sim.step(20)
    assert.are.equal(intruder, mob:target())
    intruder:teleport(22.5, 0, 0)
    kit.await_target(mob, nil, 2)
  end)
end)

describe("defend", function()
  it("takes on whoever hurts a ward, and nobody else", { seeds = 5 }, function()
    local mob = kit.with(Defend { wards = "animals" })
    local bully = sim.dummy(6, 0, 0.5)
    sim.dummy(2, 0, 3, { team = "animals" })
    sim.dummy(4, 0, -3):hurt(1, bully)
    kit.never_starts(mob, "defend")
    sim.dummy(7, 0, 3, { team = "animals" }):hurt(1, bully)
    kit.await_target(mob, bully)
  end)
end)

describe("help owner", function()
  local mob, owner, foe

  before_each(function()
    mob = kit.with(HelpOwner)
    owner, foe = sim.dummy(3, 0, 3, { team = "monsters" }), sim.dummy(6, 0, 0.5)
    mob:memory().owner = owner
    kit.never_starts(mob, "help_owner", 20)
  end)

  it("takes on its owner's attacker", { seeds = 5 }, function()
    owner:hurt(1, foe)
    kit.await_target(mob, foe)
  end)

  it("takes on its owner's victim", { seeds = 5 }, function()
    foe:hurt(1, owner)
    kit.await_target(mob, foe)
  end)

  it("never takes on itself", function()
    mob:hurt(1, owner)
    kit.never_starts(mob, "help_owner")
  end)
end)

describe("hunt", function()
  local function prey(x, z, health)
    return sim.dummy(x, 0, z, { team = "animals", health = health })
  end

  it("prefers the weak to the near", function()
    local mob = kit.with(Hunt { chance = 1 })
    prey(5, 0, 8)
    kit.await_target(mob, prey(-8, 0, 3), 1)
  end)

  it("prefers a stray to the herd", function()
    local mob = kit.with(Hunt { chance = 1 })
    prey(6, 0, 8)
    prey(6, 1, 8)
    kit.await_target(mob, prey(-8, 0, 8), 1)
  end)
end)

describe("top threat", function()
  it("changes target only for a foe who is a tenth ahead", function()
    local mob = kit.with(TopThreat { keep = 1 })
    local first, second = sim.dummy(5, 0, 0), sim.dummy(-5, 0, 0)
    threat.add(mob, first, 100)
    kit.await_target(mob, first, 2)
    threat.add(mob, second, 109)
    sim.step(20)
    assert.are.equal(first, mob:target())
    threat.add(mob, second, 2)
    kit.await_target(mob, second, 10)
    second:remove()
    kit.await_target(mob, first, 11)
  end)

  it("calms down in time", function()
    local mob = kit.with(TopThreat)
    threat.add(mob, sim.dummy(5, 0, 0), 1)
    kit.await_stop(mob, "top_threat", "60s")
    assert.is_nil(mob:target())
  end)
end)
