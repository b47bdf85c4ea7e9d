-- What shots hit, how they turn, and how they are found and sent back.
local mw = require "mobwright"
local sim = require "mobwright.test"

local function define(name, fields)
  fields.speed = fields.speed or 0.5
  fields.on_hit = fields.on_hit or function(shot, victim)
    victim:hurt(1, shot)
  end
  return mw.projectile(name, fields)
end

local Plain = define("plain", {})
local Ball = define("ball", { radius = 1, battable = true })
local Loyal = define("loyal", { hits = { relation = "enemy" } })
local Picky = define("picky", { hits = { name = { "sheep", "mobs.zombie" } } })
local Tribal = define("tribal", { hits = "strangers" })
local Curved = define("curved", { turn = 9, acceleration = 0.5, drag = 0.5 })
local Homing = define("homing", { homing = 10, seek = 12 })
local Balm = define("balm", { homing = 180, seek = 12, hits = { relation = "ally" } })
local Bouncy = define("bouncy", {
  lifetime = 20,
  on_hit_block = function(shot, _, _, _, nx, ny, nz)
    shot:redirect(nx, ny, nz)
  end,
  on_hit = function(shot, victim)
    local next = victim:nearest(5, "strangers")
    if next and next:id() > victim:id() then shot:redirect(next) end
  end,
})
local Crate = mw.mob("crate", { size = { 1, 3 }, solid = true })

local world, gunner

before_each(function()
  world = sim.flat()
  gunner = sim.dummy(0, 0, 0)
end)

local function stranger(x, z)
  return sim.dummy(x, 0, z, { team = "strangers" })
end

local function victim()
  return sim.wait_for("impact", 100).other
end

