local mw = require "mobwright"
local sim = require "mobwright.test"
local machine = require "lib.state_machine"
local act = mw.actions

local Lamp = mw.mob(
  "lamp",
  machine.define {
    size = { 1, 1 },
    first = "warming",
    last = "broken",
    actions = {
      warming = act.wait(3),
      idle = act.wait(2),
      shining = act.wait(5),
      broken = act.wait(100),
    },
    decide = function(mob)
      return mob:memory().wanted
    end,
    on_death = function(mob, hit)
      mob:memory().cause = hit.type
    end,
  }
)

describe("a state machine", function()
  local lamp

  before_each(function()
    lamp = sim.flat():spawn(Lamp, 0, 0, 0)
    sim.step(0)
  end)

  it("starts in its first state, and is idle when it decides on nothing", function()
    sim.step(3)
    assert.are.equal("warming", lamp:phase())
    sim.step()
    assert.are.equal("idle", lamp:phase())
  end)

  it("decides only when no action runs", function()
    lamp:memory().wanted = "shining"
    sim.step(3)
    assert.are.equal("warming", lamp:phase())
    sim.step()
    assert.are.same({ "shining", "shining" }, { lamp:phase(), lamp:action() })
  end)

  it("cancels the running action when it enters a state", function()
    machine.enter(lamp, "shining")
    sim.step(5)
    assert.are.equal("shining", lamp:action())
  end)

  it("stays in its last state, and still calls the mob's own on_death", function()
    lamp:hurt(100)
    sim.step()
    machine.enter(lamp, "shining")
    assert.are.same({ "broken", "generic" }, { lamp:phase(), lamp:memory().cause })
  end)

  it("refuses a state that it does not have", function()
    assert.error_matches(function()
      machine.enter(lamp, "shinning")
    end, "did you mean 'shining'")
    assert.are.equal("warming", lamp:phase())
    assert.error_matches(function()
      machine.define { first = "on", actions = { idle = act.wait(1) }, decide = print }
    end, "no state 'on'")
  end)
end)
