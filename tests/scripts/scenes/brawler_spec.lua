local sim = require "mobwright.test"

local world, robot

-- The gap is the distance less 34, so sight ends at 234 and attacks begin within 59.
local function street(x, z)
  world = sim.flat { rules = "rules.lane", block = false }
  world:set_bounds(-100000, 0, 0, 100000, 270, 96)
  robot = world:spawn("mobs.brawler_robot", 0, 0, 48)
  robot:set_facing(1, 0)
  return x and sim.dummy(x, 0, z or 48, { size = { 24, 56 } })
end

local function next_step()
  local x, _, z = robot:position()
  sim.step()
  local new_x, _, new_z = robot:position()
  return { new_x - x, new_z - z }
end

describe("the brawler robot", function()
  it("attacks within a gap of 25, for 5, every 51 ticks", function()
    local hero = street(58.9)
    sim.step(120)
    assert.are.same({ 10, 61, 112 }, sim.ticks { type = "hurt", entity = hero, amount = 5 })
    assert.are.equal(0, (robot:position()))
  end)

  it("pursues from a gap of 25 to one of 200, where zero becomes -0.5", { seeds = 10 }, function()
    for _, x in ipairs { 59, 233.9 } do
      street(x)
      assert.near({ 1.5, -0.5 }, next_step(), 1e-9)
    end
  end)

  it("pushes each part of the unit vector 0.5 away from zero", function()
    street(64, 96)
    assert.near({ 0.8 + 0.5, 0.6 + 0.5 }, next_step(), 1e-9)
  end)

  it("keeps a pursuing step for 11 ticks, and senses nothing meanwhile", function()
    local hero = street(200)
    local first = next_step()
    hero:teleport(150, 0, 96)
    for _ = 2, 11 do
      assert.near(first, next_step(), 1e-9)
    end
    assert.is_true(next_step()[2] > 0.5)
  end)

  for _, case in ipairs { { "behind it", -40 }, { "at a gap of 200", 234 } } do
    it("idles or patrols evenly with the hero " .. case[1], function()
      local patrols, leftward = 0, 0
      for seed = 1, 200 do
        sim.set_seed(seed)
        street(case[2])
        local step = next_step()
        assert.is_nil(robot:action())
        if step[1] ~= 0 then
          patrols, leftward = patrols + 1, leftward + (step[1] < 0 and 1 or 0)
          assert.between(0.5, 1.5, math.abs(step[1]))
          assert.between(0.5, 1.5, math.abs(step[2]))
          assert.is_true(robot:facing() * step[1] > 0, "it faces the way it walks")
        end
      end
      assert.between(75, 125, patrols)
      assert.between(0.3, 0.7, leftward / patrols)
    end)
  end

  it("patrols for 1 to 100 ticks", function()
    street()
    local last, length, lengths = 0, 0, {}
    for _ = 1, 60000 do
      local step = next_step()[1]
      if math.abs(step - last) > 1e-7 then
        if last ~= 0 then lengths[#lengths + 1] = length end
        last, length = step, 0
      end
      length = length + 1
    end
    table.sort(lengths)
    assert.are.same({ 1, 100 }, { lengths[1], lengths[#lengths] })
    assert.between(43, 58, lengths[math.floor(#lengths / 2)])
  end)

  it("drops the depth part of a step that would leave the lane", function()
    street(200, 0.2)
    robot:teleport(0, 0, 0.2)
    assert.near({ 1.5, 0 }, next_step(), 1e-9)
  end)

  it("attacks for 15 ticks and reels for 9, and then is idle", function()
    local function is_idle()
      return not robot:action()
    end
    street(50)
    sim.step()
    assert.are.equal(15, sim.step_until(is_idle))
    robot:hurt(1)
    sim.step(0)
    sim.step()
    assert.are.equal("hurt", robot:clip())
    assert.are.equal(9, sim.step_until(is_idle))
  end)

  it("stops walking when it is hurt", function()
    street(200)
    sim.step(2)
    robot:hurt(1)
    sim.step(0)
    assert.are.same({ 0, 0 }, next_step())
  end)

  it("is knocked out by 30, for 25 ticks and then 9 blinks in 3 s", function()
    street()
    robot:hurt(30)
    sim.step(0)
    local hidden_at, was_hidden = {}, false
    local ticks = sim.step_until(function()
      local is_hidden = robot:exists() and robot:opacity() == 0
      if is_hidden and not was_hidden then hidden_at[#hidden_at + 1] = world:tick() end
      was_hidden = is_hidden
      return not robot:exists()
    end)
    assert.are.equal(9, #hidden_at)
    assert.are.equal(1 + 25, hidden_at[1])
    assert.are.equal(1 + 25 + 180, ticks)
  end)
end)

describe("the brawler", function()
  local hero

  before_each(function()
    world = sim.scene "brawler"
    hero = world:hero()
  end)

  it("spawns five robots from 150 to half a screen away", { seeds = 30 }, function()
    assert.are.equal(5, #world:entities "robots")
    for _, mob in ipairs(world:entities "robots") do
      assert.between(150, 240, math.abs(mob:position() - hero:position()))
      assert.between(0, 96, (select(3, mob:position())))
    end
  end)

  it("replaces the fallen, inside the map", { seeds = 10 }, function()
    hero:teleport(10, 0, 48)
    hero:set_invulnerable(true)
    world:entities("robots")[1]:hurt(30)
    assert.between(160, 250, sim.wait_for({ type = "spawn", from = 1 }, "4s").x)
    assert.are.equal(5, #world:entities "robots")
  end)

  it("keeps everyone in the street", { seeds = 3 }, function()
    sim.hold "left"
    sim.hold "up"
    sim.step("20s", function()
      for _, mob in ipairs(world:entities()) do
        local x, _, z = mob:position()
        assert.is_true(x >= 0 and x <= 1920 and z >= 0 and z <= 96)
      end
    end)
  end)

  it("lets robots knock the hero out, and brings a new one", function()
    hero:set_health(10)
    assert.are.equal("brawler_robot", sim.wait_for({ type = "death", entity = hero }).other:name())
    sim.wait_for({ type = "spawn", name = "hero", from = 1 }, "4s")
    assert.are.equal(100, world:hero():health())
  end)

  it("lets the hero fell a robot in three punches, each of which lands once", function()
    local x, _, z = hero:position()
    local victim = world:spawn("mobs.brawler_robot", x + 25, 0, z)
    victim:remove_goal "brawl"
    sim.hold "strike"
    sim.wait_for({ type = "death", entity = victim }, "1s")
    assert.are.equal(3, #sim.events { type = "attack", entity = hero })
    assert.are.equal(3, #sim.events { type = "hurt", entity = victim, amount = 10 })
  end)
end)
