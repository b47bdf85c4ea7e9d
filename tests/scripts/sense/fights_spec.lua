local sim = require "mobwright.test"
local kit = require "tests.scripts.kit"

local function hurts(mob)
  return #sim.events { type = "hurt", entity = mob }
end

describe("a target out of reach", function()
  local zombie, marooned

  before_each(function()
    local world = sim.flat()
    world:fill(-4, -1, -4, 4, -1, 4, "air")
    world:set_block(0, -1, 0, "stone")
    marooned, zombie = sim.dummy(0.5, 0, 0.5), world:spawn("mobs.zombie", -7.5, 0, 0.5)
    kit.await_target(zombie, marooned)
    sim.step "3s"
  end)

  it("is kept while there is no other", function()
    sim.step("5s", function()
      assert.are.equal(marooned, zombie:target())
    end)
  end)

  it("is left for one that is farther, and in reach", { seeds = 3 }, function()
    sim.wait_for({ type = "hurt", entity = sim.dummy(-18.5, 0, 0.5) }, "15s")
  end)

  it("is left for good for a foe of lower priority, even if it shoots", { seeds = 3 }, function()
    local golem = zombie:world():spawn("mobs.iron_golem", -12.5, 0, 0.5)
    golem:remove_goal "melee"
    kit.await_target(zombie, golem)
    zombie:hurt(1, marooned, { knockback = 0 })
    sim.step("5s", function()
      assert.are.equal(golem, zombie:target())
    end)
  end)

  it("is attacked once there is a bridge", { seeds = 3 }, function()
    zombie:world():fill(-4, -1, -4, 4, -1, 4, "stone")
    sim.wait_for({ type = "hurt", entity = marooned }, "10s")
  end)
end)

describe("out of reach across a gap", function()
  local function marooned(radius)
    local world = sim.flat()
    world:fill(-radius, -1, -radius, radius, -1, radius, "air")
    world:set_block(0, -1, 0, "stone")
    return world
  end

  it("the king's top threat is left for a foe at hand", function()
    local king = marooned(6):spawn("mobs.barrow_king", -9.5, 0, 0.5)
    king:hurt(5, sim.dummy(0.5, 0, 0.5))
    sim.step "3s"
    sim.wait_for({ type = "hurt", entity = sim.dummy(-12.5, 0, 0.5) }, "10s")
  end)

  it("a target that paces up and down is left at once for one in reach", { seeds = 3 }, function()
    local world = sim.flat()
    world:fill(0, 0, -32, 2, 2, 32, "stone")
    local pacer, zombie = sim.dummy(0.5, 3, 0.5), world:spawn("mobs.zombie", -9.5, 0, 0.5)
    kit.await_target(zombie, pacer)
    local other = sim.dummy(-22.5, 0, 0.5)
    sim.step("2s", function(tick)
      pacer:teleport(0.5, 3, tick / 4)
    end)
    assert.are.equal(other, zombie:target())
  end)

  it("a thrower's target is left for one in range", function()
    local golem = marooned(11):spawn("mobs.snow_golem", -12.5, 0, 0.5)
    kit.await_target(golem, sim.dummy(0.5, 0, 0.5, { team = "monsters" }))
    local near = sim.dummy(-18.5, 0, 0.5, { team = "monsters" })
    sim.wait_for({ type = "impact", other = near }, "10s")
  end)
end)

describe("between two attackers", function()
  it("a zombie goes for one", { seeds = 3 }, function()
    local zombie = kit.stock "zombie"
    local foes = { sim.dummy(-7.5, 0, 0.5), sim.dummy(8.5, 0, 0.5) }
    sim.step("10s", function(tick)
      if tick % 20 == 0 then zombie:hurt(1, foes[tick % 40 == 0 and 1 or 2], { knockback = 0 }) end
    end)
    assert(hurts(foes[1]) + hurts(foes[2]) >= 3)
  end)

  it("a mob turns to the second once the first has stopped", function()
    local mob = kit.with "goals.hurt_by"
    local first, second = sim.dummy(5, 0, 0.5), sim.dummy(-5, 0, 0.5)
    mob:hurt(1, first)
    sim.step(110)
    mob:hurt(1, second)
    kit.await_target(mob, second, 3)
  end)
end)

