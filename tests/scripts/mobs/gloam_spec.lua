local sim = require "mobwright.test"
local kit = require "tests.scripts.kit"

describe("a gloam", function()
  local gloam, world, player

  before_each(function()
    gloam, world = kit.stock "gloam"
    gloam:remove_goal "stroll"
    player = sim.dummy(10.5, 0, 0.5)
  end)

  local function stare()
    player:face(gloam)
  end

  it("leaves alone one who looks past it, or at it through a wall", function()
    player:set_facing(-1, 0.4)
    sim.step "3s"
    world:fill(5, 0, -3, 5, 3, 3, "stone")
    sim.step("3s", stare)
    assert.is_nil(gloam:target())
  end)

  it("shrieks at one who looks at it, and strikes from behind", { seeds = 5 }, function()
    stare()
    sim.wait_for({ type = "sound", name = "shriek" }, "3s")
    sim.wait_for({ type = "sound", name = "blink" }, "1s")
    assert.near(13, (gloam:position()), 0.3)
    assert.are.equal(gloam, sim.wait_for({ type = "hurt", entity = player }, "2s").other)
  end)

  it("does not appear in a wall or in lava", { seeds = 5 }, function()
    world:fill(12, -1, -1, 14, -1, 1, "lava")
    stare()
    sim.wait_for({ type = "sound", name = "blink" }, "4s")
    sim.step "1s"
    assert.are.equal(30, gloam:health())
  end)

  it("is gone before a shot can hurt it", { seeds = 5 }, function()
    player:shoot("projectiles.arrow", gloam)
    sim.wait_for({ type = "sound", name = "blink" }, "1s")
    assert.are.equal(30, gloam:health())
    assert.is_true(gloam:distance_to(0.5, 0, 0.5) > 0.5)
  end)
end)
