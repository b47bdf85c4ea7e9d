local mw = require "mobwright"
local sim = require "mobwright.test"

local Shy = mw.goal("shy", {
  can_start = function(_, mob)
    mob:note("health is", mob:health())
    return false
  end,
})
local Mouse = mw.mob("mouse", { size = { 0.3, 0.3 }, goals = { Shy } })

describe("asking why", function()
  it("gives the goal that holds a flag", function()
    local blaze = sim.flat():spawn("mobs.blaze", 0, 0, 0)
    sim.step()
    assert.equal("no target", sim.why(blaze, "blaze_attack"))
    sim.force_target(blaze, sim.dummy(10, 0, 0))
    sim.step(4)
    assert.equal("move is held by blaze_attack (4)", sim.why(blaze, "stroll"))
    assert.equal("blaze_attack", sim.inspect(blaze, "stroll").holder)
  end)

  it("gives a refusal and the goal's note", function()
    local mouse = sim.flat():spawn(Mouse, 0, 0, 0)
    sim.step()
    assert.equal("can_start", sim.inspect(mouse, "shy").reason)
    assert.equal("health is 20", sim.inspect(mouse, "shy").note)
  end)

  it("suggests a goal for a misspelt one", function()
    local mouse = sim.flat():spawn(Mouse, 0, 0, 0)
    local _, message = pcall(sim.why, mouse, "shyy")
    assert.matches("mouse #1 has no goal 'shyy'.*'shy'", message)
  end)
end)
