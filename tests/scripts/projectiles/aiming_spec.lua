-- Shots at a place: allowing for the fall, and leading a target.
local mw = require "mobwright"
local sim = require "mobwright.test"

local Stone = mw.projectile("stone", { speed = 1.2, gravity = 0.04, drag = 0.99, fluid_drag = 1 })
local Rocket = mw.projectile("rocket", { acceleration = 0.1, gravity = 0.02, drag = 0.95 })
local Walker = mw.mob("walker", {
  size = { 0.6, 1.8 },
  attributes = { speed = 0.13 },
  on_tick = function(mob)
    mob:walk(0, 1)
  end,
})

local world, archer

before_each(function()
  world = sim.flat { radius = 64 }
  archer = sim.dummy(0, 0, 0)
end)

local function landing()
  local impact = sim.wait_for("impact", 200)
  return { impact.x, impact.y, impact.z }, impact
end

describe("a shot at a point", function()
  for _, arc in ipairs { "low", "high" } do
    for _, point in ipairs { { 3, 0, 0 }, { -12, 0, 9 }, { 1, 0, 24 } } do
      it(("lands on %s by the %s arc"):format(table.concat(point, ", "), arc), function()
        assert.is_true(select(2, archer:shoot(Stone, point, { arc = arc })))
        assert.near(point, landing(), 1e-4)
      end)
    end
  end

  it("allows for acceleration", function()
    archer:shoot(Rocket, { 30, 0, 5 })
    assert.near({ 30, 0, 5 }, landing(), 1e-4)
  end)

  it("clears a wall only by the high arc", function()
    world:fill(6, 0, -3, 6, 5, 3, "stone")
    archer:shoot(Stone, { 15, 0, 0 })
    assert.near(6, landing()[1], 1e-6)
    archer:shoot(Stone, { 15, 0, 0 }, { arc = "high" })
    assert.near(15, landing()[1], 1e-4)
  end)

  it("goes straight at it with no arc", function()
    local shot = world:launch(Stone, { 0, 5, 0 }, { 9, 5, 0 }, { arc = "none" })
    assert.near({ 1.2, 0, 0 }, { shot:velocity() }, 1e-9)
  end)

  it("says if it falls short, and goes nearly as far as it can", function()
    assert.is_false(select(2, archer:shoot(Stone, { 60, 0, 0 })))
    local short = landing()[1]
    archer:shoot(Stone, 1, 0.85, 0)
    assert.near(landing()[1], short, 1)
  end)
end)

describe("a shot at a mob", function()
  it("goes for the eyes of one whose middle is hidden", function()
    local target = sim.dummy(8.4, 0, 0)
    world:fill(7, 0, -1, 7, 0, 0, "stone")
    archer:shoot(Stone, target, { speed = 5 })
    assert.are.equal(target, select(2, landing()).other)
  end)

  for _, lead in ipairs { true, false } do
    it(lead and "hits a runner with lead" or "misses a runner without", function()
      local runner = world:spawn(Walker, 18, 0, -10)
      sim.step(20)
      archer:shoot(Stone, runner, { lead = lead })
      assert.are.equal(lead and runner or nil, select(2, landing()).other)
    end)
  end
end)

describe("a mistake in aiming", function()
  for message, call in pairs {
    ["need a place to aim at"] = { 1, 0, 0, { lead = true } },
    ["did you mean 'high'"] = { { 1, 0, 0 }, { arc = "hihg" } },
    ["lead: expected a finite number"] = { { 1, 0, 0 }, { lead = -1 } },
    ["a place"] = {},
  } do
    it("says: " .. message, function()
      local _, problem = pcall(archer.shoot, archer, Stone, table.unpack(call))
      assert.is_truthy(problem:find(message, 1, true), problem)
    end)
  end
end)
