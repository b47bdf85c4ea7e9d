-- Hazards under the rules of 2D games, where walking is no part of velocity.
local mw = require "mobwright"
local sim = require "mobwright.test"

local Ghoul = mw.mob("ghoul", {
  size = { 20, 28 },
  team = "monsters",
  goals = { "goals.escape", "goals.nearest_target", "goals.melee" },
})

local function with_embers(rules)
  local embers = { solid = false, damage = 1 }
  return sim.flat { rules = mw.rules(rules, { blocks = { embers = embers } }) }
end

for _, rules in ipairs { "rules.top", "rules.side", "rules.lane" } do
  describe(rules, function()
    it("a mob leaves what hurts it", function()
      local world = with_embers(rules)
      local mob = world:spawn(Ghoul, 16, 0, 16)
      world:fill(-1, 0, -1, 1, 0, 1, "embers")
      sim.step "1s"
      assert.is_false(mob:in_hazard())
    end)

    it("a mob gets out of a block", function()
      local world = with_embers(rules)
      local mob = world:spawn(Ghoul, 16, 0, 16)
      world:fill(0, 0, -3, 0, 3, 3, "crate")
      sim.step(17)
      assert.is_true(mob:is_safe_at(mob))
    end)
  end)
end

it("a crowd that is seen from above shoves nobody into a hazard", { seeds = 3 }, function()
  local world = with_embers "rules.top"
  world:fill(0, 0, -32, 2, 0, 32, "embers")
  sim.dummy(112, 0, 16)
  for i = 0, 11 do
    world:spawn(Ghoul, -30 - 15 * math.floor(i / 3), 0, 15 * (i % 3))
  end
  sim.step "5s"
  assert.are.equal(0, #sim.events "hurt")
end)
