local mw = require "mobwright"
local sim = require "mobwright.test"

local function keep(mob, noise)
  mob:memory().heard, mob:memory().count = noise, (mob:memory().count or 0) + 1
end

local Ear = mw.mob("ear", { size = { 0.6, 1 }, eye_height = 0.5, flies = true, on_noise = keep })
local FlatEar = mw.mob("flat_ear", { size = { 16, 32 }, on_noise = keep })

-- How loud a noise is for a listener that is 6 away along x, once some blocks are set.
local function loudness(radius, blocks, rules)
  local world = sim.flat { rules = rules }
  local ear = world:spawn(Ear, 6.5, 0, 0.5)
  for x, block in pairs(blocks) do
    world:set_block(x, 0, 0, block)
  end
  world:noise(0.5, 0.5, 0.5, radius)
  sim.step()
  return ear:memory().heard and ear:memory().heard.loudness
end

describe("a noise", function()
  local distance = math.sqrt(6 * 6 + 0.5 * 0.5)

  it("reaches listeners at the next act, with its place, name and source", function()
    local world = sim.flat()
    local maker, ear = world:spawn(Ear, 0, 0, 0), world:spawn(Ear, 3, 0, 4)
    sim.dummy(1, 0, 0)
    world:noise(maker, 10, "step")
    assert.is_nil(ear:memory().heard)
    sim.step()
    local expected = { x = 0, y = 0, z = 0, loudness = 0.5, name = "step", source = maker }
    assert.same(expected, ear:memory().heard)
    assert.equal(5, ear:distance_to(ear:memory().heard))
    assert.is_nil(maker:memory().heard)
    assert.equal(1, #sim.events { type = "noise", entity = maker, name = "step", amount = 10 })

    world:noise(maker, 10, nil, ear)
    sim.step()
    assert.same({ 1, 1 }, { maker:memory().count, ear:memory().count })
  end)

  it("fades to nothing at its radius", function()
    assert.near(1 - distance / 20, loudness(20, {}), 1e-9)
    assert.is_nil(loudness(6, {}))
    assert.is_nil(loudness(0, {}))
  end)

  it("loses 4 for each cell of wall", function()
    assert.near(1 - (distance + 4) / 20, loudness(20, { [2] = "stone" }), 1e-5)
    assert.near(1 - (distance + 12) / 20, loudness(20, { "stone", "glass", [5] = "stone" }), 1e-5)
    assert.is_nil(loudness(10, { [2] = "stone" }))
  end)

  it("is muffled by a shape that is in its way, and by nothing else", function()
    assert.near(1 - (distance + 4) / 20, loudness(20, { [2] = "fence" }), 1e-5)
    assert.near(1 - distance / 20, loudness(20, { "water", "bush", "ladder" }), 1e-5)
    local rules = mw.rules("rules.voxel", { blocks = { kerb = { height = 0.25 } } })
    assert.near(1 - distance / 20, loudness(20, { "kerb" }, rules), 1e-5)
  end)

  it("follows the rules, and each block's share", function()
    local rules =
      mw.rules("rules.voxel", { hearing = { wall = 8 }, blocks = { paper = { muffles = 0.25 } } })
    assert.near(1 - (distance + 10) / 20, loudness(20, { "stone", "paper" }, rules), 1e-5)
  end)

  it("agrees with counting points along any line", function()
    local world, muffled = sim.flat { block = false }, 0
    for _ = 1, 150 do
      world:set_block(math.random(0, 7), math.random(0, 7), math.random(0, 7), "stone")
    end
    local ear = world:spawn(Ear, 12, 4, 4)
    for _ = 1, 30 do
      local x, y, z = 8 * math.random() - 2, 8 * math.random(), 8 * math.random()
      world:noise(x, y, z, 100)
      sim.step()
      local dx, dy, dz, inside = 12 - x, 4.5 - y, 4 - z, 0
      for t = 0.0005, 1, 0.001 do
        inside = inside + (world:block(x + t * dx, y + t * dy, z + t * dz) == "air" and 0 or 0.001)
      end
      local lost = ear:distance_to(x, y, z) + 4 * inside * math.sqrt(dx * dx + dy * dy + dz * dz)
      assert.near(1 - lost / 100, ear:memory().heard.loudness, 0.003)
      muffled = muffled + (inside > 0 and 1 or 0)
    end
    assert.is_true(muffled > 15)
  end)

  it("works in pixels, from above and from the side", function()
    for _, rules in ipairs { "rules.top", "rules.side" } do
      local world = sim.flat { rules = rules }
      local ear = world:spawn(FlatEar, 200, 0, 16)
      world:set_block(2, 0, 0, "crate")
      world:noise(0, 0, 16, 400)
      sim.step()
      assert.near(1 - (200 + 4 * 32) / 400, ear:memory().heard.loudness, 0.005)
    end
  end)

  it("has a largest radius", function()
    assert.error_matches(function()
      sim.flat():noise(0, 0, 0, 1025)
    end, "a number from 0 to 1024")
  end)
end)
