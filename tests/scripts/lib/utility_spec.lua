local sim = require "mobwright.test"
local utility = require "lib.utility"

local function look_up(choice, scores)
  return scores[choice]
end

describe("scored choice", function()
  it("ramps either way, and is level beyond", function()
    assert.are.equal(0.25, utility.ramp(3, 2, 6))
    assert.are.equal(0.75, utility.ramp(3, 6, 2))
    assert.are.same({ 0, 1 }, { utility.ramp(0, 2, 6), utility.ramp(9, 2, 6) })
    assert.are.same({ 0, 1 }, { utility.ramp(1, 2, 2), utility.ramp(2, 2, 2) })
  end)

  it("takes the earliest of the best, and nothing that scores 0", function()
    local choices = { "a", "b", "c" }
    assert.are.same({ "b", 3 }, { utility.best(choices, look_up, { a = 1, b = 3, c = 3 }) })
    assert.is_nil((utility.best(choices, look_up, { a = 0, b = -1, c = 0 })))
  end)

  it("draws in proportion", { seeds = 3 }, function()
    local world, counts = sim.flat(), { a = 0, b = 0, c = 0 }
    for _ = 1, 4000 do
      local choice = utility.draw(world, { "a", "b", "c" }, look_up, { a = 1, b = 0, c = 3 })
      counts[choice] = counts[choice] + 1
    end
    assert.near(1000, counts.a, 100)
    assert.are.equal(0, counts.b)
  end)
end)
