local sim = require "mobwright.test"
local tokens = require "lib.tokens"

local Blows, Shots = tokens.pool("blows", 2, 10), tokens.pool("shots", 1)

describe("a pool of tokens", function()
  local target, a, b, c, d

  before_each(function()
    sim.flat()
    target = sim.dummy(0, 0, 0)
    a, b, c, d = sim.dummy(2, 0, 0), sim.dummy(4, 0, 0), sim.dummy(6, 0, 0), sim.dummy(8, 0, 0)
    for _, mob in ipairs { a, b, c, d } do
      assert.equal(mob == a or mob == b, Blows:take(mob, target))
    end
  end)

  it("passes a token to whoever has waited longest, and not back to its last holder", function()
    Blows:release(a, target)
    assert.is_false(Blows:take(a, target))
    assert.is_false(Blows:take(d, target))
    assert.same({ b, c }, Blows:holders(target))
  end)

  it("drops the dead, and those that have stopped asking", function()
    b:remove()
    sim.step(9)
    assert.same({ a, c }, Blows:holders(target))
    assert.is_false(Blows:take(d, target))
    sim.step()
    assert.same({ d }, Blows:holders(target))
  end)

  it("is apart from other pools and other targets", function()
    assert.is_true(Shots:take(d, target))
    assert.is_true(Blows:take(d, a))
  end)

  it("lets a mob release a target that is gone", function()
    target:remove()
    sim.step()
    Blows:release(a, target)
    Blows:release(a, nil)
    assert.same({}, Blows:holders(target))
  end)
end)
