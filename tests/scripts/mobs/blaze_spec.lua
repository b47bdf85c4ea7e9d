local sim = require "mobwright.test"

local world, blaze, dummy

-- A blaze at the origin, with a dummy some way along x for its target.
local function duel(distance)
  world = sim.flat { radius = 64 }
  blaze = world:spawn("mobs.blaze", 0, 0, 0)
  dummy = sim.dummy(distance, 0, 0)
  blaze:face(dummy)
  sim.force_target(blaze, dummy)
end

-- The same, and gives a function that puts the blaze back, for distances that must not change.
local function standing_duel(distance)
  duel(distance)
  return function()
    blaze:teleport(0, 0, 0)
    blaze:set_velocity(0, 0, 0)
  end
end

local function wall(x, block)
  world:fill(x, 0, -8, x, 24, 8, block or "stone")
end

local function shots()
  return sim.ticks { type = "shot", entity = blaze }
end

local function charges()
  return sim.ticks { type = "sound", name = "charge" }
end

describe("the blaze", function()
  describe("at range", function()
    it("fires at 60, 66 and 72, goes out at 78 and lights again at 178", { seeds = 5 }, function()
      duel(10)
      sim.step()
      assert.is_true(blaze:lit())
      local changes, lit = {}, true
      sim.step(260, function(tick)
        if blaze:lit() ~= lit then table.insert(changes, tick - 1) end
        lit = blaze:lit()
      end)
      assert.are.same({ 78, 178, 256 }, changes)
      assert.are.same({ 1 + 60, 1 + 66, 1 + 72, 179 + 60, 179 + 66, 179 + 72 }, shots())
    end)

    it("does not walk", { seeds = 5 }, function()
      duel(10)
      sim.step(200)
      local x, _, z = blaze:position()
      assert.are.same({ 0, 0 }, { x, z })
    end)

    it("keeps strolling and looking around at bay", { seeds = 5 }, function()
      duel(10)
      sim.step(400)
      assert.are.same({ "blaze_attack", "forced_target" }, sim.goals(blaze))
      assert.are.equal(2, #sim.events "goal_start")
    end)

    it("turns its head 10 degrees a tick on each axis", function()
      local hold = standing_duel(10)
      dummy:teleport(0, 10, 10)
      world:set_block(0, 9, 10, "stone")
      local start = blaze:head()
      for tick = 1, 3 do
        sim.step(1, hold)
        local yaw, pitch = blaze:head()
        assert.near(10 * tick, math.abs(yaw - start), 1e-6)
        assert.near(10 * tick, math.abs(pitch), 1e-6)
      end
    end)

    it("fires from just inside its follow range, and closes in from outside it", function()
      sim.step(61, standing_duel(47.9))
      assert.are.same({ 61 }, shots())
      duel(52)
      sim.step_until(function()
        return blaze:lit()
      end)
      assert.between(47.5, 48, blaze:distance_to(dummy))
    end)
  end)

  describe("shoots", function()
    it("a fireball from 0.5 above its centre", function()
      duel(10)
      sim.step(60)
      local _, y = blaze:center()
      local shot = sim.wait_for "shot"
      assert.are.equal("fireball", shot.name)
      assert.near({ 0, y + 0.5, 0 }, { shot.x, shot.y, shot.z }, 1e-9)
    end)

    -- The rise is not scattered, so it gives the scale by which to read the other two axes.
    local function scatter(distance, count)
      local hold = standing_duel(0)
      local along = math.sqrt(distance * distance - 4)
      dummy:teleport(along, 2, 0)
      world:set_block(along, 1, 0, "stone")
      dummy:add_modifier("max_health", "sturdy", { multiply = 100 })
      dummy:heal(1e5)
      local errors = {}
      sim.step(178 * count / 6, function(tick)
        hold()
        local phase = tick % 178
        if phase ~= 61 and phase ~= 67 and phase ~= 73 then return end
        local x, y, z = sim.events({ type = "shot", from = tick })[1].other:velocity()
        table.insert(errors, 2 * x / y - along)
        table.insert(errors, 2 * z / y)
      end)
      return errors
    end

    for _, distance in ipairs { 9, 25 } do
      it(("with a triangular scatter that grows as the root of %d"):format(distance), function()
        local half_width, errors = 2.297 * 0.5 * math.sqrt(distance), scatter(distance, 1200)
        local sum, squares, inner = 0, 0, 0
        for _, miss in ipairs(errors) do
          local share = miss / half_width
          assert.between(-1, 1, share)
          sum, squares = sum + share, squares + share * share
          inner = inner + (math.abs(share) < 0.5 and 1 or 0)
        end
        assert.are.equal(1200, #errors)
        assert.near(0, sum / #errors, 0.04)
        assert.near(1 / 6, squares / #errors, 0.02)
        assert.near(3 / 4, inner / #errors, 0.04)
      end)
    end

    it("with a sound, unless it is silent", function()
      duel(10)
      sim.step(100)
      assert.are.same({ 61, 67, 73 }, sim.ticks { type = "sound", name = "shoot" })
      duel(10)
      blaze:set_silent(true)
      sim.step(100)
      assert.are.equal(3, #shots())
      assert.are.same({}, sim.events { type = "sound", entity = blaze })
    end)
  end)

  describe("within 2 blocks", function()
    it("strikes for 6 at once and then every 20 ticks, and fires nothing", function()
      sim.step(70, standing_duel(1.9))
      assert.are.same({ 1, 21, 41, 61 }, sim.ticks { type = "hurt", entity = dummy, amount = 6 })
      assert.are.same({}, shots())
      assert.is_false(blaze:lit())
    end)

    it("but not at 2", function()
      sim.step(61, standing_duel(2))
      assert.are.same({}, sim.events "attack")
      assert.are.same({ 61 }, shots())
    end)

    it("moves toward its target", function()
      duel(1.9)
      sim.step(5)
      assert.between(0.15, 1.9, (blaze:position()))
    end)

    it("does nothing if its target is out of sight", function()
      duel(0)
      blaze:teleport(-0.4, 0, 0)
      dummy:teleport(1.4, 0, 0)
      wall(0)
      sim.step(4)
      assert.are.same({}, sim.events "attack")
      assert.are.equal(-0.4, (blaze:position()))
    end)

    it("pauses a burst, whose timer it shares", function()
      local hold = standing_duel(10)
      sim.step(62, hold)
      dummy:teleport(1.5, 0, 0)
      sim.step(8, hold)
      dummy:teleport(10, 0, 0)
      sim.step(30, hold)
      assert.are.same({ 67 }, sim.ticks "attack")
      assert.are.same({ 61, 87, 93 }, shots())
    end)
  end)

  describe("with its target out of sight", function()
    it("moves toward it for four ticks, and finds no way around", function()
      duel(10)
      wall(5)
      local speeds = {}
      sim.step(6, function(tick)
        speeds[tick] = blaze:velocity()
      end)
      assert.is_true(speeds[4] > speeds[3])
      assert.is_true(speeds[5] < speeds[4])
      sim.step(200)
      local x, _, z = blaze:position()
      assert.between(0.1, 1, x)
      assert.near(0, z, 1e-9)
      assert.are.same({}, charges())
    end)

    it("holds its fire, and goes on when it sees it again", function()
      duel(10)
      sim.step(30)
      wall(5)
      sim.step(70)
      assert.is_true(blaze:lit())
      wall(5, "air")
      sim.step(20)
      assert.are.same({ 101, 107, 113 }, shots())
    end)

    it("counts afresh after a glimpse, and after a stop", function()
      local function pursues_after(reset)
        duel(10)
        wall(5)
        sim.step(30)
        reset()
        local before = blaze:position()
        sim.step(10)
        return blaze:position() > before + 0.05
      end
      assert.is_false(pursues_after(function() end))
      assert.is_true(pursues_after(function()
        wall(5, "air")
        sim.step()
        wall(5)
      end))
      assert.is_true(pursues_after(function()
        blaze:interrupt "blaze_attack"
      end))
    end)
  end)

  describe("when its attack stops", function()
    it("for its target's death, puts its flames out", function()
      duel(10)
      sim.step(30)
      dummy:set_health(0)
      sim.step()
      assert.is_false(blaze:is_running "blaze_attack")
      assert.is_false(blaze:lit())
    end)

    it("begins the burst again, once the timer that it kept has run out", function()
      duel(10)
      sim.step(30)
      blaze:interrupt "blaze_attack"
      local restart = sim.wait_for({ type = "goal_start", name = "blaze_attack" }, 2).tick
      assert.is_false(blaze:lit())
      sim.step(100)
      assert.are.same({ 1, restart + 30 }, charges())
      assert.are.equal(restart + 90, shots()[1])
    end)
  end)

  describe("left to itself", function()
    before_each(function()
      world = sim.flat { radius = 64 }
      blaze = world:spawn("mobs.blaze", 0.5, 0, 0.5)
    end)

    it("targets the nearest player", { seeds = 5 }, function()
      sim.dummy(4, 0, 0, { team = "villagers" })
      local near = sim.dummy(20, 0, 0)
      sim.dummy(-30, 0, 0)
      sim.wait_for { type = "goal_start", name = "blaze_attack" }
      assert.are.equal(near, blaze:target())
    end)

    it("leaves an invulnerable player alone", function()
      sim.dummy(10, 0, 0):set_invulnerable(true)
      sim.step(200)
      assert.is_nil(blaze:target())
    end)

    it("turns on whoever hurts it, and so do its fellows", function()
      local fellow = world:spawn("mobs.blaze", 5, 0, 5)
      local attacker = sim.dummy(10, 0, 0, { team = "villagers" })
      blaze:hurt(1, attacker)
      sim.step(2)
      assert.are.same({ attacker, attacker }, { blaze:target(), fellow:target() })
    end)

    it("sinks 0.114 a tick, and lands unhurt", function()
      blaze:teleport(0.5, 10, 0.5)
      sim.step(30)
      local _, before = blaze:position()
      sim.step()
      assert.near(0.114, before - select(2, blaze:position()), 0.0005)
      sim.step(100)
      assert.is_true(blaze:on_ground())
      assert.are.equal(20, blaze:health())
    end)

    it("rises toward a target far above it", { seeds = 5 }, function()
      world:set_block(10, 19, 0, "stone")
      sim.force_target(blaze, sim.dummy(10.5, 20, 0.5))
      sim.step(150)
      assert.between(12, 28, (select(2, blaze:position())))
    end)

    it("is hurt by water, 1 at a time, but not by lava", function()
      world:fill(-8, 0, -8, 8, 1, 8, "lava")
      sim.step(40)
      assert.are.equal(20, blaze:health())
      world:fill(-16, 0, -16, 16, 3, 16, "water")
      sim.step(30)
      assert.are.same({ 41, 51, 61 }, sim.ticks { type = "hurt", name = "water", amount = 1 })
    end)
  end)
end)
