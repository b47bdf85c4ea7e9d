local mw = require "mobwright"
local sim = require "mobwright.test"
local kit = require "tests.scripts.kit"

local function keep_pace(mob)
  mob:set_velocity(table.unpack(mob:memory().pace or { 0, 0, 0 }))
end

local Lift = mw.mob("lift", { size = { 3, 0.5 }, solid = true, flies = true, on_tick = keep_pace })
local Crate =
  mw.mob("crate", { size = { 1, 2 }, solid = true, pushable = true, immune = { "fall" } })
local Pillar = mw.mob("pillar", { size = { 1, 3 }, solid = true })
local Lance = mw.projectile("lance", { speed = 3, pierce = 9 })

local function walk(mob, ticks)
  sim.step(ticks, function()
    mob:walk(1, 0)
  end)
end

describe("a solid mob", function()
  it("is left by a mob that sets out from its top, but only where the drop is safe", function()
    local mob, world = kit.with()
    local lift = world:spawn(Lift, 0.5, 7, 0.5)
    mob:teleport(0.5, 7.5, 0.5)
    sim.step(2)
    mob:navigate_to(8.5, 0, 0.5)
    sim.step(30)
    assert.same({ "moving", lift }, { mob:navigation(), (mob:standing_on()) })
    lift:memory().pace = { 0, -0.2, 0 }
    sim.step(100)
    assert.same({ "arrived", 100 }, { mob:navigation(), mob:health() })
  end)

  it("blocks walkers, sight, shots and blasts, until it dies", function()
    local mob, world = kit.with()
    local pillar, other = world:spawn(Pillar, 3.5, 0, 0.5), sim.dummy(5.5, 0, 0.5)
    walk(mob, 30)
    assert.near(2.7, mob:position(), 1e-9)
    assert.same({ false, true, true }, { mob:can_see(other), mob:can_see(pillar), mob:at_wall() })
    mob:shoot(Lance, 1, 0, 0)
    sim.step(5)
    assert.equal(1, #sim.events "impact")
    world:explode(2, 1, 0.5, 2, mob)
    sim.step()
    assert.equal(999, other:health())
    pillar:set_health(0)
    sim.step()
    assert.is_true(mob:can_see(other))
    walk(mob, 10)
    assert(mob:position() > 3.5)
  end)

  it("slides when it is pushed, if it is pushable, and takes a row along", function()
    local mob, world = kit.with()
    local near, far = world:spawn(Crate, 2, 0, 0.5), world:spawn(Crate, 3.2, 0, 0.5)
    world:fill(6, 0, 0, 6, 3, 0, "stone")
    walk(mob, 100)
    assert.near(5.5, far:position(), 1e-6)
    assert.near(4.5, near:position(), 1e-6)
    assert.near(3.7, mob:position(), 1e-6)
  end)

  it("slides steadily, at half the pace of the mob that pushes it", function()
    local world = sim.flat { rules = "rules.top" }
    local crate, hero = world:spawn(Crate, 12.5, 0, 0), world:spawn("mobs.hero", 0, 0, 0)
    walk(hero, 12) -- It is first told to walk after one tick, and the crate starts a tick later.
    assert.near(25, crate:position(), 1e-9)
  end)

  it("does not grow round another mob", function()
    local _, world = kit.with()
    local pillar = world:spawn(Pillar, 2, 0, 0.5)
    sim.step()
    assert.same({ false, true }, { pillar:set_size(3, 3), pillar:set_size(2, 3) })
  end)
end)

describe("a lift", function()
  local world, mob, lift

  before_each(function()
    world = sim.flat()
    mob, lift = world:spawn(kit.Blank, 0, 40.5, 0), world:spawn(Lift, 0, 40, 0)
    sim.step(3)
  end)

  local function assert_aboard(rider, up)
    local x, y, z = lift:position()
    assert.near(0, rider:distance_to(x, y + up, z), 1e-6)
    assert.is_true(rider:on_ground())
  end

  for _, pace in ipairs { { 0.1, 0.1, 0 }, { 0, -3, 0.2 }, { -7, 9, 30 }, { 50, -0.01, 0 } } do
    it("carries a stack at " .. table.concat(pace, ", "), function()
      mob:teleport(0, 42.5, 0)
      local crate = world:spawn(Crate, 0, 40.5, 0)
      sim.step(3)
      lift:memory().pace = pace
      sim.step(10, function()
        assert_aboard(crate, 0.5)
        assert_aboard(mob, 2.5)
      end)
      assert.same({ crate, lift }, { mob:standing_on(), crate:standing_on() })
      assert(lift:distance_to(0, 40, 0) > 1)
    end)
  end

  it("can be jumped from, however fast it rises", function()
    lift:memory().pace = { 0, 2, 0 }
    sim.step(3)
    mob:jump()
    sim.step()
    assert.is_false(mob:on_ground())
    assert(kit.height(mob) > kit.height(lift) + 0.9)
  end)

  it("stops short of crushing, above or below", function()
    world:fill(-5, 45, -5, 5, 45, 5, "stone")
    lift:memory().pace = { 0, 7, 0 }
    sim.step(5)
    assert.near(43.2, kit.height(mob), 1e-6)
    assert_aboard(mob, 0.5)
    sim.dummy(1, 0, 0)
    lift:memory().pace = { 0, -100, 0 }
    sim.step(5)
    assert.near(1.8, kit.height(lift), 1e-6)
  end)

  it("takes its riders along in a teleport", function()
    lift:teleport(9, 20, 9)
    sim.step()
    assert_aboard(mob, 0.5)
  end)

  it("carries a corpse", function()
    mob:set_health(0)
    lift:memory().pace = { 0.2, 1, 0 }
    sim.step(10)
    assert_aboard(mob, 0.5)
  end)

  it("keeps a wary mob from walking off", function()
    sim.step(60, function()
      mob:move_toward(9, 40.5, 0)
    end)
    assert.equal(lift, mob:standing_on())
    assert(mob:position() > 1)
  end)

  it("drops its rider when it is removed", function()
    lift:remove()
    sim.step(10)
    assert(kit.height(mob) < 39)
  end)
end)

describe("among random solids and blocks, at any speed", function()
  local SKIN = 1e-4
  local BLOCKS = { "stone", "stone", "slab", "fence", "stairs", "roof_slope" }

  local function box_of(mob)
    local x, y, z = mob:position()
    local width, height = mob:size()
    local half = width / 2 - SKIN
    return x - half, y + SKIN, z - half, x + half, y + height - SKIN, z + half
  end

  local function is_solid(mob)
    return mob:name() ~= "blank"
  end

  local function is_clear(world, mob)
    for _, other in ipairs(world:in_box(box_of(mob))) do
      if other ~= mob and (is_solid(mob) or is_solid(other)) then return false end
    end
    return world:is_free(box_of(mob))
  end

  local function scatter(world)
    local mobs = {}
    for i = 1, 40 do
      local kind = ({ Lift, Crate, Pillar, kit.Blank, kit.Blank })[i % 5 + 1]
      local x, y, z = world:random() * 10 - 5, world:random() * 6, world:random() * 10 - 5
      local mob = world:spawn(kind, x, y, z)
      mob:set_invulnerable(true)
      sim.step(0)
      if is_clear(world, mob) then
        mobs[#mobs + 1] = mob
      else
        mob:remove()
      end
    end
    return mobs
  end

  it("nobody ends up inside one", { seeds = 20 }, function()
    local world = sim.flat()
    world:fill(-8, 0, -8, 7, 9, 7, "stone")
    world:fill(-7, 0, -7, 6, 8, 6, "air")
    for _ = 1, 30 do
      local block = BLOCKS[world:random(#BLOCKS)]
      world:set_block(world:random(-7, 6), world:random(0, 2), world:random(-7, 6), block)
    end
    local mobs = scatter(world)
    sim.step(120, function()
      for _, mob in ipairs(mobs) do
        assert(is_clear(world, mob), mob)
      end
      for _, mob in ipairs(mobs) do
        if world:random() < 0.1 then
          local speed = 10 ^ (world:random() * 4 - 2)
          local pace = { mob:triangle(0, speed), mob:triangle(0, speed), mob:triangle(0, speed) }
          mob:memory().pace = pace
          mob:set_velocity(table.unpack(pace))
        elseif world:random() < 0.01 then
          mob:set_size(0.2 + 2 * world:random(), 0.2 + 2 * world:random())
        end
        mob:walk(mob:triangle(0, 2), mob:triangle(0, 2))
      end
    end)
  end)

  it("nobody passes through one", { seeds = 20 }, function()
    local world = sim.flat()
    local lift, mob = world:spawn(Lift, 0, 20, 0), world:spawn(kit.Blank, 0, 30, 0)
    local under = world:spawn(kit.Blank, 0, 0, 0)
    mob:set_invulnerable(true)
    under:set_invulnerable(true)
    lift:set_size(3, 0.01)
    sim.step(60, function()
      assert(kit.height(under) + 1.8 <= kit.height(lift) + SKIN)
      assert(kit.height(lift) + 0.01 <= kit.height(mob) + SKIN)
      lift:memory().pace = { 0, lift:triangle(0, 100), 0 }
      mob:set_velocity(0, mob:triangle(-50, 200), 0)
      under:set_velocity(0, under:triangle(50, 200), 0)
    end)
  end)
end)