describe("an archer", function()
  it("keeps a line to a player on a tower", { seeds = 4 }, function()
    local world = sim.flat()
    world:fill(-2, 0, -2, 2, 7, 2, "stone")
    sim.dummy(-1.5, 8, 0.5)
    world:spawn("mobs.skeleton", -9.5, 0, 0.5)
    sim.step "30s"
    assert(#sim.events "shot" >= 6, #sim.events "shot")
  end)

  it("holds its fire for an ally in a passage", { seeds = 3 }, function()
    local world = sim.flat()
    world:fill(-20, 0, -1, 2, 4, 1, "stone")
    world:fill(-19, 0, 0, 1, 4, 0, "air")
    sim.dummy(0.5, 0, 0.5)
    local zombie = world:spawn("mobs.zombie", -2.5, 0, 0.5)
    world:spawn("mobs.skeleton", -8.5, 0, 0.5)
    sim.step "15s"
    assert.are.equal(0, hurts(zombie))
  end)

  it("goes round a window that it would only hit", { seeds = 3 }, function()
    local _, target, world = kit.duel("goals.bow", 10)
    world:fill(8, 0, -3, 8, 4, 3, "glass")
    sim.wait_for({ type = "hurt", entity = target }, "20s")
    assert(#sim.events "shot" <= 3)
  end)

  for _, goal in ipairs { "goals.bow", "goals.ranged" } do
    it("steps round an ally in the open, with " .. goal, { seeds = 3 }, function()
      local _, target = kit.duel(goal, 8)
      local ally = sim.dummy(5.5, 0, 0.5, { team = "monsters" })
      sim.wait_for({ type = "impact", other = target }, "15s")
      assert.are.equal(0, hurts(ally))
    end)

    ---An archer that cannot move, with an ally at a place.
    local function rooted(x, z)
      local archer, _, world = kit.duel(goal, 10)
      archer:set_attribute("speed", 0)
      local ally = world:spawn(kit.Blank, x, 0, z)
      return ally
    end

    it("shoots over a low ally, with " .. goal, function()
      rooted(4.5, 0.5):set_size(0.6, 0.5)
      sim.wait_for("shot", "2s")
    end)

    it("holds its fire for an ally at its target's elbow, with " .. goal, function()
      rooted(10.5, 1.2)
      sim.step "5s"
      assert.are.same({}, sim.events "shot")
    end)

    it("holds its fire for an ally that is about to cross, with " .. goal, function()
      local ally = rooted(6.5, 3)
      sim.step("5s", function()
        ally:teleport(6.5, 0, 3)
        ally:set_velocity(0, 0, -0.3)
      end)
      assert.are.same({}, sim.events "shot")
    end)

    it("shoots as soon as an ally has left the line, with " .. goal, function()
      local ally = rooted(4.5, 0.5)
      sim.step(105)
      ally:remove()
      sim.wait_for("shot", goal == "goals.bow" and 23 or 2)
    end)
  end
end)

it("a blaze holds its fire for an ally in the way", { seeds = 3 }, function()
  local blaze, target = kit.stock "blaze", sim.dummy(10.5, 0, 0.5)
  local ally = sim.dummy(7.5, 0, 0.5, { team = "monsters" })
  sim.force_target(blaze, target)
  sim.wait_for({ type = "hurt", entity = target }, "30s")
  assert.are.equal(0, hurts(ally))
end)

describe("a mob that is beside its target and yet out of reach", function()
  it("comes nearer to one that is a step above", function()
    local mob, world = kit.with(require "goals.melee" { margin = 0 })
    world:fill(4, 0, 0, 4, 0, 0, "slab")
    local target = sim.dummy(4.5, 0.9, 0.5)
    sim.force_target(mob, target)
    sim.step("3s", function()
      target:teleport(4.5, 0.9, 0.5)
    end)
    assert(hurts(target) > 0)
  end)

  it("goes round a door that is between them", function()
    local _, target, world = kit.duel("goals.melee", 0.8)
    world:set_block(0, 0, 0, "door:270")
    sim.wait_for({ type = "hurt", entity = target }, "5s")
  end)
end)

describe("cover", function()
  local function behind(block, height)
    local world = sim.flat()
    world:fill(0, 0, -9, 0, height - 1, 9, block)
    return sim.dummy(1.5, 0, 0.5):exposure(-0.5, 0, 0.5)
  end

  it("hides more the taller it is", function()
    assert.are.equal(1, behind("air", 1))
    assert.are.equal(0.8, behind("slab", 1))
    assert.are.equal(0.4, behind("stone", 1))
    assert.are.equal(0, behind("stone", 2))
  end)

  it("is not passed by a blast under a roof", function()
    local world = sim.flat()
    world:fill(-9, 1, -9, 9, 1, 9, "stone")
    assert.are.equal(0, sim.dummy(1.5, 2, 0.5):exposure(0.5, 0.5, 0.5))
  end)

  it("spares a mob from a slam", function()
    local _, outside = kit.duel("goals.slam", 3)
    local inside = sim.dummy(5.5, 0, 0.5)
    kit.wall_in(inside)
    sim.wait_for { type = "hurt", entity = outside, name = "slam" }
    assert.are.equal(0, hurts(inside))
  end)
end)

describe("flight", function()
  it("does not lead past the threat in a lane", { seeds = 12 }, function()
    local mob, world = kit.with "goals.avoid"
    world:fill(-30, 0, -2, 30, 3, -2, "stone")
    world:fill(-30, 0, 2, 30, 3, 2, "stone")
    local threat = sim.dummy(3.5, 0, 0.5)
    sim.step("3s", function()
      assert(mob:distance_to(threat) > 2.5)
    end)
    assert(mob:distance_to(threat) > 5)
  end)

  it("does not make for a door behind the threat", { seeds = 3 }, function()
    local mob, world = kit.with "goals.avoid"
    world:fill(-2, 0, -3, 5, 3, 3, "stone")
    world:fill(-1, 0, -2, 4, 3, 2, "air")
    world:fill(5, 0, 0, 5, 3, 0, "air")
    local threat = sim.dummy(3.5, 0, 0.5)
    sim.step("5s", function()
      assert(mob:distance_to(threat) > 2.5)
    end)
  end)

  it("slips out of a corner along the wall when the threat comes close", { seeds = 4 }, function()
    local mob, world = kit.with "goals.avoid"
    world:fill(-1, 0, -1, -1, 3, 20, "stone")
    world:fill(-1, 0, -1, 20, 3, -1, "stone")
    local threat = sim.dummy(2, 0, 2)
    sim.step("4s", function()
      assert(mob:distance_to(threat) > 1.3)
    end)
    assert(mob:distance_to(threat) > 5)
  end)

  it("does not try to squeeze past the threat in a dead end", function()
    local mob, world = kit.with "goals.avoid"
    world:fill(-1, 0, -1, 20, 3, 1, "stone")
    world:fill(0, 0, 0, 20, 3, 0, "air")
    local threat = sim.dummy(2.5, 0, 0.5)
    sim.step("4s", function()
      assert(mob:distance_to(threat) > 1.9)
    end)
  end)

  it("takes a burning sheep right into a pool", { seeds = 4 }, function()
    local sheep, world = kit.stock "sheep"
    world:fill(2, -2, -1, 4, -2, 1, "stone")
    world:set_block(3, -1, 0, "water")
    sheep:ignite "10s"
    sim.step "3s"
    assert.is_false(sheep:burning())
  end)

  it("leads a sheep away from its attacker", { seeds = 8 }, function()
    local sheep, attacker = kit.stock "sheep", sim.dummy(2.5, 0, 0.5)
    sheep:hurt(1, attacker, { knockback = 0 })
    sim.step "4s"
    assert(sheep:distance_to(attacker) > 6)
  end)
end)

describe("a pet", function()
  local function owned(x, y)
    local pet, world = kit.with "goals.follow_owner"
    pet:memory().owner = sim.dummy(x, y, 0.5)
    return pet, pet:memory().owner, world
  end

  it("appears on its owner's side of a wall", function()
    local pet, owner, world = owned(20.5, 0)
    world:fill(19, 0, -32, 19, 3, 32, "stone")
    kit.await_near(pet, owner, 1, 12)
  end)

  it("appears from nearer if it finds no way", function()
    local pet, owner, world = owned(11.5, 0)
    world:fill(4, 0, -32, 4, 3, 32, "stone")
    kit.await_near(pet, owner, 3.1, "10s")
  end)

  it("appears on a floor of slabs", function()
    local pet, owner, world = owned(20.5, 0.5)
    world:fill(10, 0, -9, 30, 0, 9, "slab")
    kit.await_near(pet, owner, 3.1, 12)
  end)

  it("walks if it has nowhere to appear", function()
    local pet, owner, world = owned(20.5, 0)
    world:fill(20, 0, 0, 20, 0, 0, "fire")
    kit.await_near(pet, { 20.5, 0, 0.5 }, 14, "3s")
    assert(owner:alive())
  end)
end)
