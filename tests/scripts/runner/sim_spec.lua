local mw = require "mobwright"
local sim = require "mobwright.test"

local Chatter = mw.mob("chatter", {
  size = { 1, 1 },
  on_tick = function(mob)
    local world = mob:world()
    print("tick", world:tick())
    world:record("half", world:tick() / 2)
  end,
})

local Meddler = mw.mob("meddler", {
  size = { 1, 1 },
  on_tick = function()
    sim.step()
  end,
})

local Counting = mw.scene {
  params = { start = 10 },
  controls = { { "fire", "f" } },
  setup = function(world, params)
    world:memory().count = params.start
  end,
}

local function raises(pattern, fn, ...)
  local arguments = table.pack(...)
  assert.error_matches(function()
    fn(table.unpack(arguments, 1, arguments.n))
  end, pattern)
end

describe("a world", function()
  it("is needed first", function()
    raises("no world yet", sim.step)
  end)

  it("is flat to its radius, and may have a scene's fields", function()
    local world = sim.flat {
      radius = 2,
      block = "ice",
      tick_rate = 60,
      setup = function(world)
        world:set_block(0, -1, 0, "sand")
      end,
    }
    local row = {}
    for x = 0, 3 do
      row[x + 1] = world:block(x, -1, 0)
    end
    assert.are.same({ "sand", "ice", "ice", "air" }, row)
    sim.step "0.5s"
    assert.are.equal(30, world:tick())
  end)

  it("may be a scene of the spec's, with checked parameters", function()
    assert.are.equal(10, sim.scene(Counting):memory().count)
    assert.are.equal(0.1 + 0.2, sim.scene(Counting, { start = 0.1 + 0.2 }):memory().count)
    raises("did you mean 'start'", sim.scene, Counting, { strat = 1 })
    raises("expected a number", sim.scene, Counting, { start = "1" })
    raises("no module 'scenes.nowhere'", sim.scene, "nowhere")
  end)

  it("replaces the one before", function()
    sim.flat():spawn(Chatter, 0, 0, 0)
    sim.step(3)
    local world = sim.flat()
    assert.are.same(
      { 0, {}, {}, {} },
      { world:tick(), world:entities(), sim.events(), sim.printed() }
    )
  end)

  it("cannot be stepped by its own scripts", function()
    sim.flat():spawn(Meddler, 0, 0, 0)
    raises("call this from a test", sim.step)
  end)
end)

