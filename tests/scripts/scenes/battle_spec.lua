local mw = require "mobwright"
local sim = require "mobwright.test"
local combat = require "scenes.battle.combat"

local function words(text)
  local list = {}
  for word in text:gmatch "%d+ %a+>%a+" do
    list[#list + 1] = word
  end
  return list
end

local FIGURES = words [[
  1750 B>C   3500 B>C   3700 C>B   5250 B>C   5450 A>B   5450 D>C   7000 B>C   7400 C>B   8750 B>C
  10500 B>A  10900 A>B  10900 D>A  12250 B>A  14000 B>A  15750 B>A  16350 A>B  16350 D>A
]]

local function fighter(name, health, attack, speed)
  return { name = name, health = health, attack = attack, speed = speed }
end

local function blows(log)
  local list = {}
  for i, blow in ipairs(log) do
    list[i] = ("%d %s>%s"):format(blow.time, blow.attacker.name, blow.victim.name)
  end
  return list
end

local function fight(first, second)
  local world = sim.scene(mw.scene {
    rules = "rules.turns",
    setup = function(world)
      combat.begin(world, { { name = "a", fighters = first }, { name = "b", fighters = second } })
    end,
  })
  return blows(world:memory().log), world:memory().winner
end

---The rules with no timeline and no sorting: each turn searches every fighter.
local function fight_slowly(queue)
  local states, log, queued = {}, {}, #queue
  for i, one in ipairs(queue) do
    states[i] = { fighter = one, health = one.health, time = combat.interval(one.speed), turn = i }
  end
  while true do
    local first, weakest
    for _, state in ipairs(states) do
      local is_sooner = not first
        or state.time < first.time
        or state.time == first.time and state.turn < first.turn
      if state.health > 0 and is_sooner then first = state end
    end
    for _, state in ipairs(states) do
      local is_enemy = state.health > 0 and state.fighter.team ~= first.fighter.team
      if is_enemy and (not weakest or state.health < weakest.health) then weakest = state end
    end
    if not weakest then return blows(log) end
    weakest.health, queued = weakest.health - first.fighter.attack, queued + 1
    log[#log + 1] = { time = first.time, attacker = first.fighter, victim = weakest.fighter }
    first.time, first.turn = first.time + combat.interval(first.fighter.speed), queued
  end
end

describe("the battle", function()
  it("spaces turns by speed", function()
    for _, case in ipairs { { 0, 5500 }, { 10, 5450 }, { 500, 3700 }, { 1000, 2722 } } do
      assert.are.equal(case[2], combat.interval(case[1]))
    end
    assert.are.equal(1750, combat.interval(2000))
  end)

  it("prints each blow and the winner before the first tick", function()
    sim.scene "battle"
    local lines = sim.printed()
    assert.are.equal("east wins: B has 30 health, D has 100 health", lines[#lines])
    assert.are.same(FIGURES, table.move(lines, 1, #lines - 1, 1, {}))
  end)

  it("gives a tie to the first team, and the dead lose their turns", function()
    local log, winner = fight({ fighter("A", 10, 10, 0) }, { fighter("B", 10, 10, 0) })
    assert.are.same({ "5500 A>B" }, log)
    assert.are.equal("a", winner)
  end)

  it("strikes the weakest, and of equals the fastest", function()
    local enemies = { fighter("B", 9, 0, 0), fighter("C", 9, 0, 5), fighter("D", 8, 0, 0) }
    local log = fight({ fighter("A", 1, 9, 2000) }, enemies)
    assert.are.same({ "1750 A>D", "3500 A>C", "5250 A>B" }, log)
  end)

  it("agrees with a plain search, for teams of any size", { seeds = 10 }, function()
    local memory = sim.scene("battle", { west = sim.seed() * 3, east = 17 }):memory()
    assert.are.same(fight_slowly(memory.queue), blows(memory.log))
  end)

  it("refuses an empty team", function()
    assert.error_matches(function()
      sim.scene("battle", { east = 0 })
    end, "'east': expected a whole number from 1 up")
  end)
end)

describe("the battle's playback", function()
  it("lands each blow in order, just after its time", function()
    sim.scene "battle"
    sim.step "17s"
    local hits = sim.events { type = "hurt", from = 1 }
    assert.are.equal(#FIGURES, #hits)
    for i, hit in ipairs(hits) do
      assert.between(0.1, 0.2, hit.tick / 60 - tonumber(FIGURES[i]:match "%d+") / 1000)
    end
  end)

  it("ends as the battle did, with everyone in their place", { seeds = 5 }, function()
    local world = sim.scene("battle", { west = 12, east = 12 })
    local memory, expected, actual = world:memory(), {}, {}
    sim.step(world:ticks(memory.log[#memory.log].time .. "ms") + 30)
    for _, survivor in ipairs(memory.survivors) do
      expected[survivor.name] = survivor.health
    end
    for _, actor in ipairs(world:entities()) do
      local part = actor:memory().fighter
      actual[part.name] = actor:health()
      assert.near({ part.x, 0, part.z }, { actor:position() }, 1e-6)
    end
    assert.are.same(expected, actual)
  end)
end)
