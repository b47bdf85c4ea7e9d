local sim = require "mobwright.test"
local kit = require "tests.scripts.kit"

describe("an outrider", function()
  local rider, boar, player

  before_each(function()
    rider = kit.stock "outrider"
    sim.step()
    boar, player = rider:carrier(), sim.dummy(10, 0, 0.5)
  end)

  local function next_blow()
    return sim.wait_for({ type = "hurt", entity = player }, "15s")
  end

  it("spears its target in passing, rides on and comes back", { seeds = 5 }, function()
    assert.are.equal("boar", boar:name())
    assert.are.same({ rider, 5 }, { next_blow().other, sim.events("hurt")[1].amount })
    sim.step_until(function()
      return rider:position() > 13
    end, "3s")
    next_blow()
    assert.are.equal(boar, rider:carrier())
  end)

  it("fights on foot once its boar is dead", { seeds = 5 }, function()
    kit.await_start(rider, "joust", "5s")
    boar:set_health(0)
    assert.are.equal(2.5, next_blow().amount)
    assert.is_true(rider:on_ground() and not rider:carrier())
  end)

  it("leaves a boar that goes its own way", { seeds = 5 }, function()
    kit.await_start(rider, "joust", "5s")
    sim.step(5)
    rider:set_health(0)
    kit.await_start(boar, "stroll", "60s")
  end)
end)