describe("in a flat world", function()
  local world

  before_each(function()
    world = sim.flat()
  end)

  it("a dummy stays put unless it is loose", function()
    local pinned = sim.dummy(2, 0, 0)
    local loose =
      sim.dummy(-2, 0, 0, { pinned = false, health = 7, team = "birds", size = { 1, 2 } })
    pinned:hurt(1, loose)
    loose:hurt(1, pinned)
    sim.step(20)
    assert.are.same({ 2, 0, 0 }, { pinned:position() })
    assert.is_true(loose:position() < -3)
    assert.are.same({ 999, "players" }, { pinned:health(), pinned:team() })
    assert.are.same({ 6, "birds", 1, 2 }, { loose:health(), loose:team(), loose:size() })
  end)

  it("a forced target holds until it is changed or let go", function()
    local zombie = world:spawn("mobs.zombie", 0, 0, 0)
    local near, far = sim.dummy(3, 0, 0), sim.dummy(-20, 0, 0, { team = "birds" })
    sim.force_target(zombie, near)
    sim.step(5)
    sim.force_target(zombie, far)
    zombie:hurt(1, near)
    sim.step(40)
    assert.are.equal(far, zombie:target())
    sim.force_target(zombie, nil)
    sim.step_until(function()
      return zombie:target() == near
    end)
  end)

  it("a step of 0 applies hits with no tick", function()
    local dummy = sim.dummy(0, 0, 0)
    dummy:hurt(4)
    assert.are.equal(1000, dummy:health())
    sim.step(0)
    assert.are.same({ 996, 0 }, { dummy:health(), world:tick() })
  end)

  it("step_until counts ticks, up to and including its limit", function()
    local function reached(tick)
      return function()
        return world:tick() >= tick
      end
    end
    assert.are.equal(0, sim.step_until(reached(0), 5))
    assert.are.equal(5, sim.step_until(reached(5), 5))
    raises("still false after 5 ticks", sim.step_until, reached(11), 5)
  end)

  it("wait_for takes new events only", function()
    sim.dummy(0, 0, 0)
    sim.step()
    raises('no event like { type = "spawn" } in 3 ticks', sim.wait_for, "spawn", 3)
  end)

  it("events can be filtered", function()
    local a, b = sim.dummy(0, 0, 0), sim.dummy(3, 0, 0)
    a:hurt(2, b)
    sim.step(20)
    b:hurt(1000, a, { type = "poison" })
    sim.step()
    local first = {
      tick = 0,
      type = "hurt",
      entity = a,
      other = b,
      name = "melee",
      amount = 2,
      x = 0,
      y = 0,
      z = 0,
    }
    assert.are.same(first, sim.events("hurt")[1])
    assert.are.same({ 20, 20 }, sim.ticks { other = a })
    assert.are.same({ 20 }, sim.ticks { type = "death", entity = b, name = "poison" })
    assert.are.same({ 0 }, sim.ticks { type = "hurt", to = 19 })
    assert.are.same({ 20 }, sim.ticks { type = "hurt", from = 20 })
    raises("did you mean 'hurt'", sim.events, "hrut")
    raises("unknown field 'mob'", sim.events, { mob = a })
  end)

  it("prints and series are kept", function()
    world:spawn(Chatter, 0, 0, 0)
    sim.step(2)
    assert.are.same({ "tick\t1", "tick\t2" }, sim.printed())
    assert.are.same({ { 0.5, 1 }, { 1, 2 } }, { sim.series "half" })
    raises("did you mean 'half'", sim.series, "hlaf")
  end)

  it("a press lasts a tick, and a hold until its release", function()
    local seen = {}
    local function note()
      table.insert(seen, world:input "fire" + world:input "lean")
    end
    sim.press "fire"
    sim.hold("lean", 0.25)
    sim.step(2, note)
    sim.release "lean"
    sim.step(1, note)
    assert.are.same({ 1.25, 0.25, 0 }, seen)
  end)
end)

it("a scene has only the controls that it binds", function()
  sim.scene(Counting)
  sim.hold "fire"
  raises("did you mean 'fire'", sim.hold, "frie")
end)

-- Each seed would fail if it could see what the one before had done.
describe("a test finds nothing left of another's", { seeds = 3 }, function()
  local world

  it("world", function()
    if world then
      assert.are.same({ 0, {}, {} }, { world:tick(), world:entities(), world:memory() })
    end
    world = sim.flat()
    assert.are.equal(0, world:input "jump")
    world:memory().litter = sim.dummy(0, 0, 0)
    sim.hold "jump"
    sim.step(5)
  end)

  it("changes to modules", function()
    local rules, tally = require "rules.voxel", require "tests.scripts.runner.tally"
    assert.are.same({ 0.08, 1 }, { rules.movement.gravity, tally.bump() })
    assert.is_nil(rawget(math, "tau"))
    rules.movement.gravity = 0
    rawset(math, "tau", 6.28)
  end)
end)

describe("hooks", function()
  local calls = {}
  local function note(word)
    return function()
      table.insert(calls, word)
    end
  end

  describe("outer", function()
    setup(note "setup")
    teardown(note "teardown")
    before_each(note "before")
    after_each(note "after")

    describe("inner", function()
      before_each(note "(")
      after_each(note ")")
      it("are given a test", function()
        finally(note "finally")
        assert.are.equal("(", calls[#calls])
      end)
    end)
  end)

  -- Whatever the number of seeds.
  teardown(function()
    local rest = table.concat(calls, " "):gsub("before %( finally %) after ", "")
    assert.are.equal("setup teardown", rest)
  end)
end)
