local sim = require "mobwright.test"

local CELL = 32
local LIFT_BOTTOM, LIFT_TOP = 6, 11.625 -- Of its underside, in cells.
local world, hero

local function begin()
  world = sim.scene "cavern"
  hero = world:hero()
end

---With no enemies, and the hero at a place that is counted in cells.
local function alone_at(x, y)
  begin()
  for _, mob in ipairs(world:entities "vermin") do
    mob:remove()
  end
  hero:teleport(x * CELL, y * CELL, 16)
  sim.step(2)
end

local function height(mob)
  return select(2, (mob or hero):position()) / CELL
end

local function the(name)
  return world:entities({ name = name })[1]
end

local function lift_is_at(level)
  return math.abs(height(the "lift") - level) < 0.01
end

---Walks to a column, punching whatever comes near, and waits for the lift to be at a level, if any.
local function walk(column, level)
  sim.step_until(function()
    local x = hero:position()
    local foe = hero:on_ground() and hero:in_box({ ahead = 38, behind = 38 }, "vermin")[1]
    local way = (foe and foe:position() or column * CELL) - x
    sim.release()
    if not foe and math.abs(way) < 3 then
      return hero:on_ground() and (not level or lift_is_at(level))
    end
    sim.hold(way > 0 and "right" or "left")
    if foe then sim.press "strike" end
  end, "15s")
end

local function leap(column)
  sim.step_until(function()
    sim.hold "jump"
    return not hero:on_ground()
  end, "1s")
  walk(column)
end

local function hold_until(level, ...)
  for _, control in ipairs { ... } do
    sim.hold(control)
  end
  sim.step_until(function()
    return hero:on_ground() and math.abs(height() - level) < 0.01
  end, "6s")
  sim.release()
end

describe("the cavern", function()
  it("has slopes that she walks over at full speed, without leaving the ground", function()
    alone_at(5, 0)
    local peak = 0
    sim.hold "right"
    sim.step(128, function()
      assert.is_true(hero:on_ground())
      peak = math.max(peak, height())
    end)
    assert.near({ 15, 0, 2 }, { hero:position() / CELL, height(), peak }, 0.01)
  end)

  it("has ledges that she jumps up through, and drops down through", function()
    alone_at(17, 0)
    leap(17)
    assert.near(3, height(), 0.01)
    hold_until(0, "down", "jump")
  end)

  it("has a ladder that she climbs both ways", function()
    alone_at(36.5, 0)
    hold_until(6, "up")
    hold_until(0, "down")
  end)

  it("has a lift that carries her up and down", function()
    alone_at(41, 6)
    walk(43)
    for _, level in ipairs { 12, 6.375 } do
      hold_until(level)
      assert.are.equal(the "lift", hero:standing_on())
    end
  end)

  it("has a lift that goes on, and does no harm, if she stands under it", function()
    alone_at(41, 6)
    walk(41, LIFT_TOP)
    walk(43)
    sim.step "4s"
    assert.is_true(height(the "lift") > 7.7)
    walk(43, LIFT_TOP)
    assert.are.equal(100, hero:health())
  end)

  it("brings her back to the start after a fall into the lava, with her gems", function()
    alone_at(28.5, 1.5)
    walk(29)
    sim.hold "right"
    assert.are.equal("lava", sim.wait_for({ type = "hurt", entity = hero }, "2s").name)
    sim.release()
    sim.wait_for({ type = "spawn", name = "hero" }, "5s")
    assert.are.same({ 112, 0, 16 }, { world:hero():position() })
    assert.are.equal(4, #world:entities { name = "gem" })
  end)

  it("does not let her out while a gem is left", function()
    alone_at(4, 13)
    sim.step "1s"
    assert.is_false(world:finished())
  end)

  it("has enemies that stay alive and near home while she is away", { seeds = 3 }, function()
    begin()
    sim.step "30s"
    assert.are.same({}, sim.events "hurt")
    for _, mob in ipairs(world:entities "vermin") do
      assert.is_true(mob:distance_to(table.unpack(mob:memory().home)) < 6 * CELL)
    end
  end)

  for name, level in pairs { cave_spider = 0, bat = 5 } do
    it("has a " .. name .. " that comes and bites her", { seeds = 3 }, function()
      begin()
      local enemy = the(name)
      hero:teleport(19 * CELL, level * CELL, 16)
      sim.wait_for({ type = "hurt", entity = hero, other = enemy }, "5s")
    end)
  end

  it("can be played to the end on one life", { seeds = 3 }, function()
    begin()
    walk(17)
    leap(17.5)
    leap(19.5)
    walk(21) -- The first gem is on the high ledge,
    walk(24.6)
    leap(27.5)
    walk(29.8) -- the second over the lava,
    leap(32.6)
    walk(36.5)
    hold_until(6, "up")
    walk(34.7) -- the third at the head of the ladder,
    walk(41, LIFT_TOP)
    walk(41, LIFT_BOTTOM)
    walk(43)
    hold_until(12)
    walk(45.3) -- the fourth beyond the lift,
    walk(44.3)
    leap(41.3)
    walk(30)
    hold_until(8, "down", "jump")
    walk(31.7) -- and the last under the bridge.
    walk(27.5)
    hold_until(12, "up")
    assert.is_false(world:finished())
    walk(4)
    assert.is_true(world:finished())
    assert.are.equal(1, world:memory().lives)
  end)
end)
