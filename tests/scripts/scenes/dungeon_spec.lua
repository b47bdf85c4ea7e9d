local sim = require "mobwright.test"

local CELL = 32
local world, hero

---Places are counted in cells.
local function begin(x, z)
  world = sim.scene "dungeon"
  hero = world:hero()
  if x then hero:teleport(x * CELL, 0, z * CELL) end
  sim.step(0)
end

local function remove(filter)
  for _, mob in ipairs(world:entities(filter)) do
    mob:remove()
  end
end

local function row()
  return select(3, hero:position()) / CELL
end

local function steer(x, z)
  local from_x, _, from_z = hero:position()
  if math.abs(x - from_x) > 2 then sim.hold(x > from_x and "right" or "left") end
  if math.abs(z - from_z) > 2 then sim.hold(z > from_z and "down" or "up") end
end

---One tick's controls: strikes at an enemy within reach, or else heads for a point.
local function advance(x, z)
  local foe = hero:nearest(46, { team = "undead", visible = true })
  sim.release()
  sim.aim(foe)
  if foe then return sim.press "strike" end
  steer(x, z)
end

local function walk(x, z)
  sim.step_until(function()
    advance(x * CELL, z * CELL)
    return hero:distance_to(x * CELL, 0, z * CELL) < 4
  end, "20s")
end

---Keeps at the king, but steps out of each circle that he marks for a slam.
local function fight(king)
  local refuge
  sim.step_until(function()
    if not king:alive() then return true end
    local x, _, z = hero:position()
    local is_slamming = sim.inspect(king, "slam").reason == "running"
    refuge = is_slamming and (refuge or x + (x < 15 * CELL and 64 or -64))
    if refuge then
      sim.release()
      steer(refuge, z)
    else
      x, _, z = king:position()
      advance(x, z)
    end
  end, "40s")
end

describe("the dungeon", function()
  it("opens both leaves of a door that the hero walks into", function()
    begin()
    sim.step "1s"
    assert.are.same({ "shut", "shut" }, { world:door(14, 0, 18), world:door(15, 0, 18) })
    walk(15, 16)
    assert.is_true(world:is_free(14 * CELL, 0, 18 * CELL, 16 * CELL, CELL, 19 * CELL))
  end)

  it("keeps the gate shut until both keys are found", function()
    begin(15, 12)
    remove "undead"
    sim.hold "up"
    for _, key in ipairs(world:entities { name = "key" }) do
      sim.step "1s"
      assert.near(11 + 9 / CELL, row(), 0.01)
      key:teleport(hero:position())
    end
    sim.step "1s"
    assert.is_true(row() < 9)
  end)

  it("has pillars that stop the hero at their bases", function()
    begin(11.5, 15.5)
    remove "undead"
    sim.hold "up"
    sim.step "1s"
    assert.near(13.9 + 9 / CELL, row(), 0.02)
  end)

  it("hides the hero from a room's guards until its door is open", { seeds = 3 }, function()
    begin(24.5, 11.6)
    remove { name = "ghoul" }
    sim.step "5s"
    assert.are.same({}, sim.events "shot")
    walk(24.5, 8)
    sim.release()
    assert.are.equal("bowman", sim.wait_for({ type = "hurt", entity = hero }, "8s").other:name())
  end)

  it("has kegs that run at the hero and blow up", function()
    begin(4.5, 8)
    sim.wait_for("explosion", "3s")
    sim.step()
    assert.between(1, 99, hero:health())
  end)

  it("heals the hero with a potion, once", function()
    begin(6.5, 4.8)
    remove "undead"
    hero:set_health(20)
    sim.step "1s"
    assert.are.equal(70, hero:health())
  end)

  it("brings a fallen hero back to the start", function()
    begin(15, 14)
    hero:hurt(100)
    sim.wait_for({ type = "spawn", name = "adventurer" }, "3s")
    assert.are.same({ 480, 0, 688 }, { world:hero():position() })
  end)

  it("can be played to the end on one life", { seeds = 3 }, function()
    begin()
    -- stylua: ignore
    local route = {
      { 15, 12 }, { 5, 12 }, { 5, 8 }, { 4.5, 4.8 }, { 6.5, 4.8 }, { 5, 8 }, { 5, 12 }, -- West.
      { 25, 12 }, { 25, 8 }, { 23.5, 7 }, { 23.5, 2.8 }, { 28, 2.8 }, { 27, 7 }, { 25, 8 }, -- East.
      { 25, 12 }, { 15, 12 }, { 15, 8 },
    }
    for _, place in ipairs(route) do
      walk(table.unpack(place))
    end
    local king = world:entities({ name = "crypt_king" })[1]
    fight(king)
    sim.step()
    assert.is_true(world:finished())
    assert.are.equal(1, world:memory().lives)
    assert.are.same({}, king:nearby(5 * CELL, "undead"))
  end)
end)
