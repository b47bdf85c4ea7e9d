-- Every stock goal does its job under every stock set of rules, with its default options.
local mw = require "mobwright"
local sim = require "mobwright.test"
local kit = require "tests.scripts.kit"
local suspicion = require "lib.suspicion"
local threat = require "lib.threat"
local targeting = require "lib.targeting"
local act = mw.actions

local function define(name, cell, speed)
  return mw.mob(name, {
    size = { 0.6 * cell, 1.8 * cell },
    team = "monsters",
    attributes = { speed = speed },
    actions = { attack = act.wait(5), hurt = act.wait(5) },
  })
end

local Blocky, Flat = define("blocky", 1, 0.25), define("flat", 32, 2)
local CAMERAS = { voxel = "isometric", lane = "lane", side = "side", top = "top", turns = "lane" }

local world, cell, kind, mob

-- A point so many cells along x from where the mob starts.
local function at(cells)
  return (0.5 + cells) * cell, 0, 0.5 * cell
end

local function dummy(cells, team)
  local x, y, z = at(cells)
  return sim.dummy(x, y, z, { team = team })
end

local function give(goal, options)
  mob:add_goal(require("goals." .. goal)(options or {}))
end

local function duel(goal, cells, options)
  local victim = dummy(cells)
  give(goal, options)
  sim.force_target(mob, victim)
  return victim
end

local function await_hurt(victim)
  sim.wait_for { type = "hurt", entity = victim }
  assert(victim:health() < 1000)
end

local function await_away(cells)
  sim.step_until(function()
    return mob:distance_to(at(0)) > cells * cell
  end)
end

local function await_near(place, cells)
  kit.await_near(mob, place, cells * cell)
end

local function hurts(goal, cells)
  return function()
    await_hurt(duel(goal, cells))
  end
end

local function walks_right(goal)
  return function()
    give(goal)
    sim.hold "right"
    await_away(2)
    assert(mob:position() > cell)
  end
end

local checks = {
  blaze_attack = hurts("blaze_attack", 5),
  bow = hurts("bow", 8),
  melee = hurts("melee", 8),
  ranged = function()
    local victim = duel("ranged", 14)
    await_away(3)
    sim.wait_for { type = "hurt", entity = victim }
    assert.between(3 * cell, 6 * cell, mob:distance_to(at(0)))
  end,
  slam = hurts("slam", 3),
  swell = hurts("swell", 2),
  hero_control = walks_right "hero_control",
  player_control = function()
    local victim = dummy(2)
    give "player_control"
    mob:set_invulnerable(true)
    sim.aim(victim)
    sim.hold "strike"
    await_hurt(victim)
    sim.release()
    sim.hold "left"
    await_away(2)
  end,
}

function checks.avoid()
  dummy(3)
  give "avoid"
  await_away(2)
  assert(mob:distance_to(at(3)) > 3 * cell)
end

function checks.brawl()
  mob:set_facing(1, 0)
  dummy(3)
  give "brawl"
  sim.step_until(function()
    return mob:action() == "attack"
  end)
  assert(mob:distance_to(at(3)) < 2.5 * cell)
end

function checks.breed()
  local mate = world:spawn(kind, at(5))
  mob:memory().meals, mate:memory().meals = 4, 4
  give("breed", { young = kind })
  sim.step_until(function()
    return #world:entities() == 3
  end)
end

function checks.defend()
  local ward, culprit = dummy(5), dummy(6, "raiders")
  give "defend"
  ward:hurt(1, culprit)
  kit.await_target(mob, culprit)
end

function checks.flank()
  local eldest, victim = mob, dummy(12)
  mob = world:spawn(kind, at(1))
  sim.force_target(eldest, victim)
  sim.force_target(mob, victim)
  give "flank"
  await_near(victim, 7)
end

function checks.float()
  give "float"
  world:fill(-3, 0, -3, 3, 3, 3, "pond")
  kit.await_start(mob, "float")
  sim.step "5s"
  assert.equal(world:camera() == "top", kit.height(mob) < 2 * cell)
end

function checks.follow_leader()
  local leader = mob
  mob = world:spawn(kind, at(10))
  give "follow_leader"
  await_near(leader, 3.1)
end

function checks.follow_owner()
  local owner = dummy(11, "monsters")
  mob:memory().owner = owner
  give "follow_owner"
  await_near(owner, 2.1)
  owner:teleport(at(-20))
  sim.step(15)
  assert(mob:distance_to(owner) < 3.1 * cell)
end

function checks.follow_parent()
  give("follow_parent", { adults = "animals" })
  await_near(dummy(7, "animals"), 3)
end

