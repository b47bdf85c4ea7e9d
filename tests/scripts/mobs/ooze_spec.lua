local sim = require "mobwright.test"
local kit = require "tests.scripts.kit"

describe("an ooze", function()
  it("hops to a player, up a step, and strikes", { seeds = 5 }, function()
    local ooze, world = kit.stock "ooze"
    world:fill(5, 0, -9, 12, 0, 9, "stone")
    local player = sim.dummy(9, 1, 0.5)
    local hit = sim.wait_for({ type = "hurt", entity = player }, "20s")
    assert.are.same({ ooze, 3 }, { hit.other, hit.amount })
  end)

  it("splits in two, twice, and keeps its team", function()
    local first, world = kit.stock "ooze"
    first:set_team "pets"
    for _, brood in ipairs { { 1, 1.5, 15 }, { 2, 0.85, 10 }, { 4, 0.45, 5 } } do
      sim.step(2)
      local oozes = world:entities "pets"
      assert.are.same(brood, { #oozes, oozes[1]:size(), oozes[1]:health() })
      for _, ooze in ipairs(oozes) do
        ooze:set_health(0)
      end
    end
    sim.step(2)
    assert.are.same({}, world:entities())
  end)

  it("does not hop into lava", { seeds = 5 }, function()
    local ooze, world = kit.stock "ooze"
    world:fill(4, -1, -32, 7, -1, 32, "lava")
    sim.dummy(10, 0, 0.5)
    sim.step "20s"
    assert.are.equal(15, ooze:health())
  end)
end)
