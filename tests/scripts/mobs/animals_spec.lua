local sim = require "mobwright.test"
local kit = require "tests.scripts.kit"

local function meadow()
  return sim.flat { block = "grass", radius = 48 }
end

describe("the sheep", function()
  it("grazes, and with another has a lamb that grows up", { seeds = 3 }, function()
    local world = meadow()
    for x = 0, 2, 2 do
      world:spawn("mobs.sheep", x, 0, 0):memory().home = { 0, 0, 0 }
    end
    local birth = sim.wait_for({ type = "spawn", name = "lamb" }, "600s")
    local grown = sim.wait_for({ type = "spawn", name = "sheep" }, "91s")
    assert.is_false(birth.entity:alive())
    assert.are.same({ 0, 0, 0 }, grown.entity:memory().home)
  end)

  it("runs from a blow, and does not hit back", { seeds = 5 }, function()
    local sheep = kit.stock "sheep"
    sheep:hurt(1, sim.dummy(2, 0, 0.5))
    kit.await_start(sheep, "panic", 4)
    sim.step "10s"
    assert.are.same({}, sim.events "attack")
  end)

  it("runs from a wolf", { seeds = 5 }, function()
    local sheep, world = kit.stock "sheep"
    world:spawn("mobs.wolf", 3, 0, 0.5)
    kit.await_start(sheep, "avoid", 4)
  end)
end)

describe("the wolf", function()
  local function pack_of(world, count)
    local wolves = {}
    for i = 1, count do
      wolves[i] = world:spawn("mobs.wolf", 0, 0, i - 2)
    end
    return wolves
  end

  it("hunts one sheep with its whole pack, and brings it down", { seeds = 10 }, function()
    local world = meadow()
    local wolves = pack_of(world, 3)
    for z = -3, 3, 3 do
      world:spawn("mobs.sheep", 9, 0, z)
    end
    kit.await_start(wolves[1], "hunt")
    local prey = wolves[1]:target()
    assert.are.same({ prey, prey }, { wolves[2]:target(), wolves[3]:target() })
    sim.wait_for({ type = "death", entity = prey }, "30s")
    sim.step "25s"
    assert.are.equal(1, #sim.events "death")
  end)

  it("fans out to both sides of its prey", { seeds = 5 }, function()
    local wolves = pack_of(meadow(), 3)
    wolves[1]:add_goal(require "goals.hunt" { chance = 1 })
    sim.dummy(14, 0, 0, { team = "animals" })
    local least, most = 0, 0
    sim.step("4s", function()
      for _, wolf in ipairs(wolves) do
        local _, _, z = wolf:position()
        least, most = math.min(least, z), math.max(most, z)
      end
    end)
    assert(least < -3 and most > 3, least .. " " .. most)
  end)

  it("leaves a player alone, until one of the pack is hurt", { seeds = 5 }, function()
    local wolves = pack_of(meadow(), 3)
    local player = sim.dummy(4, 0, 0)
    sim.step "5s"
    assert.are.same({}, sim.events "attack")
    wolves[2]:hurt(1, player)
    sim.wait_for({ type = "attack", entity = wolves[3], other = player }, "10s")
  end)

  it("goes for a skeleton", { seeds = 5 }, function()
    local wolf, world = kit.stock "wolf"
    kit.await_target(wolf, world:spawn("mobs.skeleton", 9, 0, 0))
  end)

  describe("once tamed", { seeds = 3 }, function()
    local wolf, world, owner

    before_each(function()
      wolf, world = kit.stock "wolf"
      owner = sim.dummy(2, 0, 0.5)
      owner:signal(wolf, "tame")
      sim.step()
    end)

    it("is stronger, and fights for its owner", function()
      assert.are.same({ "players", 20 }, { wolf:team(), wolf:health() })
      local foe = sim.dummy(6, 0, 0.5, { team = "monsters" })
      owner:hurt(1, foe)
      assert.are.equal(4, sim.wait_for({ type = "hurt", entity = foe }, "5s").amount)
    end)

    it("takes no other owner while that one lives", function()
      local other = sim.dummy(4, 0, 4)
      other:signal(wolf, "tame")
      sim.step()
      assert.are.equal(owner, wolf:memory().owner)
      owner:set_health(0)
      other:signal(wolf, "tame")
      sim.step()
      assert.are.equal(other, wolf:memory().owner)
    end)

    it("spares sheep", function()
      world:spawn("mobs.sheep", 6, 0, 0)
      kit.never_starts(wolf, "hunt", "60s")
    end)

    it("stays when its owner says so, and follows when let", function()
      sim.dummy(4, 0, 4):signal(wolf, "sit", true)
      kit.never_starts(wolf, "sit", 10)
      owner:signal(wolf, "sit", true)
      owner:teleport(25, 0, 0)
      sim.step "5s"
      assert(wolf:distance_to(owner) > 20)
      owner:signal(wolf, "sit", false)
      kit.await_near(wolf, owner, 4, "1s")
    end)
  end)
end)
