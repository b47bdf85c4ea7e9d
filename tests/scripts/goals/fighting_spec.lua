local sim = require "mobwright.test"
local kit = require "tests.scripts.kit"
local Bow = require "goals.bow"
local Leap = require "goals.leap"
local Melee = require "goals.melee"
local Ranged = require "goals.ranged"
local Slam = require "goals.slam"
local Summon = require "goals.summon"
local Swell = require "goals.swell"

describe("melee", function()
  it("closes in, and strikes every 20 ticks", { seeds = 3 }, function()
    local mob = kit.duel(Melee, 8)
    sim.wait_for("attack", "5s")
    sim.step(60)
    assert.are.same({ 20, 20, 20 }, kit.gaps { type = "attack", entity = mob })
  end)

  it("reaches 1.43 with a body 0.6 wide", function()
    for distance, blows in pairs { [1.42] = 1, [1.44] = 0 } do
      kit.duel(Melee { speed = 0 }, distance)
      sim.step(10)
      assert.are.equal(blows, #sim.events "attack")
    end
  end)

  it("chases at the speed that it is given", function()
    local mob = kit.duel(Melee { speed = 0.8 }, 20)
    sim.step(20)
    local x = mob:position()
    sim.step()
    assert.near(0.98 * (0.8 * 0.25) ^ 2 / 0.454, mob:position() - x, 1e-3)
  end)

  it("goes round a wall", function()
    local _, dummy, world = kit.duel(Melee, 8)
    world:fill(4, 0, -5, 4, 2, 5, "stone")
    sim.wait_for({ type = "hurt", entity = dummy }, "10s")
  end)

  it("gives up on a target that is walled in, and resumes when the wall goes", function()
    local mob, dummy, world = kit.duel(Melee, 6)
    kit.wall_in(dummy)
    local stopped = kit.await_stop(mob, "melee", "10s")
    assert.between(18, 22, kit.await_start(mob, "melee") - stopped)
    assert.are.same({}, sim.events "attack")
    world:fill(5, 0, 0, 5, 2, 0, "air")
    sim.wait_for("attack", "10s")
  end)

  it("does not give up if it is persistent", function()
    local _, dummy = kit.duel(Melee { persistent = true }, 6)
    kit.wall_in(dummy)
    sim.step "15s"
    assert.are.same({}, sim.events { type = "goal_stop", name = "melee" })
  end)

  it("deals the blow that it is given", function()
    local blow = function()
      return { damage = 11 }
    end
    kit.duel(Melee { blow = blow }, 1)
    assert.are.equal(11, sim.wait_for("hurt").amount)
  end)
end)

describe("ranged", function()
  it("stops at 10 blocks, and throws every 20 ticks", { seeds = 3 }, function()
    local mob, dummy = kit.duel(Ranged, 15)
    sim.step(85)
    assert.between(9.4, 10, mob:distance_to(dummy))
    assert.are.same({ 20, 20, 20 }, kit.gaps "shot")
  end)

  it("throws nothing at what it cannot see", function()
    local _, dummy = kit.duel(Ranged, 6)
    kit.wall_in(dummy)
    sim.step "10s"
    assert.are.same({}, sim.events "shot")
  end)
end)

describe("bow", function()
  it("draws for 20 ticks, and rests for 40", { seeds = 3 }, function()
    local mob = kit.duel(Bow, 10)
    sim.step(20)
    assert.are.equal("draw", mob:clip())
    sim.step(121)
    assert.are.same({ 21, 81, 141 }, sim.ticks "shot")
    assert.is_nil(mob:clip())
  end)

  it("circles, between half its range and nearly all", { seeds = 10 }, function()
    local mob, dummy = kit.duel(Bow, 4)
    local widest = 0
    sim.step "15s"
    sim.step("30s", function()
      assert.between(6.5, 14, mob:distance_to(dummy))
      widest = math.max(widest, math.abs(select(3, mob:position()) - 0.5))
    end)
    assert(widest > 1)
  end)

  it("lowers the bow when its target dies", function()
    local mob, dummy = kit.duel(Bow, 10)
    sim.step(10)
    dummy:remove()
    sim.step(30)
    assert.is_nil(mob:clip())
    assert.are.same({}, sim.events "shot")
  end)
end)

describe("leap", function()
  it("springs at its target, and ends on landing", { seeds = 5 }, function()
    local mob = kit.duel(Leap, 4)
    kit.await_start(mob, "leap", "5s")
    assert.near({ 0.9, 0.4, 0.5 }, { mob:position() }, 1e-6)
    local started = mob:world():tick()
    assert.between(11, 13, kit.await_stop(mob, "leap") - started)
  end)

  it("needs to be 2 to 4 blocks away", function()
    kit.never_starts((kit.duel(Leap, 1.9)), "leap")
    kit.never_starts((kit.duel(Leap, 4.1)), "leap")
  end)
end)

describe("swell", function()
  it("explodes on the 30th tick, and is gone", function()
    local mob = kit.duel(Swell, 2.9)
    assert.are.equal(30, sim.wait_for("explosion").tick)
    assert.is_false(mob:alive())
  end)

  it("does not start from 3 blocks", function()
    kit.never_starts((kit.duel(Swell, 3)), "swell")
  end)

  it("burns on within 7 blocks, and runs back beyond", function()
    local _, dummy = kit.duel(Swell, 2)
    sim.step(20)
    dummy:teleport(8, 0, 0.5)
    sim.step(5)
    dummy:teleport(7, 0, 0.5)
    assert.are.equal(40, sim.wait_for("explosion").tick)
  end)

  it("goes out if the target stays hidden", function()
    local mob, _, world = kit.duel(Swell, 2.5)
    sim.step(20)
    world:fill(1, 0, -3, 1, 3, 3, "stone")
    kit.await_stop(mob, "swell", 25)
    assert.is_true(mob:alive())
  end)
end)

describe("slam", function()
  it("lands 1.5 s after the warning, on foes inside the circle", function()
    local _, dummy = kit.duel(Slam, 3)
    local beside = sim.dummy(3.5, 0, 3)
    sim.dummy(3.5, 0, -3)
    sim.dummy(5, 0, 0.5, { team = "monsters" })
    sim.step(60)
    assert.are.same({ 31, 31 }, sim.ticks "hurt")
    assert.are.same({ 988, 988 }, { dummy:health(), beside:health() })
    assert.near(0.7 * dummy:base_attribute "speed", dummy:attribute "speed", 1e-6)
  end)

  it("can be dodged", function()
    local _, dummy = kit.duel(Slam, 3)
    sim.step(25)
    dummy:teleport(-1, 0, 0.5)
    sim.step(30)
    assert.are.same({ 31 }, sim.ticks { type = "sound", name = "slam" })
    assert.are.equal(1000, dummy:health())
  end)

  it("falls even if its target has died", function()
    local _, dummy = kit.duel(Slam, 3)
    local beside = sim.dummy(3.5, 0, 2)
    sim.step(5)
    dummy:remove()
    sim.wait_for({ type = "hurt", entity = beside }, 30)
  end)
end)

describe("summon", function()
  it("keeps up to its number of minions, and sets them on its target", { seeds = 3 }, function()
    local mob, dummy, world = kit.duel(Summon { most = 3, cooldown = 10 }, 30)
    sim.step(31)
    local first = world:entities { name = "zombie" }
    assert.are.equal(2, #first)
    assert.are.equal(dummy, first[1]:target())
    sim.step "10s"
    assert.are.equal(3, #world:entities { name = "zombie" })
    first[1]:remove()
    sim.step "3s"
    assert.are.equal(4, #sim.events { type = "spawn", name = "zombie" })
    assert.are.equal(3, #mob:memory().minions)
  end)
end)