describe("a shot with a radius", function()
  it("hits a mob that a point misses, as soon as it touches", function()
    local mob = stranger(10, 1.2)
    gunner:shoot(Plain, 1, 0, 0)
    gunner:shoot(Ball, 1, 0, 0, { speed = 20 })
    local impact = sim.wait_for("impact", 1)
    assert.are.equal(mob, impact.other)
    assert.near(9.4 - 0.8, impact.x, 1e-6) -- With the margin, the corner is at 9.4, 0.6.
    sim.step(40)
    assert.are.equal(1, #sim.events "impact")
  end)

  it("is round", function()
    stranger(10, 1.4)
    world:launch(Ball, 4, 2.9, 0, 1, 0, 0)
    sim.step(40)
    assert.are.equal(0, #sim.events "impact")
  end)

  it("spares its shooter until it is clear", function()
    gunner:shoot(Ball, 1, 0, 0, { speed = 0.05 })
    sim.step(60)
    assert.are.equal(0, #sim.events "impact")
  end)
end)

describe("`hits`", function()
  it("passes through all but a relation, a team or a kind", function()
    sim.dummy(3, 0, 0)
    local enemy, other = sim.dummy(6, 0, 0, { team = "rivals" }), stranger(9, 0)
    local zombie = world:spawn("mobs.zombie", 12, 0, 0)
    zombie:set_attribute("speed", 0)
    for _, case in ipairs { { Loyal, enemy }, { Tribal, other }, { Picky, zombie } } do
      gunner:shoot(case[1], 1, 0, 0)
      assert.are.equal(case[2], victim())
    end
  end)

  it("leaves a solid mob in the way, as a block", function()
    world:spawn(Crate, 5, 0, 0)
    stranger(9, 0)
    gunner:shoot(Loyal, 1, 0, 0)
    local impact = sim.wait_for("impact", 20)
    assert.is_nil(impact.other)
    assert.near(4.5, impact.x, 1e-9)
  end)
end)

describe("`turn`", function()
  it("flies a circle, and takes the acceleration round with it", function()
    local shot = world:launch(Curved, 5, 5, 0, 1, 0, 0)
    sim.step(10)
    assert.near({ 0, 0, 0.5 }, { shot:velocity() }, 1e-9)
    sim.step(30)
    assert.near({ 5, 5, 0 }, { shot:position() }, 1e-9)
  end)

  it("can be given for one shot", function()
    local left = world:launch(Plain, 5, 5, 0, 1, 0, 0, { turn = -90 })
    local straight = world:launch(Curved, 5, 5, 0, 1, 0, 0, { turn = 0 })
    sim.step()
    assert.near({ 0, 0, -0.5 }, { left:velocity() }, 1e-9)
    assert.near({ 0.5, 0, 0 }, { straight:velocity() }, 1e-9)
  end)

  it("is upward in a world that is seen from the side", function()
    local shot = sim.flat({ rules = "rules.side" }):launch(Curved, 0, 50, 0, 1, 0, 0)
    sim.step(10)
    assert.near({ 0, 0.5, 0 }, { shot:velocity() }, 1e-9)
  end)
end)

describe("`homing`", function()
  it("turns no faster than it may, at the same speed, even from straight away", function()
    local mob = stranger(-20, 0)
    local shot = world:launch(Homing, 2, 0.9, 0, 1, 0, 0, { shooter = gunner })
    shot:set_target(mob)
    sim.step()
    assert.near(0.5 * math.cos(math.rad(10)), (shot:velocity()), 1e-9)
    assert.are.equal(mob, victim())
  end)

  it("follows the mob that it was aimed at, and seeks another when that dies", function()
    local first, second = stranger(14, 0), stranger(10, 8)
    sim.dummy(6, 0, -2)
    local shot = gunner:shoot(Homing, first)
    sim.step(8)
    assert.are.equal(first, shot:target())
    first:set_health(0)
    assert.are.equal(second, victim())
  end)

  it("seeks an ally if it hits nothing else", function()
    local ally = sim.dummy(0, 0, 8)
    stranger(3, 0)
    gunner:shoot(Balm, 1, 0, 0)
    assert.are.equal(ally, victim())
  end)
end)

describe("a query", function()
  local mine, theirs, mob

  before_each(function()
    mob = stranger(6, 0)
    mine = world:launch(Plain, 2, 1, 0, 0, 0, 0, { shooter = gunner })
    theirs = world:launch(Ball, 0, 1, 4, 0, 0, 0, { shooter = mob })
    sim.step()
  end)

  it("finds shots only if it asks for them, or names them", function()
    assert.are.same({ mob }, gunner:nearby(9))
    assert.are.same({ mine, theirs }, gunner:nearby(9, { projectiles = true }))
    assert.are.same({ theirs, mob }, gunner:nearby(9, { name = { "ball", mob:name() } }))
  end)

  it("filters them", function()
    assert.are.equal(theirs, gunner:nearest(math.huge, { projectiles = true, relation = "enemy" }))
    assert.are.same({ theirs }, world:entities { projectiles = true, vulnerable = true })
    assert.is_nil(gunner:nearest(2, { projectiles = true }))
  end)

  it("finds a shot whose cube meets a box", function()
    assert.are.same({ theirs }, world:in_box(-1, 0, 2, 1, 0.1, 3.1, { projectiles = true }))
    assert.are.same({}, world:in_box(-1, 2.1, 2, 1, 3, 5, { projectiles = true }))
    assert.is_true(gunner:touches(theirs, { ahead = 3.1 }))
  end)
end)

describe("a blow", function()
  it("bats a shot back at its shooter, and takes the blame", function()
    local batter = stranger(10, 3)
    local shot = gunner:shoot(Ball, 1, 0, 0)
    sim.step(18)
    assert.is_true(batter:attack(shot))
    local hurt = sim.wait_for("hurt", 40)
    assert.are.same({ gunner, batter }, { hurt.entity, hurt.other })
  end)

  it("does nothing to a shot that is not battable, or is the mob's own", function()
    local batter = stranger(3, 2)
    local plain, ball = gunner:shoot(Plain, 1, 0, 0), gunner:shoot(Ball, 1, 0, 0)
    sim.step(2)
    assert.is_false(batter:attack(plain))
    assert.is_false(gunner:attack(ball))
  end)

  it("counts once if two land together", function()
    local first, second = stranger(3, 2.5), stranger(3, -2.5)
    local shot = gunner:shoot(Ball, 1, 0, 0)
    sim.step(6)
    first:attack(shot)
    second:attack(shot)
    sim.step()
    assert.are.same({ first, gunner }, { shot:shooter(), shot:target() })
  end)
end)

describe("`redirect`", function()
  it("keeps the speed, and can change the shooter", function()
    local thief = stranger(9, 9)
    local shot = gunner:shoot(Loyal, 1, 0, 0, { speed = 0.25 })
    sim.step(12)
    assert.is_true(shot:redirect(-3, 0, 0, { shooter = thief }))
    assert.near({ -0.25, 0, 0 }, { shot:velocity() }, 1e-9)
    assert.are.equal(gunner, victim())
  end)

  it("bounces a shot between walls, for longer than its lifetime", function()
    world:fill(3, 0, 4, 3, 2, 6, "stone")
    world:fill(-3, 0, 4, -3, 2, 6, "stone")
    local shot = world:launch(Bouncy, 0.1, 1, 5, 1, 0, 0, { speed = 0.7 })
    sim.step(80)
    assert.is_true(shot:alive())
    assert.are.equal(10, #sim.events "impact")
  end)

  it("sends a shot on through the mob that stopped it", function()
    local chain = { stranger(4, 0), stranger(8, 0), stranger(8, 3) }
    gunner:shoot(Bouncy, chain[1])
    assert.are.same(chain, { victim(), victim(), victim() })
  end)
end)

describe("a shot that is battable", function()
  local Orb = mw.projectile("returnable", {
    speed = "0.15 cells",
    battable = true,
    on_hit = function(shot, mob)
      mob:hurt(1, shot)
    end,
  })

  for name, rules in pairs { player = "rules.voxel", hero = "rules.side" } do
    it(("goes back to its shooter when the stock %s strikes"):format(name), function()
      world = sim.flat { rules = rules }
      local cell = world:cell_size()
      local batter = world:spawn("mobs." .. name, 0, 0, cell / 2)
      local shooter = sim.dummy(8 * cell, 0, cell / 2, { team = "monsters" })
      batter:set_facing(1, 0)
      local orb = shooter:shoot(Orb, batter)
      sim.step_until(function()
        return batter:distance_to(orb) < 2.3 * cell
      end, 100)
      sim.press "strike"
      local hit = sim.wait_for("hurt", 100)
      assert.same({ shooter, batter }, { hit.entity, hit.other })
      assert.equal(1, #sim.events { type = "attack", other = orb })
    end)
  end
end)
