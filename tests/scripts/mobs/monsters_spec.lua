local sim = require "mobwright.test"
local kit = require "tests.scripts.kit"

describe("the zombie", function()
  it("finds a player, and deals 3 a blow", { seeds = 5 }, function()
    kit.stock "zombie"
    local player = sim.dummy(25, 0, 0.5)
    assert.are.equal(3, sim.wait_for({ type = "hurt", entity = player }, "20s").amount)
  end)

  it("leaves an iron golem for a player", { seeds = 5 }, function()
    local zombie, world = kit.stock "zombie"
    kit.await_target(zombie, world:spawn("mobs.iron_golem", 28, 0, 0.5))
    kit.await_target(zombie, sim.dummy(-20, 0, 0.5))
  end)

  it("calls the others when it is hurt", { seeds = 5 }, function()
    local zombie, world = kit.stock "zombie"
    local other = world:spawn("mobs.zombie", -10, 0, 0)
    local attacker = sim.dummy(5, 0, 0, { team = "animals" })
    zombie:hurt(1, attacker)
    sim.wait_for({ type = "attack", entity = other, other = attacker }, "15s")
  end)
end)

describe("the skeleton", function()
  it("hits a player with most of its arrows", { seeds = 5 }, function()
    kit.stock "skeleton"
    sim.dummy(10, 0, 0.5)
    sim.step "90s"
    local hits = sim.events { type = "hurt", name = "projectile" }
    assert(#hits > #sim.events "shot" / 2, #hits)
    for _, hit in ipairs(hits) do
      assert.between(3, 5, hit.amount)
    end
  end)

  it("stops shooting to run from a wolf", { seeds = 5 }, function()
    local skeleton, world = kit.stock "skeleton"
    sim.dummy(10, 0, 0.5)
    kit.await_start(skeleton, "bow")
    world:spawn("mobs.wolf", 0.5, 0, 4)
    kit.await_start(skeleton, "avoid", 10)
    assert.is_false(skeleton:is_running "bow")
  end)
end)

describe("the bomber", function()
  it("walks up to a player and explodes, without a blow", { seeds = 10 }, function()
    local bomber = kit.stock "bomber"
    local player = sim.dummy(10, 0, 0.5)
    local hit = sim.wait_for({ type = "hurt", entity = player }, "15s")
    assert.are.equal("explosion", hit.name)
    assert.between(15, 25, hit.amount)
    assert.is_false(bomber:alive())
  end)

  it("does not explode if it is killed first", function()
    local bomber = kit.stock "bomber"
    sim.dummy(5, 0, 0.5)
    kit.await_start(bomber, "swell")
    sim.step(20)
    bomber:hurt(100)
    sim.step(40)
    assert.are.same({}, sim.events "explosion")
  end)
end)

describe("the spider", function()
  it("climbs a wall that stops a zombie", { seeds = 3 }, function()
    local spider, world = kit.stock "spider"
    local zombie = world:spawn("mobs.zombie", 0.5, 0, 3)
    world:fill(6, 0, -2, 10, 5, 2, "stone")
    local player = sim.dummy(8.5, 6, 0.5)
    sim.force_target(spider, player)
    sim.force_target(zombie, player)
    sim.wait_for({ type = "hurt", entity = player, other = spider }, "15s")
    assert.are.equal(0, kit.height(zombie))
  end)

  it("pounces", { seeds = 5 }, function()
    local spider = kit.stock "spider"
    sim.dummy(3.5, 0, 0.5)
    spider:set_attribute("speed", 0.1)
    kit.await_start(spider, "leap", "10s")
  end)
end)
