local mw = require "mobwright"
local sim = require "mobwright.test"
local kit = require "tests.scripts.kit"

local Turret = mw.mob("turret", { size = { 1, 1 }, attributes = { speed = 0 } })

-- A flat world with a trench from x = 0 to `width`: of a block, or with "air" bottomless.
local function trench(block, width)
  local world = sim.flat()
  world:fill(-32, -2, -32, 32, -2, 32, "stone")
  world:fill(0, block == "air" and -2 or -1, -32, width - 1, -1, 32, block)
  return world
end

for _, block in ipairs { "lava", "air" } do
  describe("beside a trench of " .. block, function()
    it("a wolf does not pounce in", { seeds = 3 }, function()
      local wolf = trench(block, 3):spawn("mobs.wolf", -7.5, 0, 0.5)
      sim.force_target(wolf, sim.dummy(3.5, 0, 0.5))
      sim.step "10s"
      assert.are.equal(8, wolf:health())
      assert.are.equal(0, kit.height(wolf))
    end)

    it("a crowd shoves nobody in", { seeds = 3 }, function()
      local world = trench(block, 6)
      sim.dummy(12.5, 0, 0.5)
      for i = 0, 11 do
        world:spawn("mobs.zombie", -2.5 - math.floor(i / 3), 0, i % 3 - 0.5)
      end
      sim.step "15s"
      assert.are.same({}, sim.events "hurt")
    end)

    it("a mob knows where it would land", function()
      local mob = trench(block, 3):spawn(kit.Blank, -0.5, 0, 0.5)
      sim.step()
      assert.is_false(mob:lands_safely(0.4, 0.4, 0))
      assert.is_true(mob:lands_safely(-0.4, 0.4, 0))
      assert.is_true(mob:lands_safely(1.5, 0.5, 0))
      assert.is_false(mob:is_safe_at(1.5, 0, 0.5))
      assert.is_false(mob:is_safe_at(-3.5, -0.5, 0.5))
      assert.is_true(mob:is_safe_at(3.5, 0, 0.5))
    end)

    it("a blow still sends a mob in", function()
      local mob = trench(block, 6):spawn(kit.Blank, -0.5, 0, 0.5)
      mob:hurt(1, sim.dummy(-2.5, 0, 0.5))
      sim.step "1s"
      assert(kit.height(mob) < 0)
    end)
  end)
end

it("mobs on one spot come apart", { seeds = 3 }, function()
  local first, world = kit.with()
  local second = world:spawn(kit.Blank, first:position())
  sim.step "1s"
  assert(first:distance_to(second) > 0.6)
end)

describe("escape", function()
  for _, name in ipairs { "zombie", "skeleton", "spider", "sheep", "iron_golem" } do
    it("takes a " .. name .. " out of a patch of fire", function()
      local mob, world = kit.stock(name)
      world:fill(-1, 0, -1, 1, 0, 1, "fire")
      sim.step()
      assert.is_true(mob:in_hazard())
      sim.step "1.5s"
      assert.is_false(mob:in_hazard())
    end)
  end

  it("climbs out of lava by the nearer bank", function()
    local mob = trench("lava", 6):spawn(kit.Blank, 1.2, -1, 0.5)
    mob:add_goal "goals.escape"
    sim.step "6s"
    assert(mob:alive() and not mob:in_hazard() and mob:position() < 0.3)
  end)

  it("does not run at a wall", function()
    local mob, world = kit.with "goals.escape"
    world:fill(-1, 0, -4, 1, 2, 1, "stone")
    world:fill(0, 0, -4, 0, 2, 0, "air")
    world:fill(0, 0, -2, 0, 0, 0, "fire")
    sim.step "2s"
    assert.is_false(mob:in_hazard())
  end)

  it("leaves alone a mob that the block does not hurt", function()
    local blaze, world = kit.stock "blaze"
    world:set_block(0, 0, 0, "fire")
    kit.never_starts(blaze, "escape", "2s")
  end)
end)

describe("a mob in a block", function()
  local function after(...)
    local mob, world = kit.with()
    sim.step(5)
    world:fill(...)
    sim.step "2s"
    return { mob:position() }
  end

  it("steps up onto a slab", function()
    assert.are.same({ 0.5, 0.5, 0.5 }, after(0, 0, 0, 0, 0, 0, "slab"))
  end)

  it("rises through a new floor", function()
    assert.are.same({ 0.5, 1, 0.5 }, after(-3, 0, -3, 3, 0, 3, "stone"))
  end)

  it("steps out of a new wall", function()
    assert.are.same({ 1.375, 0, 0.5 }, after(0, 0, -3, 0, 4, 3, "stone"))
  end)

  it("stays if it is walled in", function()
    assert.are.same({ 0.5, 0, 0.5 }, after(-1, 0, -1, 1, 2, 1, "stone"))
  end)

  it("does not step out into lava", function()
    local mob = trench("lava", 3):spawn(kit.Blank, -0.5, 0, 0.5)
    mob:world():fill(-1, 0, -3, -1, 4, 3, "stone")
    sim.step "2s"
    assert.are.equal(-1.375, (mob:position()))
  end)

  it("stays if it has no speed", function()
    local world = sim.flat()
    local turret = world:spawn(Turret, 0.5, 0, 0.5)
    world:set_block(0, 0, 0, "slab")
    sim.step "2s"
    assert.are.equal(0, kit.height(turret))
  end)
end)
