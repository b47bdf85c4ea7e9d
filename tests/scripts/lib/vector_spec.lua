local sim = require "mobwright.test"
local vector = require "lib.vector"

describe("a vector", function()
  it("is made from any place, and is one", function()
    sim.flat()
    local mob = sim.dummy(1, 0, 3)
    for _, place in ipairs { mob, { 1, 0, 3 }, { x = 1, y = 0, z = 3 }, vector(1, 0, 3) } do
      assert.equal(vector(1, 0, 3), vector(place))
      assert.equal(vector(2, 1, 4), vector(1, 1, 1) + place)
      assert.equal(vector(0, -1, 2), place - vector(1, 1, 1))
    end
    assert.equal(5, mob:distance_to(vector(4, 4, 3)))
  end)

  it("does arithmetic, and leaves its operands as they were", function()
    local v = vector(3, 12, 4)
    assert.equal(vector(6, 24, 8), 2 * v)
    assert.equal(v * 0.5, v / 2)
    assert.equal("(-3, -12, -4)", tostring(-v))
    assert.same({ 13, 5, 15 }, { v:length(), v:flat():length(), v:dot { 1, 1, 0 } })
    assert.equal(vector(0, 0, 1), vector(1, 0, 0):cross { 0, 1, 0 })
    assert.equal(vector(0.6, 0, 0.8), v:flat():unit())
    assert.equal(vector(0, 0, 0), vector(0, 0, 0):unit())
    assert.equal(vector(4, 9, 3), v:lerp({ 7, 0, 0 }, 0.25))
    assert.same({ 3, 12, 4 }, { v:unpack() })
  end)

  it("turns as yaw does", function()
    sim.flat()
    local mob = sim.dummy(0, 0, 0)
    mob:set_yaw(30)
    assert.near(0, vector(0, 0, 1):turned(30):angle_to { mob:gaze() }, 1e-9)
    assert.near(135, vector(1, 0, 0):angle_to { -1, 1, 0 }, 1e-9)
  end)

  it("says what is wrong with other operands", function()
    local v = vector(1, 2, 3)
    assert.error_matches(function()
      return v + 1
    end, "expected a vector or another place, got number")
    assert.error_matches(function()
      return v * v
    end, "use dot or cross")
    assert.error_matches(function()
      return vector(1, 2)
    end, "three numbers")
  end)
end)
