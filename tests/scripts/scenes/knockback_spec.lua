local sim = require "mobwright.test"

local function cast(world)
  local trial = world:memory().trial
  return trial.player, trial.zombie
end

---A series as a function of the ticks since the zombie was struck: 1 is its first move after that.
local function after_blow(name, blow)
  local values, ticks = sim.series(name)
  return function(offset)
    return values[blow.tick - ticks[1] + offset]
  end
end

describe("knockback, one blow", function()
  local blow, distance, speed

  before_each(function()
    sim.scene "knockback"
    blow = sim.wait_for "hurt"
    sim.step(29)
    distance, speed = after_blow("horizontal distance", blow), after_blow("speed", blow)
  end)

  it("meets a zombie that walks 0.1142 a tick", function()
    assert.are.equal("zombie", blow.entity:name())
    assert.near(0.1142, speed(0), 1e-4)
    assert.between(2.5 - 0.1142, 2.5, distance(0))
  end)

  it("throws it back 1.256, and 0.965 up", function()
    local height, farthest, highest = after_blow("height difference", blow), 0, 0
    for tick = 1, 30 do
      farthest, highest = math.max(farthest, distance(tick)), math.max(highest, height(tick))
    end
    assert.near(1.256, farthest - distance(0), 1e-3)
    assert.near(0.965, highest, 1e-3)
    assert.matches("thrown back 1.256", sim.printed()[1], 1, true)
  end)

  it("leaves it up to speed after 19 ticks, and back where it was after 24", function()
    assert.is_true(speed(18) < 0.99 * speed(0) and speed(19) > 0.99 * speed(0))
    assert.is_true(distance(23) > distance(0) and distance(24) < distance(0))
  end)

  it("shows 0.34 and a speed-up before landing in the 3D distance alone", function()
    local straight = after_blow("3D speed", blow)
    assert.near(0.317, speed(1), 1e-3)
    assert.near(0.34, straight(1), 2e-3)
    assert.is_true(speed(10) < speed(9) and straight(10) > straight(9))
  end)

  it("strikes only once", function()
    assert.are.equal(1, #sim.events "attack")
  end)
end)

describe("knockback", function()
  it("drives the zombie out of reach with a blow every 20 ticks", function()
    local player = cast(sim.scene("knockback", { gap = 2, blows = 5 }))
    sim.step(120)
    local distances, landed = sim.series "horizontal distance", sim.ticks "hurt"
    assert.are.equal(5, #sim.events { type = "attack", entity = player })
    assert.are.equal(4, #landed)
    for i = 2, 4 do
      assert.are.equal(20, landed[i] - landed[i - 1])
      assert.near(0.361, distances[landed[i] - 1] - distances[landed[i - 1] - 1], 2e-3)
    end
    assert.is_true(distances[landed[4] + 19] > 3)
  end)

  it("follows the line between the centres, and an enchantment the attacker's facing", function()
    local world = sim.flat()
    local player, dummy =
      world:spawn("mobs.player", 0, 0, 0), sim.dummy(2, 0, 0, { pinned = false })
    player:set_facing(0, 1)
    player:attack(dummy, { shove = 1 })
    sim.step(0)
    local x, _, z = dummy:velocity()
    assert.near({ 0.4 / 2, 0.5 }, { x, z }, 1e-9)
  end)

  it("throws farther with an enchantment", function()
    sim.scene("knockback", { enchantment = 1 })
    sim.step(67)
    assert.is_true(tonumber(sim.printed()[1]:match "back (.*)") > 2)
  end)

  it("begins again when the zombie is gone", function()
    local world = sim.scene "knockback"
    local _, zombie = cast(world)
    zombie:set_health(0)
    sim.step(25)
    assert.are.equal(2, #world:entities())
    assert.are_not.equal(zombie, (select(2, cast(world))))
  end)
end)

describe("reach", function()
  local function lands(params)
    local player = cast(sim.scene("knockback", params))
    return sim.wait_for({ type = "attack", entity = player }) and #sim.events "hurt" == 1
  end

  it("is 3 blocks, whatever the attribute", function()
    assert.is_true(lands { gap = 3, reach = 1 })
    assert.is_false(lands { gap = 3.2, reach = 10 })
  end)

  it("is 5 in creative mode, where the attribute counts", function()
    assert.is_true(lands { creative = true, gap = 5 })
    assert.is_false(lands { creative = true, gap = 5.2 })
    assert.is_true(lands { creative = true, gap = 5.9, reach = 10 })
  end)

  it("ends at 6 in sight", function()
    assert.is_false(lands { creative = true, gap = 6.2, reach = 10 })
  end)

  it("ends at 3 out of sight", function()
    local world = sim.flat()
    world:fill(1, 0, -2, 1, 3, 2, "stone")
    local player = world:spawn("mobs.player", 0, 0, 0.5)
    assert.is_true(player:attack(sim.dummy(2.9, 0, 0.5)))
    assert.is_false(player:attack(sim.dummy(3, 0, 0.5)))
  end)
end)
