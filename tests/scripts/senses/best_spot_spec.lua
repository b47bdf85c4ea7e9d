local mw = require "mobwright"
local sim = require "mobwright.test"
local kit = require "tests.scripts.kit"

local Pawn = mw.mob("pawn", { size = { 16, 30 } })

local function eastmost(x)
  return x
end

describe("best_spot", function()
  it("scores each spot in the radius once, the cheapest first", function()
    local mob, spots, last = kit.with(), {}, 0
    local best = table.pack(mob:best_spot(2, function(x, y, z, cost)
      assert.is_true(cost >= last and cost >= mob:distance_to(x, y, z) - 0.01)
      spots[#spots + 1], last = { x, y, z }, cost
      return z - 9
    end))
    assert.equal(13, #spots)
    assert.same({ 0.5, 0, 0.5 }, spots[1])
    assert.same({ 0.5, 0, 2.5, n = 3 }, best)
  end)

  it("stays put on a tie, and gives nil if all are ruled out", function()
    local mob = kit.with()
    assert.same({ 0.5, 0, 0.5 }, { mob:best_spot(5, function()
      return -math.huge
    end) })
    assert.is_nil(mob:best_spot(5, function() end))
  end)

  it("keeps to what the mob can reach, and out of harm", function()
    local mob, world = kit.with()
    world:fill(3, 0, -9, 3, 2, 9, "stone")
    world:fill(2, -1, -9, 2, -1, 9, "lava")
    assert.equal(1.5, (mob:best_spot(6, eastmost)))
    kit.wall_in(mob)
    assert.same({ 0.5, 0, 0.5 }, { mob:best_spot(6, eastmost) })
  end)

  it("finds cover, and a line of fire", function()
    local mob, world = kit.with()
    local foe = sim.dummy(10.5, 0, 0.5)
    assert.is_nil(mob:best_spot(6, nil, { hidden_from = foe }))
    world:fill(2, 0, 3, 2, 2, 4, "stone")
    mob:navigate_to({ mob:best_spot(6, nil, { hidden_from = foe }) }, { within = 0.1 })
    sim.step "3s"
    assert.is_false(foe:can_see(mob))
    mob:teleport(mob:best_spot(6, nil, { seen_from = foe }))
    assert.is_true(foe:can_see(mob))
    assert.is_true(mob:best_spot(6, nil, { away = foe }) < mob:position())
  end)

  it("lets the score search too", function()
    local mob = kit.with()
    assert.equal(3.5, (mob:best_spot(3, function(x, y, z)
      return mob:can_reach(x, y, z) and mob:best_spot(1, eastmost) + x
    end)))
  end)

  it("works from above and from the side", function()
    local world = sim.flat { rules = "rules.top", block = false }
    world:set_block(1, 0, 1, "crate")
    local options = { hidden_from = { 208, 8, 48 } }
    assert.same({ 16, 0, 48 }, { world:spawn(Pawn, 16, 0, 16):best_spot(99, nil, options) })

    world = sim.flat { rules = "rules.side" }
    world:set_block(2, 0, 0, "crate")
    assert.same(
      { 80, 32, 16 },
      { world:spawn(Pawn, 16, 0, 16):best_spot(99, function(_, y)
        return y
      end) }
    )
  end)

  it("refuses a score that is no number", function()
    local mob = kit.with()
    for _, score in ipairs { true, "1", 0 / 0 } do
      assert.error_matches(function()
        mob:best_spot(1, function()
          return score
        end)
      end, "expected the score to be a number")
    end
  end)
end)
