local sim = require "mobwright.test"
local kit = require "tests.scripts.kit"
local threat = require "lib.threat"

describe("a threat table", function()
  local mob, near, far

  before_each(function()
    mob = kit.with()
    near, far = sim.dummy(3, 0, 0), sim.dummy(20, 0, 0)
  end)

  it("adds up, and gives a tie to the lower id", function()
    assert.is_nil((threat.top(mob)))
    threat.add(mob, far, 5)
    threat.add(mob, near, 2)
    assert.are.same({ far, 5 }, { threat.top(mob) })
    threat.add(mob, near, 3)
    assert.are.same({ near, 5 }, { threat.top(mob) })
    threat.add(mob, near, -9)
    assert.are.equal(0, threat.of(mob, near))
  end)

  it("leaves out allies, the mob itself and nobody", function()
    threat.add(mob, sim.dummy(5, 0, 5, { team = "monsters" }), 5)
    threat.add(mob, mob, 5)
    threat.add(mob, nil, 5)
    assert.is_nil((threat.top(mob)))
  end)

  it("fades, and forgets the distant and the dead", function()
    local dead = sim.dummy(5, 0, 5)
    for _, foe in ipairs { near, far, dead } do
      threat.add(mob, foe, 8)
    end
    dead:remove()
    sim.step()
    threat.fade(mob, 0.5, 16)
    assert.are.same({ [near] = 4 }, mob:memory().threat)
  end)
end)