function checks.go_home()
  mob:memory().home = { at(20) }
  give "go_home"
  await_near(mob:memory().home, 8.5)
end

function checks.graze()
  world:set_block(5, -1, 0, "turf")
  mob:teleport(at(5))
  give("graze", { block = "turf" })
  sim.step_until(function()
    return mob:memory().meals
  end)
end

function checks.guard()
  mob:memory().home = { at(0) }
  give "guard"
  kit.await_target(mob, dummy(7, "monsters"))
end

function checks.help_owner()
  local owner, culprit = dummy(5, "monsters"), dummy(6)
  mob:memory().owner = owner
  give("help_owner", { chance = 1 })
  owner:hurt(1, culprit)
  kit.await_target(mob, culprit)
end

function checks.hunt()
  dummy(-4, "animals")
  dummy(-5, "animals")
  give "hunt"
  kit.await_target(mob, dummy(6, "animals"), "60s")
end

function checks.hurt_by()
  local friend, culprit = world:spawn(kind, at(-4)), dummy(4)
  give("hurt_by", { alert = true })
  mob:hurt(1, culprit)
  kit.await_target(friend, culprit)
end

function checks.keep_target()
  local victim = dummy(5)
  targeting.assign(mob, victim)
  sim.step "2s"
  assert.equal(victim, mob:target())
  victim:teleport(at(30))
  kit.await_target(mob, nil)
end

function checks.leap()
  await_near(duel("leap", 3.5), 2.5)
  assert(kit.height(mob) < 3 * cell)
end

function checks.look_around()
  give "look_around"
  sim.step_until(function()
    return mob:head() ~= 0
  end)
end

function checks.look_at_player()
  dummy(6)
  give "look_at_player"
  sim.step_until(function()
    return math.abs(mob:head() + 90) < 1
  end)
end

function checks.nearest_target()
  give "nearest_target"
  kit.await_target(mob, dummy(6))
end

function checks.panic()
  give "panic"
  mob:ignite "10s"
  await_away(2)
end

function checks.patrol()
  mob:memory().route = { { at(6) }, { at(-6) } }
  give "patrol"
  await_near({ at(6) }, 1)
  await_near({ at(-6) }, 1)
end

function checks.sit()
  mob:memory().sitting = true
  give "sit"
  sim.step(5)
  assert.equal("sit", mob:clip())
end

function checks.stroll()
  give "stroll"
  await_away(3)
end

function checks.summon()
  duel("summon", 5, { minions = { kind } })
  sim.step "2s"
  assert.between(cell / 2, 4 * cell, mob:distance_to(mob:memory().minions[1]))
end

function checks.tempt()
  local holder = dummy(9)
  holder:memory().holding = "food"
  give "tempt"
  await_near(holder, 2.5)
end

function checks.notice()
  mob:set_facing(1, 0)
  give "notice"
  kit.await_target(mob, dummy(8))
end

function checks.search()
  suspicion.raise(mob, 1, { at(-4) })
  give "search"
  await_near({ at(-4) }, 1)
  kit.await_stop(mob, "search", "10s")
end

function checks.top_threat()
  local foe = dummy(5)
  threat.add(mob, foe, 10)
  give "top_threat"
  kit.await_target(mob, foe)
end

local POND = { fluid = { gain = 0.02, drag = 0.8, vertical_drag = 0.8, sink = 0.005 } }

for name, camera in pairs(CAMERAS) do
  local rules = mw.rules("rules." .. name, { blocks = { pond = POND, turf = {} } })
  describe("under rules." .. name, function()
    before_each(function()
      world = sim.flat { rules = rules, camera = camera }
      cell = world:cell_size()
      kind = cell == 1 and Blocky or Flat
      mob = world:spawn(kind, at(0))
    end)
    for goal, check in pairs(checks) do
      it(goal, check)
    end
  end)
end

describe("a length in cells", function()
  local Probe = mw.goal("probe", {
    options = { range = "2 cells" },
    start = function(self, prober)
      prober:memory().range = self.range
    end,
  })

  local function range_of(rules, options)
    local prober = sim.flat({ rules = rules }):spawn(Blocky, 0, 0, 0)
    prober:add_goal(options and Probe(options) or Probe)
    sim.step(3)
    return prober:memory().range
  end

  it("follows the rules, while a number stays in world units", function()
    assert.equal(2, range_of "rules.voxel")
    assert.equal(64, range_of "rules.lane")
    assert.equal(16, range_of("rules.lane", { range = "0.5 cells" }))
    assert.equal(5, range_of("rules.lane", { range = 5 }))
  end)

  it("is checked", function()
    assert.error_matches(function()
      Probe { range = "2 miles" }
    end, "2.5 cells")
  end)
end)
