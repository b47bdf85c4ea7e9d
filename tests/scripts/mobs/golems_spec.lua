local sim = require "mobwright.test"
local kit = require "tests.scripts.kit"

describe("the snow golem", function()
  it("pelts monsters to no harm, and nobody else", { seeds = 5 }, function()
    kit.stock "snow_golem"
    local player = sim.dummy(-4, 0, 0.5)
    local monster = sim.dummy(8, 0, 0.5, { team = "monsters" })
    sim.wait_for({ type = "impact", other = monster }, "20s")
    assert.are.same({ 1000, 1000 }, { player:health(), monster:health() })
  end)

  it("melts in water", function()
    local golem, world = kit.stock "snow_golem"
    world:fill(-9, 0, -9, 9, 0, 9, "water")
    assert.are.equal("water", sim.wait_for({ type = "death", entity = golem }, "5s").name)
  end)
end)

describe("the iron golem", function()
  it("deals 7.5 to 21.5, and throws its victim high", { seeds = 5 }, function()
    kit.stock "iron_golem"
    local monster, highest = sim.dummy(6, 0, 0.5, { team = "monsters" }), 0
    sim.step("20s", function()
      highest = math.max(highest, kit.height(monster))
    end)
    assert(highest > 3, highest)
    local blows = sim.events { type = "hurt", name = "melee" }
    assert(#blows > 5)
    for _, blow in ipairs(blows) do
      -- A blow just after a fall deals only what it has more than that.
      local fall =
        sim.events({ type = "hurt", name = "fall", from = blow.tick - 10, to = blow.tick })[1]
      assert.between(7.5, 21.5, blow.amount + (fall and fall.amount or 0))
    end
  end)

  it("beats three zombies", { seeds = 5 }, function()
    local golem, world = kit.stock "iron_golem"
    for z = -3, 3, 3 do
      world:spawn("mobs.zombie", 10, 0, z)
    end
    sim.step "30s"
    assert.are.same({ golem }, world:entities())
  end)

  it("leaves bombers alone", { seeds = 3 }, function()
    local golem, world = kit.stock "iron_golem"
    golem:memory().home = { 0, 0, 0 }
    world:spawn("mobs.bomber", 5, 0, 0)
    sim.step "20s"
    assert.are.same({}, sim.events "attack")
  end)

  it("turns on a player who hurts a sheep", { seeds = 5 }, function()
    local golem = kit.stock "iron_golem"
    local player = sim.dummy(5, 0, 0.5)
    sim.dummy(5, 0, 3, { team = "animals" }):hurt(1, player)
    sim.wait_for({ type = "attack", entity = golem, other = player }, "10s")
  end)
end)
