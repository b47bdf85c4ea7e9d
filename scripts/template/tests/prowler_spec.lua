-- Run these with `mobwright test`.
local sim = require "mobwright.test"

describe("the prowler", function()
  it("pounces on a player, and then bites", { seeds = 20 }, function()
    local prowler = sim.flat():spawn("mobs.prowler", 0, 0, 0)
    local player = sim.dummy(10, 0, 0)

    sim.wait_for({ type = "goal_start", entity = prowler, name = "pounce" }, "10s")
    sim.step_until(function()
      return not prowler:on_ground()
    end, "2s")

    local bite = sim.wait_for({ type = "hurt", entity = player }, "5s")
    assert.are.equal(prowler, bite.other)
  end)
end)
