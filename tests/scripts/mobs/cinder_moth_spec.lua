local sim = require "mobwright.test"
local kit = require "tests.scripts.kit"

describe("a cinder moth", function()
  it("spits from the air, from one place after another", { seeds = 5 }, function()
    local moth = kit.stock "cinder_moth"
    local player = sim.dummy(10, 0, 0)
    local first = sim.wait_for("shot", "15s")
    assert.between(2, 5, kit.height(moth))
    assert.are.equal(moth, sim.wait_for({ type = "hurt", entity = player }, "3s").other)
    assert.is_true(player:burning())
    sim.step "25s"
    assert.is_true(#sim.events "shot" >= 3)
    assert.is_true(moth:distance_to(first.x, first.y, first.z) > 0)
  end)

  it("dies of an ember that the player bats back", { seeds = 5 }, function()
    local moth, world = kit.stock "cinder_moth"
    local player = world:spawn("mobs.player", 10, 0, 0)
    local ember = sim.wait_for("shot", "15s").other
    sim.step_until(function()
      return player:distance_to(ember) < 2.8
    end, "3s")
    player:memory().strike_at = ember
    assert.are.equal(player, sim.wait_for({ type = "death", entity = moth }, "3s").other)
    assert.are.equal(20, player:health())
  end)

  it("turns to another target when one is gone", { seeds = 5 }, function()
    kit.stock "cinder_moth"
    local first, second = sim.dummy(6, 0, 0), sim.dummy(-9, 0, 0)
    sim.wait_for({ type = "sound", name = "charge" }, "15s")
    first:remove()
    sim.wait_for({ type = "hurt", entity = second }, "20s")
  end)
end)
