local sim = require "mobwright.test"
local kit = require "tests.scripts.kit"

local BED, FIELD = { 0.5, 0, 0.5 }, { 10.5, 0, 6.5 }

describe("a cottager", function()
  local cottager, world

  before_each(function()
    cottager, world = kit.stock "cottager"
    world:fill(-2, 0, -2, 2, 2, 2, "planks")
    world:fill(-1, 0, -1, 1, 2, 1, "air")
    world:set_block(0, 0, 2, "door")
    world:set_block(0, 1, 2, "air")
    cottager:memory().round = {
      { hour = 7, at = FIELD, clip = "work" },
      { hour = 20, at = BED, clip = "sleep" },
    }
  end)

  local function await_clip(clip, place, limit)
    sim.step_until(function()
      return cottager:clip() == clip
    end, limit)
    assert.is_true(cottager:distance_to(place) < 1)
  end

  it("goes out to work and home to bed each day, and shuts the door", function()
    await_clip("sleep", BED, "1s")
    for day = 0, 1 do
      await_clip("work", FIELD, "70s")
      assert.between(5, 15, world:tick() / 20 - 120 * day)
      assert.are.equal("shut", world:door(0, 0, 2))
      await_clip("sleep", BED, "70s")
      assert.between(70, 80, world:tick() / 20 - 120 * day)
      assert.are.equal("shut", world:door(0, 0, 2))
    end
  end)

  it("runs from a monster, and goes back to work", { seeds = 5 }, function()
    await_clip("work", FIELD, "20s")
    local monster = sim.dummy(13, 0, 6.5, { team = "monsters" })
    kit.await_start(cottager, "avoid", "2s")
    sim.step "1s"
    assert.is_nil(cottager:clip())
    monster:remove()
    await_clip("work", FIELD, "20s")
  end)

  it("strolls if it has no round", function()
    cottager:memory().round = nil
    kit.await_start(cottager, "stroll", "60s")
    cottager:memory().round = {}
    kit.await_start(cottager, "stroll", "60s")
  end)
end)
