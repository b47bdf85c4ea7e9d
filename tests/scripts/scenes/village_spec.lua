local sim = require "mobwright.test"

local EXPECTED_GOALS = { "graze", "hunt", "flank", "avoid", "patrol", "ranged", "bow", "march" }
local MOBS = "zombie skeleton bomber spider blaze barrow_king sheep lamb wolf snow_golem iron_golem"
  .. " gloam cinder_moth ooze outrider cottager"

describe("the village", function()
  it("stays lively and in balance for five minutes", { seeds = 3 }, function()
    local world = sim.scene "village"
    for _ = 1, 30 do
      sim.step "10s"
      assert.between(12, 40, #world:entities())
      assert.between(3, 20, #world:entities "animals")
    end
    for _, goal in ipairs(EXPECTED_GOALS) do
      assert(sim.events({ type = "goal_start", name = goal })[1], goal)
    end
    local kills = {}
    for _, death in ipairs(sim.events "death") do
      assert.are_not.equal("void", death.name)
      kills[death.other and death.other:name() or death.name] = true
    end
    assert(kills.wolf and kills.iron_golem)
  end)

  it("has cottagers who go to bed at night, behind shut doors", { seeds = 3 }, function()
    local world = sim.scene("village", { raid_every = 0 })
    local first, second = table.unpack(world:entities "villagers")
    sim.step_until(function()
      return first:clip() == "sleep" and second:clip() == "sleep"
    end, "120s")
    assert.are.same({ "shut", "shut" }, { world:door(3, 0, -6), world:door(-4, 0, -6) })
  end)

  it("is the same each time", function()
    local hashes = {}
    for i = 1, 2 do
      sim.scene "village"
      sim.step "40s"
      hashes[i] = sim.hash()
    end
    assert.are.equal(hashes[1], hashes[2])
  end)

  describe("lets the player", function()
    local world

    local function press(control, times)
      for _ = 1, times or 1 do
        sim.press(control)
        sim.step(2)
      end
    end

    before_each(function()
      world = sim.scene("village", { raid_every = 0, creative = true })
    end)

    it("open a door, walk in, and shut it behind", function()
      local hero = world:hero()
      hero:teleport(3.5, 0, -4.5)
      sim.step(1)
      press "door"
      assert.are.equal("open", world:door(3, 0, -6))
      sim.hold "up"
      sim.hold "right"
      sim.step(9)
      sim.release "up"
      sim.release "right"
      sim.step(5)
      press "door"
      assert.are.equal("shut", world:door(3, 0, -6))
      assert.between(-7, -5.5, select(3, hero:position()))
    end)

    it("spawn every mob", function()
      sim.aim(10.5, 0.01, -1.5)
      for _ = 1, 16 do
        press "place"
        press "next"
      end
      local names = {}
      for _, spawn in ipairs(sim.events { type = "spawn", from = 1 }) do
        names[spawn.name] = true
      end
      for name in MOBS:gmatch "%S+" do
        assert(names[name], name)
      end
    end)

    it("place a block, and break it by any face", function()
      press("next", 16)
      for _, face in ipairs { { 16.5, 1.01, -3.5 }, { 17.01, 0.5, -3.5 }, { 16.5, 0.5, -2.99 } } do
        sim.aim(16.5, 0.01, -3.5)
        press "place"
        assert.are.equal("planks", (world:block(16, 0, -4)))
        sim.aim(table.unpack(face))
        press "break"
        assert.are.equal("air", (world:block(16, 0, -4)))
      end
    end)

    it("bury nobody, and dig no way out of the world", function()
      press("next", 16)
      sim.aim(world:hero())
      press "place"
      assert.are.equal("air", (world:block(world:hero():center())))
      for y = 0, -4, -1 do
        sim.aim(16.5, y + 0.01, -3.5)
        press "break"
      end
      assert.are.same({ "air", "stone" }, { world:block(16, -3, -4), (world:block(16, -4, -4)) })
    end)

    it("tame a wolf with food, and have it sit", function()
      local wolf = world:spawn("mobs.wolf", world:hero():position())
      press "feed"
      press "whistle"
      sim.step(10)
      assert.is_true(wolf:is_running "sit")
    end)

    it("lead sheep with food", function()
      world:hero():teleport(6, 0, 9)
      sim.hold "feed"
      sim.wait_for({ type = "goal_start", name = "tempt" }, 10)
    end)

    it("come back after dying", function()
      local first = world:hero()
      first:set_health(0)
      sim.step "4s"
      assert.is_true(world:hero():alive())
      assert.are.equal(1, #world:entities { name = "player" })
    end)
  end)
end)
