local sim = require "mobwright.test"

describe("the player", function()
  local world, player

  before_each(function()
    world = sim.flat()
    player = world:spawn("mobs.player", 0, 0, 0)
    player:set_facing(1, 0)
  end)

  -- How far it goes in a tick along x and z, once it is up to speed.
  local function pace()
    sim.step(30)
    local x, _, z = player:position()
    sim.step()
    local next_x, _, next_z = player:position()
    return { next_x - x, next_z - z }
  end

  local WALK = 0.98 * 0.1 / 0.454
  local SLANT = WALK * math.sqrt(0.5)

  for _, case in ipairs {
    { { "up" }, { -SLANT, -SLANT } },
    { { "down" }, { SLANT, SLANT } },
    { { "left" }, { -SLANT, SLANT } },
    { { "right" }, { SLANT, -SLANT } },
    { { "left", "right" }, { 0, 0 } },
    { { "down", "sprint" }, { 1.3 * SLANT, 1.3 * SLANT } },
  } do
    it("moves as the screen shows with " .. table.concat(case[1], " and "), function()
      for _, control in ipairs(case[1]) do
        sim.hold(control)
      end
      assert.near(case[2], pace(), 1e-4)
    end)
  end

  it("gains next to nothing by holding two directions", function()
    sim.hold "down"
    sim.hold "right"
    assert.near({ WALK, 0 }, pace(), 0.005)
  end)

  it("walks at half pace with a stick half over", function()
    sim.hold("down", 0.5)
    assert.near({ SLANT / 2, SLANT / 2 }, pace(), 1e-4)
  end)

  it("stops when the controls are released", function()
    sim.hold "down"
    sim.step(20)
    sim.release()
    assert.are.same({ 0, 0 }, pace())
  end)

  it("jumps 1.2522 high at a tap, and lands after 12 ticks", function()
    sim.step(2)
    sim.press "jump"
    sim.step()
    local apex = 0
    local ticks = sim.step_until(function()
      apex = math.max(apex, (select(2, player:position())))
      return player:on_ground()
    end)
    assert.near(1.2522, apex, 1e-4)
    assert.are.equal(12, 1 + ticks)
  end)

  it("has no aim once that is set to nil", function()
    sim.aim(0, 0, -5)
    sim.aim(nil)
    sim.step()
    assert.is_nil(player:world():aim())
  end)

  it("faces the aim when it stands, and its way when it walks", function()
    sim.aim(0, 0, -5)
    sim.step()
    assert.near({ 0, -1 }, { player:facing() }, 1e-9)
    sim.hold "down"
    sim.hold "right"
    sim.step()
    assert.near({ 1, 0 }, { player:facing() }, 1e-9)
  end)

  describe("striking", function()
    local function foe(x, z, pinned)
      return sim.dummy(x, 0, z, { team = "monsters", pinned = pinned })
    end

    local function victim()
      sim.press "strike"
      sim.step()
      local hit = sim.events({ type = "hurt", from = world:tick() })[1]
      sim.step(10)
      return hit and hit.entity
    end

    it("deals 5 every 10 ticks while the control is held", function()
      local dummy = foe(2, 0)
      sim.hold "strike"
      sim.step(25)
      assert.are.same({ 1, 11, 21 }, sim.ticks { type = "hurt", entity = dummy, amount = 5 })
    end)

    it("swings at nothing", function()
      assert.is_nil(victim())
      assert.are.same({ 1 }, sim.ticks { type = "attack", entity = player })
    end)

    it("takes the nearest ahead, and spares allies and those behind", function()
      sim.dummy(1, 0, 0)
      foe(-1, 0)
      foe(2.8, 0)
      assert.are.equal(foe(2, 0), victim())
    end)

    it("turns to the aim first", function()
      foe(1.5, 0)
      local behind = foe(-2, 0)
      sim.aim(behind)
      assert.are.equal(behind, victim())
    end)

    it("does not go through a wall", function()
      foe(2.5, 0)
      world:fill(1, 0, -1, 1, 2, 1, "stone")
      assert.is_nil(victim())
    end)

    it("reaches 3, whatever its reach attribute", function()
      local dummy = foe(3.1, 0)
      player:set_attribute("reach", 10)
      assert.is_nil(victim())
      dummy:teleport(2.9, 0, 0)
      assert.are.equal(dummy, victim())
    end)

    it("reaches 5 in creative mode, and as far as its attribute short of 6", function()
      player:set_invulnerable(true)
      local dummy = foe(4.9, 0)
      assert.are.equal(dummy, victim())
      dummy:teleport(5.5, 0, 0)
      assert.is_nil(victim())
      player:set_attribute("reach", 10)
      assert.are.equal(dummy, victim())
      dummy:teleport(6, 0, 0)
      assert.is_nil(victim())
    end)

    it("throws farther with each level of knockback", function()
      local function throw(level)
        player:memory().knockback = level
        local dummy = foe(2, 0, false)
        victim()
        sim.step(30)
        dummy:remove()
        return (dummy:position()) - 2
      end
      local plain, enchanted = throw(0), throw(1)
      assert.between(1.5, 2.5, plain)
      assert.is_true(enchanted > 1.5 * plain)
    end)
  end)
end)
