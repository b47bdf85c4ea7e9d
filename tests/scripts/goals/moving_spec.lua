local sim = require "mobwright.test"
local kit = require "tests.scripts.kit"
local Avoid = require "goals.avoid"
local Float = require "goals.float"
local GoHome = require "goals.go_home"
local Graze = require "goals.graze"
local LookAround = require "goals.look_around"
local LookAtPlayer = require "goals.look_at_player"
local Panic = require "goals.panic"
local Patrol = require "goals.patrol"
local Sit = require "goals.sit"
local Stroll = require "goals.stroll"

describe("stroll", function()
  it("walks to spots within 10 blocks, and keeps out of water", { seeds = 10 }, function()
    local mob, world = kit.with(Stroll)
    world:fill(3, -1, -8, 8, -1, 8, "water")
    for _ = 1, 3 do
      kit.await_start(mob, "stroll")
      local x, y, z = mob:position()
      kit.await_stop(mob, "stroll", "15s")
      assert.between(0.1, 10.7, mob:distance_to(x, y, z))
      assert.is_nil((mob:fluid()))
    end
  end)

  it("never sets out for a spot that it has all but reached", function()
    local mob = kit.with()
    mob:teleport(0.95, 0, 0.5)
    for _ = 1, 100 do
      assert.between(0.9, 2, mob:distance_to(mob:random_spot(2)))
    end
  end)

  it("starts on one choosing pass in 60", function()
    local mob = kit.with(Stroll { duration = 1 })
    sim.step(24000)
    assert.between(160, 240, #sim.events { type = "goal_start", entity = mob })
  end)
end)

describe("look at player", function()
  it("watches a player within 8 blocks for 40 to 80 ticks", { seeds = 10 }, function()
    local mob = kit.with(LookAtPlayer)
    sim.dummy(7.5, 0, 0.5)
    local started = kit.await_start(mob, "look_at_player")
    sim.step(20)
    assert.near(-90, mob:head(), 1)
    assert.between(40, 80, kit.await_stop(mob, "look_at_player") - started)
  end)

  it("ignores one who is farther", function()
    local mob = kit.with(LookAtPlayer)
    sim.dummy(9, 0, 0.5)
    kit.never_starts(mob, "look_at_player", "60s")
  end)
end)

describe("look around", function()
  it("turns its head for 20 to 40 ticks", { seeds = 10 }, function()
    local mob = kit.with(LookAround)
    local started = kit.await_start(mob, "look_around")
    assert.are_not.equal(0, (mob:head()))
    assert.between(20, 40, kit.await_stop(mob, "look_around") - started)
  end)
end)

describe("panic", function()
  it("runs for 100 ticks after an attack", { seeds = 10 }, function()
    local mob = kit.with(Panic)
    kit.never_starts(mob, "panic", 20)
    mob:hurt(1, sim.dummy(2, 0, 0.5))
    sim.step "15s"
    local starts = sim.ticks { type = "goal_start", name = "panic" }
    assert.between(21, 23, starts[1])
    assert.between(70, 121, starts[#starts])
  end)

  it("makes for water when it is on fire", { seeds = 10 }, function()
    local mob, world = kit.with(Panic { fright = 0 })
    world:set_block(4, -1, 1, "water")
    mob:ignite "30s"
    sim.step "3s"
    assert.is_false(mob:burning())
  end)

  it("can be told not to mind attacks", function()
    local mob = kit.with(Panic { fright = 0 })
    mob:hurt(1, sim.dummy(2, 0, 0.5))
    kit.never_starts(mob, "panic")
  end)
end)

describe("avoid", function()
  it("gets out of range of what it fears", { seeds = 20 }, function()
    local mob = kit.with(Avoid)
    local feared = sim.dummy(3, 0, 0.5)
    sim.step "15s"
    assert(mob:distance_to(feared) > 6)
  end)

  it("minds nothing that is far, hidden or of another sort", function()
    local mob = kit.with(Avoid)
    sim.dummy(7, 0, 0.5)
    sim.dummy(2, 0, 0.5, { team = "animals" })
    kit.wall_in(sim.dummy(-3.5, 0, 0.5))
    kit.never_starts(mob, "avoid")
  end)
end)

describe("float", function()
  local function eyes_after_a_swim(...)
    local mob, world = kit.with(...)
    world:fill(-3, 0, -3, 3, 4, 3, "water")
    sim.step "10s"
    return (select(2, mob:eyes()))
  end

  it("brings the head above water", { seeds = 5 }, function()
    assert(eyes_after_a_swim(Float) > 5)
    assert(eyes_after_a_swim() < 2)
  end)
end)

describe("go home", function()
  it("walks back round a wall, to well inside its radius", function()
    local mob, world = kit.with(GoHome)
    world:fill(4, 0, -5, 4, 2, 5, "stone")
    mob:memory().home = { 20, 0, 0 }
    kit.await_stop(mob, "go_home", "15s")
    assert.between(7, 8, mob:distance_to(20, 0, 0))
  end)

  it("stays put with no home, or near it", function()
    local mob = kit.with(GoHome)
    kit.never_starts(mob, "go_home")
    mob:memory().home = { 15, 0, 0 }
    kit.never_starts(mob, "go_home")
  end)

  it("lets go when there is no way", function()
    local mob = kit.with(GoHome)
    kit.wall_in(mob)
    mob:memory().home = { 20, 0, 0 }
    kit.await_stop(mob, "go_home", "3s")
  end)
end)

describe("patrol", function()
  local ROUTE = { { 6.5, 0, 0.5 }, { 6.5, 0, 6.5 }, { 0.5, 0, 6.5 } }

  local function patroller()
    local mob, world = kit.with(Patrol)
    mob:memory().route = ROUTE
    return mob, world
  end

  it("goes round its route, and pauses at each point", function()
    local mob = patroller()
    for _, point in ipairs { 1, 2, 3, 1 } do
      kit.await_near(mob, ROUTE[point], 0.6, "5s")
      sim.step(38)
      assert(mob:distance_to(table.unpack(ROUTE[point])) <= 0.6)
    end
  end)

  it("skips a point that it cannot reach", function()
    local mob, world = patroller()
    world:fill(5, 0, 5, 7, 3, 7, "stone")
    kit.await_near(mob, ROUTE[3], 0.6, "15s")
  end)

  it("carries on where it left off, after half a pause", function()
    local mob = patroller()
    kit.await_near(mob, { 6.5, 0, 3 }, 0.6)
    mob:interrupt()
    sim.step(18)
    assert.same({ true, "idle" }, { mob:is_running "patrol", (mob:navigation()) })
    kit.await_near(mob, ROUTE[2], 0.6, "2s")
  end)
end)

describe("graze", function()
  it("eats grass for 40 ticks, and is healed", { seeds = 3 }, function()
    local mob, world = kit.with(Graze)
    world:set_block(0, -1, 0, "grass")
    mob:set_health(50)
    local started = kit.await_start(mob, "graze", "120s")
    assert.are.equal("graze", mob:clip())
    assert.are.equal(40, kit.await_stop(mob, "graze") - started)
    assert.are.same({ 51, 1 }, { mob:health(), mob:memory().meals })
  end)

  it("eats no stone", function()
    kit.never_starts(kit.with(Graze { chance = 1 }), "graze")
  end)
end)

describe("sit", function()
  it("holds the mob still for as long as it is told", function()
    local mob = kit.with(Sit { priority = 0 }, Stroll { priority = 1, chance = 1 })
    sim.step(5)
    mob:memory().sitting = true
    sim.step(40)
    assert.are.same({ "sit" }, sim.goals(mob))
    assert.are.equal("sit", mob:clip())
    mob:memory().sitting = false
    kit.await_start(mob, "stroll", 4)
    assert.is_nil(mob:clip())
  end)
end)
