local sim = require "mobwright.test"

local function census(world)
  local counts = {}
  for _, mob in ipairs(world:entities()) do
    if mob:alive() then counts[mob:name()] = (counts[mob:name()] or 0) + 1 end
  end
  return counts
end

describe("the arena", function()
  it("opens with the hero and one blaze", function()
    local world = sim.scene "arena"
    assert.are.same({ player = 1, blaze = 1 }, census(world))
    assert.are.equal("player", world:hero():name())
  end)

  it("takes its monsters from its parameters", function()
    local world = sim.scene("arena", { blazes = 3, zombies = 2 })
    assert.are.same({ player = 1, blaze = 3, zombie = 2 }, census(world))
  end)

  it("has a blaze that finds a hero in the open and hurts them", { seeds = 10 }, function()
    local hero = sim.scene("arena"):hero()
    hero:teleport(6.5, 0, 0.5)
    local hit = sim.wait_for({ type = "hurt", entity = hero }, "120s")
    assert.are.equal("blaze", hit.other:name())
  end)

  it("sends the next wave, with one more zombie, 3 s after the last monster dies", function()
    local world = sim.scene "arena"
    world:nearest(0, 0, 0, 50, "monsters"):set_health(0)
    assert.are.equal(60, sim.wait_for("spawn", 100).tick)
    assert.are.same({ player = 1, blaze = 1, zombie = 1 }, census(world))
  end)

  it("brings a fallen hero back", function()
    local world = sim.scene "arena"
    local fallen = world:hero()
    fallen:set_health(0)
    local hero = sim.wait_for({ type = "spawn", name = "player" }, 100).entity
    assert.are_not.equal(fallen, hero)
    assert.are.equal(hero, world:hero())
    assert.are.equal(20, hero:health())
  end)

  for _, direction in ipairs { "up", "down", "left", "right" } do
    it("keeps in a hero who runs and jumps " .. direction, function()
      local hero = sim.scene("arena"):hero()
      hero:set_invulnerable(true)
      sim.hold(direction)
      sim.hold "sprint"
      sim.hold "jump"
      sim.step("15s", function()
        local x, y, z = hero:position()
        assert.between(-10, 11, x)
        assert.between(-1, 4, y)
        assert.between(-10, 11, z)
      end)
      assert.is_true(hero:distance_to(6.5, 0, 6.5) > 4)
    end)
  end

  it("plays the same fight for the same seed, and another for another", function()
    local function fight(seed)
      sim.set_seed(seed)
      sim.scene("arena", { blazes = 2, zombies = 2 })
      sim.hold "strike"
      sim.step "30s"
      return sim.hash()
    end
    assert.are.equal(fight(5), fight(5))
    assert.are_not.equal(fight(5), fight(6))
  end)
end)
