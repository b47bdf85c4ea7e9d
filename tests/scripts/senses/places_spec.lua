local mw = require "mobwright"
local sim = require "mobwright.test"
local kit = require "tests.scripts.kit"

local Dart = mw.projectile("dart", { speed = 1 })

local FAR = { x = 20, y = 0, z = 0 }
local Walk = mw.goal("walk", { run = mw.actions.navigate(FAR) })
local Fetch = mw.goal("fetch", {
  run = mw.actions.navigate(function()
    return FAR
  end),
})

-- Each gives something that tells where it took the place to be.
local CALLS = {
  distance_to = function(mob, ...)
    return mob:distance_to(...)
  end,
  can_reach = function(mob, ...)
    return mob:can_reach(...)
  end,
  navigate_to = function(mob, ...)
    mob:navigate_to(...)
    sim.step(5)
    return ("%.6f %.6f %.6f"):format(mob:position())
  end,
  move_toward = function(mob, ...)
    mob:move_toward(...)
    sim.step()
    return { mob:position() }
  end,
  teleport = function(mob, ...)
    mob:teleport(...)
    sim.step(0)
    return { mob:position() }
  end,
  spawn = function(mob, ...)
    return { mob:world():spawn(kit.Blank, ...):position() }
  end,
  dummy = function(_, ...)
    return { sim.dummy(...):position() }
  end,
  sound = function(mob, ...)
    mob:world():sound("hit", ...)
    sim.step()
    return sim.events("sound")[1].x
  end,
}

describe("a place", function()
  for name, call in pairs(CALLS) do
    it("has every form in " .. name, function()
      local function try(form)
        local mob = kit.with()
        return call(mob, form(sim.dummy(4.5, 0, 2.5)))
      end
      local expected = try(function()
        return 4.5, 0, 2.5
      end)
      for _, place in ipairs { { 4.5, 0, 2.5 }, { x = 4.5, y = 0, z = 2.5 }, false } do
        local got = try(function(entity)
          return place or entity
        end)
        assert.same(expected, got)
      end
    end)
  end

  it("is followed by the other arguments, and by another place of any form", function()
    local mob, world = kit.with()
    local other = sim.dummy(4.5, 0, 0.5)
    sim.step()
    assert.equal(other, world:nearest({ 5, 0, 0 }, 2, "players"))
    assert.same({ other }, world:nearby(mob, 9, "players"))
    assert.same({ other }, world:in_box(mob, { 9, 1, 1 }, "players"))
    assert.is_false(world:is_free({ 3, -1, 3 }, 4, 1, 4))
    world:set_bounds(mob, { 9, 9, 9 })
    assert.same({ 0.5, 0, 0.5, 9, 9, 9 }, { world:bounds() })
    world:explode({ 4, 0, 0 }, 2, mob)
    sim.step()
    assert.is_true(other:health() < 1000)
    assert.equal(100, mob:health())
  end)

  it("is an entity's eyes for a ray or a launch", function()
    local mob, world = kit.with()
    local other = sim.dummy(4.5, 0, 0.5)
    world:set_block(2, 1, 0, "stone")
    sim.step()
    assert.equal(2, (world:raycast(mob, other)))
    assert.same({ mob:eyes() }, { world:launch(Dart, mob, 1, 0, 0, { speed = 2 }):position() })
  end)

  it("has every form in a tree, and in the stock goals' memories", function()
    for _, goal in ipairs { Walk, Fetch, "goals.patrol", "goals.go_home" } do
      local mob = kit.with(goal)
      mob:memory().home, mob:memory().route = FAR, { FAR }
      kit.await_near(mob, { 20, 0, 0 }, 9, "15s")
    end
  end)

  it("is refused in any other form", function()
    local mob = kit.with()
    for place, message in pairs {
      [{ 1, 2 }] = "three finite numbers",
      [{ 1, 2, 0 / 0 }] = "three finite numbers",
      [{ 1, 2, 9e6 }] = "from %-8000000 to 8000000",
      home = "a place: an entity, three numbers or { x, y, z }",
    } do
      assert.error_matches(function()
        mob:teleport(place)
      end, message)
    end
  end)
end)
