local mw = require "mobwright"
local sim = require "mobwright.test"
local kit = require "tests.scripts.kit"
local planner = require "lib.planner"

local function doing(fact, works)
  return function(mob)
    mob:wait(5)
    print(fact, works)
    mob:memory()[fact] = works
    return works
  end
end

local Buy = { gives = { wood = true }, needs = { coin = true }, run = doing("wood", false) }
local Fetch = { gives = { axe = true }, cost = 2, run = doing("axe", true) }
local Chop = { gives = { wood = true }, needs = { axe = true }, run = doing("wood", true) }
local Burn = { gives = { warm = true, wood = false }, needs = { wood = true } }
Burn.run = doing("warm", true)
local STEPS = { Buy, Fetch, Chop, Burn }

local Thaw = mw.goal("thaw", {
  cooldown = "1000s",
  run = function(_, mob)
    mob:memory().done = planner.pursue(mob, STEPS, mob.memory, { warm = true })
  end,
})

-- In these a state is a number, and its bits are the facts "1" to "4".
local function random_facts(count)
  local facts = {}
  for _ = 1, count do
    facts[tostring(math.random(4))] = math.random(2) == 1
  end
  return facts
end

local function with(state, facts)
  for name, value in pairs(facts) do
    local bit = math.tointeger(2 ^ (name - 1))
    state = state + (value and bit or 0) - (state % (2 * bit) >= bit and bit or 0)
  end
  return state
end

local function least_cost(steps, wanted)
  local costs, least = { [0] = 0 }, nil
  for _ = 1, 16 do
    for state, cost in pairs(costs) do
      if with(state, wanted) == state then least = math.min(least or cost, cost) end
      for _, step in ipairs(steps) do
        local after = with(state, step.needs) == state and with(state, step.gives)
        if after then costs[after] = math.min(costs[after] or math.huge, cost + step.cost) end
      end
    end
  end
  return least
end

describe("the planner", function()
  it("finds the cheapest steps, and repeats one whose result is used up", function()
    assert.same({ { Fetch, Chop, Burn }, 4 }, { planner.plan(STEPS, {}, { warm = true }) })
    local wanted = { warm = true, wood = true }
    assert.same({ { Buy, Burn, Buy }, 3 }, { planner.plan(STEPS, { coin = true }, wanted) })
    assert.same({ {}, 0 }, { planner.plan(STEPS, {}, { wood = false }) })
    assert.same({ nil, "impossible" }, { planner.plan(STEPS, {}, { coin = true }) })
  end)

  it("asks a function for a cost, which may rule the step out", function()
    local function fare(price)
      return price
    end
    local steps =
      { { gives = { at = "town" }, cost = fare }, { gives = { at = "town" }, cost = 5 } }
    assert.equal(steps[1], planner.plan(steps, { at = "home" }, { at = "town" }, 4)[1])
    assert.equal(steps[2], planner.plan(steps, { at = "home" }, { at = "town" }, nil)[1])
    assert.error_matches(function()
      planner.plan(steps, {}, {}, -1)
    end, "step 1 needs")
  end)

  it("refuses a step whose needs it would miss, or that it cannot run", function()
    assert.error_matches(function()
      planner.plan({ { gives = { fed = true }, need = { food = true } } }, {}, { fed = true })
    end, "step 1 has `need`; did you mean `needs`")
    sim.flat()
    local mob = sim.dummy(0, 0, 0)
    assert.error_matches(function()
      planner.pursue(mob, { { gives = { fed = true } } }, mob.memory, { fed = true })
    end, "needs a function `run`")
  end)

  it("agrees with trying everything", function()
    local solved = 0
    for _ = 1, 150 do
      local steps, wanted, state = {}, random_facts(3), 0
      for i = 1, 7 do
        steps[i] = { needs = random_facts(1), gives = random_facts(2), cost = math.random(0, 5) }
      end
      local plan, cost = planner.plan(steps, {}, wanted)
      assert.equal(least_cost(steps, wanted) or "impossible", cost)
      for _, step in ipairs(plan or {}) do
        assert.equal(state, with(state, step.needs))
        state = with(state, step.gives)
      end
      solved = solved + (plan and #plan > 1 and with(state, wanted) == state and 1 or 0)
    end
    assert.is_true(solved > 10)
  end)

  it("gives up on a search that is too large", function()
    local steps, wanted = {}, {}
    for i = 1, 16 do
      steps[i], wanted["job " .. i] = { gives = { ["job " .. i] = true } }, true
    end
    assert.same({ nil, "too_hard" }, { planner.plan(steps, {}, wanted) })
  end)

  it("is pursued step by step, by another way if a step fails", function()
    local mob = kit.with(Thaw)
    mob:memory().coin = true
    sim.step(25)
    assert.same({ "wood\tfalse", "axe\ttrue", "wood\ttrue", "warm\ttrue" }, sim.printed())
    assert.is_true(mob:memory().done)
  end)
end)
