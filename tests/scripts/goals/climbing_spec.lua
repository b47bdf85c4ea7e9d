local mw = require "mobwright"
local controls = require "lib.controls"
local sim = require "mobwright.test"

local Loft = mw.scene {
  camera = "side",
  rules = require "rules.side",
  controls = controls { "left", "right", "up", "down", "jump" },
  setup = function(world)
    world:fill(-9, -1, 0, 9, -1, 0, "ground")
    world:fill(0, 0, 0, 0, 3, 0, "ladder")
    world:fill(1, 3, 0, 4, 3, 0, "ledge")
    world:set_block(-2, 0, 0, "slope:180")
    world:fill(-9, 0, 0, -3, 0, 0, "ground")
    world:set_hero(world:spawn("mobs.hero", 16, 0, 16))
  end,
}

describe("hero_control", function()
  local hero

  -- Gives the hero's height afterwards.
  local function hold(control, ticks)
    sim.hold(control)
    sim.step(ticks)
    sim.release(control)
    sim.step(20)
    return (select(2, hero:position()))
  end

  before_each(function()
    hero = sim.scene(Loft):hero()
  end)

  it("climbs a ladder, holds on, stands on its top and comes down", function()
    assert.are.equal(60, hold("up", 40))
    assert(hero:on_ladder())
    assert.are.equal(128, hold("up", 60))
    assert(hero:on_ground())
    assert.are.equal(0, hold("down", 100))
  end)

  it("drops through a ledge with down and jump", function()
    hold("up", 100)
    assert.are.equal(128, hold("right", 25))
    assert.are.equal(128, hold("down", 5))
    sim.hold "down"
    hold("jump", 1)
    sim.step(20)
    assert.are.equal(0, (select(2, hero:position())))
  end)

  it("walks up a slope and down again", function()
    assert.are.equal(32, hold("left", 60))
    assert.are.equal(0, hold("right", 60))
  end)
end)
