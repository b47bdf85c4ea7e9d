local sim = require "mobwright.test"
local kit = require "tests.scripts.kit"

describe("remember", function()
  it("sets keys of the memory, and clears each when its time is up", function()
    local mob = kit.with()
    local memory, foe = mob:memory(), sim.dummy(3, 0, 0)
    mob:remember("late", { 1, 2, 3 }, "1s")
    mob:remember(foe, false, 3)
    mob:remember("always", 1)
    sim.step(2)
    assert.same({ late = { 1, 2, 3 }, [foe] = false, always = 1 }, memory)
    sim.step()
    assert.same({ late = { 1, 2, 3 }, always = 1 }, memory)
    sim.step(16)
    assert.is_not_nil(memory.late)
    sim.step()
    assert.same({ always = 1 }, memory)
  end)

  it("gives a key a new time, a longer or a shorter one or none", function()
    local mob = kit.with()
    for _, key in ipairs { "longer", "shorter", "kept", "dropped", "written", "instant" } do
      mob:remember(key, 1, 5)
    end
    mob:remember("longer", 2, 9)
    mob:remember("shorter", 2, 1)
    mob:remember("kept", 2)
    mob:remember("dropped", nil)
    mob:remember("instant", 2, 0)
    mob:memory().dropped, mob:memory().written = 3, 3
    sim.step()
    assert.same({ longer = 2, kept = 2, dropped = 3, written = 3 }, mob:memory())
    sim.step(7)
    assert.same({ longer = 2, kept = 2, dropped = 3 }, mob:memory())
  end)

  it("keeps time beside modifiers that expire", function()
    local mob = kit.with()
    mob:remember("first", true, 2)
    mob:add_modifier("speed", "haste", { add = 1, duration = 4 })
    sim.step(3)
    mob:remember("last", true, 4)
    assert.equal(1.25, mob:attribute "speed")
    sim.step(3)
    assert.same({ 0.25, { last = true } }, { mob:attribute "speed", mob:memory() })
    sim.step()
    assert.same({}, mob:memory())
  end)

  it("refuses other keys, and too many", function()
    local mob = kit.with()
    assert.error_matches(function()
      mob:remember(1, true, 5)
    end, "name or entity expected")
    for i = 1, 1024 do
      mob:remember("key " .. i, true, 5)
    end
    mob:remember("key 1", true, 6)
    assert.error_matches(function()
      mob:remember("more", true, 5)
    end, "1024 memories")
    sim.step(5)
    assert.same({ ["key 1"] = true }, mob:memory())
  end)
end)

describe("world:entity", function()
  it("finds each entity by its id until it is removed", function()
    local world, all = sim.flat(), {}
    for _ = 1, 40 do
      for _ = 1, 6 do
        all[#all + 1] = math.random(2) == 1 and world:spawn(kit.Blank, 0, 0, 0)
          or world:launch("projectiles.arrow", 0, 9, 0, 0, 1, 0)
        local other = all[math.random(math.max(1, #all - 3), #all)]
        if other:alive() then other:remove() end
      end
      for id, entity in ipairs(all) do
        assert.equal(entity:exists() and entity or nil, world:entity(id))
      end
      sim.step()
    end
    assert.same({}, { world:entity(0), world:entity(-1), world:entity(#all + 1) })
  end)
end)
