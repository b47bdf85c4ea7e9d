local mw = require "mobwright"
local sim = require "mobwright.test"
local Notice = require "goals.notice"
local Search = require "goals.search"
local kit = require "tests.scripts.kit"
local suspicion = require "lib.suspicion"
local vector = require "lib.vector"

local Sentry = mw.mob("sentry", {
  size = { 0.6, 1.8 },
  team = "watch",
  attributes = { speed = 0.3 },
  goals = { Notice, Search },
  on_noise = suspicion.hear,
})

-- It looks along x.
local function sentry()
  local world = sim.flat()
  local mob = world:spawn(Sentry, 0.5, 0, 0.5)
  mob:set_facing(1, 0)
  return mob, world
end

describe("suspicion", function()
  it("rises to a limit, and fades until the place is forgotten", function()
    local mob = kit.with()
    assert.equal(0.75, suspicion.raise(mob, 0.75, { 1, 2, 3 }))
    assert.equal(0.75, suspicion.raise(mob, 1, { 4, 5, 6 }, 0.5))
    suspicion.fade(mob, 0.5)
    assert.same({ 0.25, vector(4, 5, 6) }, { suspicion.of(mob) })
    suspicion.fade(mob, 0.25)
    assert.same({ 0 }, { suspicion.of(mob) })
  end)

  it("is raised by noises, but never to certainty, nor by an ally", function()
    local mob, world = sentry()
    world:noise(sim.dummy(0, 0, 3, { team = "watch" }), 9)
    sim.step()
    assert.equal(0, (suspicion.of(mob)))
    for _ = 1, 9 do
      world:noise(0, 0, -3, 9)
    end
    sim.step()
    assert.near(0.8, suspicion.of(mob), 0.01)
    assert.equal(vector(0, 0, -3), mob:memory().last_known)
  end)
end)

describe("notice", function()
  it("takes its delay to be sure at the end of its range, and less nearer by", function()
    for distance, ticks in pairs { [12] = 30, [6] = 15 } do
      local mob = sentry()
      assert.near(ticks, kit.await_target(mob, sim.dummy(0.5 + distance, 0, 0.5)), 1)
    end
  end)

  it("misses one that is outside its cone", function()
    local mob = sentry()
    sim.dummy(1.5, 0, 3.5)
    sim.step "5s"
    assert.equal(0, (suspicion.of(mob)))
  end)

  it("keeps a hidden target for its patience, and knows only where that was last seen", function()
    local mob, world = sentry()
    local intruder = sim.dummy(6.5, 0, 0.5)
    kit.await_target(mob, intruder)
    world:fill(-9, 0, 3, 9, 2, 3, "stone")
    intruder:teleport(6.5, 0, 6.5)
    assert.equal(60, kit.await_target(mob, nil))
    assert.same({ 1, vector(6.5, 0, 0.5) }, { suspicion.of(mob) })
  end)
end)

describe("search", function()
  it("goes to the last known place, and calms down if nobody is there", function()
    local mob, world = sentry()
    world:noise(-6.5, 0, 0.5, 9)
    kit.await_near(mob, { -6.5, 0, 0.5 }, 0.6, "5s")
    kit.await_stop(mob, "search", "5s")
    assert.same({ 0 }, { suspicion.of(mob) })
  end)

  it("looks behind cover", { seeds = 3 }, function()
    local mob, world = sentry()
    world:fill(8, 0, -1, 8, 2, 1, "stone")
    local intruder = sim.dummy(10.5, 0, 0.5)
    world:noise(6.5, 0, 0.5, 9)
    kit.await_target(mob, intruder, "15s")
  end)

  it("turns to a new noise", function()
    local mob, world = sentry()
    world:noise(9.5, 0, 0.5, 12)
    sim.step "1.5s"
    world:noise(0.5, 0, 6.5, 12)
    kit.await_near(mob, { 0.5, 0, 6.5 }, 0.6, "4s")
  end)
end)
