local sim = require "mobwright.test"

local world, robot, hero

local function ticks_in(state)
  assert.are.equal(state, robot:phase())
  return sim.step_until(function()
    return robot:phase() ~= state
  end)
end

---A robot that faces +x and has just finished spawning.
local function face_off(hero_x)
  world = sim.flat { rules = "rules.side", block = false }
  world:set_bounds(-1000, 0, 0, 1000, 500, 0)
  robot, hero = world:spawn("mobs.phaser_robot", 0, 0, 0), world:spawn("mobs.hero", hero_x, 0, 0)
  robot:set_facing(1, 0)
  world:set_hero(hero)
  sim.step(91)
end

describe("the phaser robot", function()
  it("fades in while it turns 360 degrees, over 1.5 s", function()
    world = sim.flat { rules = "rules.side", block = "ground" }
    robot = world:spawn("mobs.phaser_robot", 0, 0, 0)
    sim.step(1 + 45)
    assert.near({ 0.5, 180 }, { robot:opacity(), robot:rotation() }, 1e-6)
    assert.are.equal(45, ticks_in "spawning")
    assert.are.same({ 1, 0 }, { robot:opacity(), robot:rotation() })
  end)

  it("walks 150 in 2.4 s, a random way, which it faces", function()
    local rightward = 0
    for seed = 1, 40 do
      sim.set_seed(seed)
      face_off(-900)
      local way = robot:facing()
      sim.step(143)
      assert.are.equal("walking", robot:phase())
      assert.near(150 * way, robot:position(), 1e-6)
      rightward = rightward + (way > 0 and 1 or 0)
    end
    assert.between(10, 30, rightward)
  end)

  it("attacks only a hero who is in the sight box in front of it", function()
    for _, case in ipairs { { 200, "attacking" }, { 260, "walking" }, { -40, "walking" } } do
      face_off(case[1])
      assert.are.equal(case[2], robot:phase())
    end
  end)

  it("raises its phaser, waits 1 s, shoots, lowers it and waits 2 s", function()
    face_off(200)
    local changes, last = {}, nil
    for tick = 0, 225 do
      if robot:clip() ~= last then changes[#changes + 1] = tick .. " " .. robot:clip() end
      last = robot:clip()
      sim.step()
    end
    assert.are.same({ "0 raise", "77 shoot", "88 lower", "105 idle", "225 raise" }, changes)
    assert.are.same({ 91 + 88 }, sim.ticks "shot")
    assert.are.equal(robot, sim.events({ type = "hurt", entity = hero })[1].other)
  end)

  it("goes on with an attack when the hero leaves", function()
    face_off(200)
    hero:teleport(-900, 0, 0)
    assert.are.equal(225, ticks_in "attacking")
    assert.are.equal(1, #sim.events "shot")
  end)

  it("does not decide while it walks", function()
    face_off(-900)
    hero:teleport(200 * robot:facing(), 0, 0)
    assert.are.equal(144, ticks_in "walking")
    assert.are.equal("attacking", robot:phase())
  end)

  it("walks toward a dead hero, and on past her", { seeds = 10 }, function()
    face_off(100)
    hero:hurt(100)
    robot:cancel()
    sim.step(0)
    sim.step(144)
    assert.near(150, robot:position(), 1e-6)
  end)

  for _, case in ipairs { { "fist", "hurt_torso", 10 }, { "mallet", "hurt_head", 25 } } do
    it("breaks off an attack when it is struck with a " .. case[1], function()
      face_off(40)
      hero:memory().weapon = case[1]
      hero:set_facing(-1, 0)
      sim.press "strike"
      assert.are.equal(case[3], sim.wait_for({ type = "hurt", entity = robot }, 10).amount)
      sim.step()
      assert.are.equal(case[2], robot:clip())
      sim.step(100)
      assert.are.same({}, sim.events "shot")
    end)
  end

  it("is not hurt by a hero who only touches it", function()
    face_off(5)
    assert.are.equal(50, robot:health())
  end)

  it("cannot be hurt again until the clip is over", function()
    face_off(-900)
    sim.step(25, function()
      robot:hurt(1)
    end)
    assert.are.same({ 92, 92 + 19 }, sim.ticks "hurt")
  end)

  it("dies, lies for 2 s, fades for 2 s and is removed", function()
    face_off(200)
    robot:hurt(50)
    sim.step(0)
    sim.step(1 + 25 + 120)
    assert.are.same({ "dead", "death", 1 }, { robot:phase(), robot:clip(), robot:opacity() })
    sim.step(60)
    assert.near(0.5, robot:opacity(), 1e-6)
    sim.step(59)
    assert.is_true(robot:exists())
    sim.step()
    assert.is_false(robot:exists())
    assert.are.same({}, sim.events "shot")
  end)

  it("shoots through its friends", function()
    face_off(200)
    local friend = sim.dummy(100, 0, 0, { team = "robots" })
    sim.wait_for({ type = "hurt", entity = hero }, "3s")
    assert.are.equal(1000, friend:health())
    assert.are.same({}, world:projectiles())
  end)
end)

describe("the side-scroller", function()
  it("keeps the robots in the level, and in its plane", { seeds = 3 }, function()
    world = sim.scene "sidescroller"
    sim.step("60s", function()
      for _, mob in ipairs(world:entities "robots") do
        local x, y, z = mob:position()
        assert.is_true(x >= 0 and x <= 1920 and y >= 0 and z == 16)
      end
    end)
  end)

  it("lets the hero jump her way to the mallet", function()
    world = sim.scene("sidescroller", { robots = 0 })
    hero = world:hero()
    sim.hold "right"
    for _, take_off in ipairs { 110, 180, 370 } do
      sim.step_until(function()
        return hero:on_ground() and hero:position() >= take_off
      end, "2s")
      sim.press "jump"
      sim.step()
    end
    sim.wait_for({ type = "remove", name = "mallet" }, "2s")
    sim.step()
    assert.matches("_mallet$", hero:clip())
  end)
end)
