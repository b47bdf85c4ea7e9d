local mw = require "mobwright"
local sim = require "mobwright.test"
local kit = require "tests.scripts.kit"

describe("set_size", function()
  it("changes one mob's box and eyes, for queries too, until it is undone", function()
    local mob, world = kit.with()
    local other = world:spawn(kit.Blank, 20.5, 0, 0.5)
    sim.step()
    assert.is_true(other:set_size(9, 3.6))
    sim.step()
    assert.same({ 9, 3.6, 0.6 }, { other:size(), select(2, other:size()), (mob:size()) })
    assert.near(3.06, select(2, other:eyes()), 1e-9)
    assert.same({ other }, world:in_box(16, 3, 4, 16.5, 3.5, 4.5))
    other:set_size()
    sim.step()
    assert.same({ 0.6, 1.8 }, { other:size() })
  end)

  it("lets a mob crawl under a roof, where it cannot stand up", function()
    local mob, world = kit.with()
    world:fill(2, 1, -2, 9, 1, 2, "stone")
    mob:set_size(0.6, 0.9)
    sim.step(30, function()
      mob:move_toward(5, 0, 0.5)
    end)
    assert(mob:position() > 3)
    assert.is_false(mob:set_size())
    sim.step()
    assert.same({ 0.6, 0.9 }, { mob:size() })
  end)

  it("moves a mob off a wall that it would grow into", function()
    local mob = kit.with()
    kit.wall_in(mob)
    mob:teleport(0.35, 0, 0.6)
    sim.step()
    assert.is_false(mob:set_size(1.1, 1))
    assert.is_true(mob:set_size(1, 1))
    sim.step()
    assert.near(0, mob:distance_to(0.5, 0, 0.5), 1e-6)
  end)

  it("refuses a size that makes no sense", function()
    local mob = kit.with()
    assert.error_matches(function()
      mob:set_size(1, 65)
    end, "64")
  end)
end)

describe("set_sprite", function()
  local Frog = mw.mob("frog", {
    size = { 1, 1 },
    sprite = "sheep",
    actions = { cast = mw.actions.animate "summon" },
  })

  it("changes the sheet that clips are timed by", function()
    local frog = sim.flat():spawn(Frog, 0, 0, 0)
    frog:set_sprite "barrow_king"
    frog:run "cast"
    sim.step(2)
    assert.same({ "barrow_king", "cast" }, { frog:sprite(), frog:action() })
    frog:cancel()
    frog:set_sprite(nil)
    assert.equal("sheep", frog:sprite())
  end)
end)

describe("a box that turns with a mob", function()
  local SPEAR = { ahead = 6, side = 0.1 }

  it("points at any angle", function()
    local mob = kit.with()
    for degrees = 0, 350, 10 do
      local x, z = math.cos(math.rad(degrees)), math.sin(math.rad(degrees))
      local on = sim.dummy(0.5 + 5 * x, 0, 0.5 + 5 * z)
      local beside = sim.dummy(0.5 + 3 * x - z, 0, 0.5 + 3 * z + x)
      local beyond = sim.dummy(0.5 + 6.5 * x, 0, 0.5 + 6.5 * z)
      sim.step(0)
      mob:set_facing(x, z)
      assert.same({ on }, mob:in_box(SPEAR))
      for _, other in ipairs { on, beside, beyond } do
        assert.equal(other == on, mob:touches(other, SPEAR))
        other:remove()
      end
    end
  end)

  it("keeps to the nearest axis in a lane", function()
    local mob = sim.flat({ rules = "rules.lane" }):spawn(kit.Blank, 0, 0, 0)
    local ahead = sim.dummy(50, 0, 0)
    sim.dummy(40, 0, 30)
    sim.step(0)
    mob:set_facing(4, 3)
    assert.same({ ahead }, mob:in_box { ahead = 60, side = 6 })
  end)
end)
