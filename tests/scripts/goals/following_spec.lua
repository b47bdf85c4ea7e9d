local sim = require "mobwright.test"
local kit = require "tests.scripts.kit"
local Breed = require "goals.breed"
local FollowLeader = require "goals.follow_leader"
local FollowOwner = require "goals.follow_owner"
local FollowParent = require "goals.follow_parent"
local Tempt = require "goals.tempt"

describe("tempt", function()
  it("follows food to 2.5 blocks, and then rests for 100 ticks", function()
    local mob = kit.with(Tempt)
    sim.dummy(0.5, 0, 3)
    local holder = sim.dummy(9.5, 0, 0.5)
    holder:memory().holding = "food"
    sim.step "5s"
    assert.between(2, 2.5, mob:distance_to(holder))
    holder:memory().holding = nil
    local stopped = kit.await_stop(mob, "tempt", 2)
    holder:memory().holding = "food"
    assert.between(100, 101, kit.await_start(mob, "tempt") - stopped)
  end)

  it("ignores food that is far, or not its own", function()
    local mob = kit.with(Tempt)
    sim.dummy(11, 0, 0.5):memory().holding = "food"
    sim.dummy(5, 0, 0.5):memory().holding = "sword"
    kit.never_starts(mob, "tempt")
  end)
end)

describe("follow owner", function()
  local function owned(distance)
    local mob = kit.with(FollowOwner)
    mob:memory().owner = sim.dummy(0.5 + distance, 0, 0.5)
    return mob, mob:memory().owner
  end

  it("starts at 10 blocks, and stops at 2", function()
    kit.never_starts(owned(9.9), "follow_owner")
    local mob, owner = owned(11)
    assert(kit.await_stop(mob, "follow_owner", "6s") > 40)
    assert.between(1.5, 2, mob:distance_to(owner))
  end)

  it("teleports from 12", { seeds = 10 }, function()
    kit.await_near(owned(20), { 20.5, 0, 0.5 }, 4.3, 12)
  end)

  it("stops when its owner is gone", function()
    local mob, owner = owned(11)
    sim.step(10)
    owner:remove()
    kit.await_stop(mob, "follow_owner", 3)
  end)
end)

describe("follow parent", function()
  local Follow = FollowParent { adults = "animals" }

  it("comes to 3 blocks from an adult within 8", function()
    local mob = kit.with(Follow)
    local adult = sim.dummy(8, 0, 0.5, { team = "animals" })
    kit.await_stop(mob, "follow_parent", "4s")
    assert.between(2.5, 3, mob:distance_to(adult))
  end)

  it("loses one that is beyond 16", function()
    local mob = kit.with(Follow)
    local adult = sim.dummy(8, 0, 0.5, { team = "animals" })
    sim.step(4)
    adult:teleport(19, 0, 0.5)
    kit.await_stop(mob, "follow_parent", 2)
  end)
end)

describe("follow leader", function()
  it("brings the younger to the eldest, who stays", { seeds = 3 }, function()
    local eldest, world = kit.with(FollowLeader)
    local younger = world:spawn(kit.Blank, 15, 0, 0.5)
    younger:add_goal(FollowLeader)
    kit.await_near(younger, eldest, 3, "10s")
    kit.never_starts(eldest, "follow_leader")
  end)
end)

describe("breed", function()
  local function couple(meals, settings)
    local mob, world = kit.with(Breed(settings))
    local mate = world:spawn(kit.Blank, 6, 0, 0.5)
    mate:add_goal(Breed(settings))
    mob:memory().meals, mate:memory().meals = 4, meals
    return mob
  end

  it("gives two that are fed one young, and spends their meals", { seeds = 10 }, function()
    local mob = couple(4)
    sim.step "30s"
    assert.are.equal(1, #sim.events { type = "spawn", name = "lamb" })
    assert.are.equal(0, mob:memory().meals)
  end)

  it("needs both to be fed, and room", function()
    kit.never_starts(couple(3), "breed", "30s")
    kit.never_starts(couple(4, { crowd = 2 }), "breed", "30s")
  end)
end)
