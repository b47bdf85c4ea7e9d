local sim = require "mobwright.test"
local kit = require "tests.scripts.kit"
local suspicion = require "lib.suspicion"

local CELL = 32
local BEATS = { "cellar", "hall", "gate", "gallery", "guardroom" }
local world, thief, guards

---Places are counted in cells.
local function at(x, z)
  return { x * CELL, 0, z * CELL }
end

---Starts the scene with only some of its guards, or with no names all of them.
local function begin(...)
  world = sim.scene "heist"
  thief, guards = world:hero(), {}
  local kept = " " .. table.concat(... and { ... } or BEATS, " ") .. " "
  for i, guard in ipairs(world:entities { name = "guard" }) do
    guards[BEATS[i]] = guard
    if not kept:find(" " .. BEATS[i] .. " ") then guard:remove() end
  end
  sim.step(0)
end

---Steers through some points, and fails if the thief is caught.
local function go(...)
  for i = 1, select("#", ...), 2 do
    local place = at(select(i, ...))
    sim.step_until(function()
      assert(thief:alive(), "caught")
      local x, _, z = thief:position()
      for control, gap in pairs { right = place[1] - x, down = place[3] - z } do
        sim.hold(control, gap > 2 and 1 or 0)
        sim.hold(control == "right" and "left" or "up", gap < -2 and 1 or 0)
      end
      return thief:distance_to(place) < 4 or world:finished()
    end, "20s")
  end
  sim.release()
end

local function run(...)
  sim.hold "run"
  go(...)
end

local function throw(x, z)
  sim.aim(at(x, z))
  sim.press "throw"
  sim.wait_for({ type = "noise", name = "pebble" }, "1s")
end

---Waits until a guard passes a point on his way along a direction.
local function await_passing(guard, x, z, along_x, along_z)
  sim.step_until(function()
    local gaze_x, _, gaze_z = guard:gaze()
    return guard:distance_to(at(x, z)) < 24 and gaze_x * along_x + gaze_z * along_z > 0.7
  end, "60s")
end

local function steal_the_crown()
  begin()
  go(7, 20.5, 12, 20.5)
  await_passing(guards.cellar, 12.5, 17.8, -1, 0)
  go(27.5, 20.5, 27.5, 17.4)
  await_passing(guards.guardroom, 27.5, 9.6, 1, 0)
  go(27.5, 13, 26, 12.5, 26, 10, 27.5, 9.5, 27.5, 6.5, 26.4, 6.5, 26.4, 5.5)
  await_passing(guards.guardroom, 29.6, 7.5, 0, 1)
  go(26.4, 4, 29.5, 2.9, 26.4, 4, 26.4, 6.5)
  await_passing(guards.guardroom, 29.5, 5, 0, -1)
  go(27.5, 6.5, 27.5, 9.5, 26, 10, 26, 12.5, 27.5, 13, 27.5, 17.4)
  await_passing(guards.hall, 22, 12.5, 0, 1)
  go(27.5, 13, 24, 11.6, 22, 11.6, 19.5, 11)
  throw(19.5, 7.5)
  go(16, 11)
  kit.await_near(guards.gate, at(19.5, 7.5), 32, "5s")
  go(16, 7, 16, 3.8)
end

describe("a guard of the heist", function()
  it("walks his whole beat, and never finds a thief who stays at the hatch", function()
    begin()
    local left = {}
    for _, guard in pairs(guards) do
      for _, point in ipairs(guard:memory().beat) do
        left[point] = guard
      end
    end
    sim.step("35s", function()
      for point, guard in pairs(left) do
        if guard:distance_to(point) < 8 then left[point] = nil end
      end
    end)
    assert.same({}, left)
    assert.same({}, sim.events { type = "goal_start", name = "search" })
  end)

  it("hears a runner behind him, but not a walker", function()
    for pace, is_heard in pairs { [go] = false, [run] = true } do
      begin "hall"
      await_passing(guards.hall, 16, 11, 1, 0)
      thief:teleport(at(12.5, 11))
      pace(13.5, 11)
      assert.equal(is_heard, suspicion.of(guards.hall) > 0)
    end
  end)

  it("goes to where a pebble fell, searches, and returns to his beat", function()
    begin "gate"
    thief:teleport(at(16, 13))
    throw(17, 10.5)
    thief:teleport(at(2.5, 19.5))
    kit.await_near(guards.gate, at(17, 10.5), 20, "5s")
    kit.await_stop(guards.gate, "search", "15s")
    kit.await_near(guards.gate, at(16, 7.6), 50, "10s")
    assert.is_nil(world:memory().alarms)
  end)

  it("whistles, and with those who come shoots by turns from cover", { seeds = 3 }, function()
    begin("hall", "gate", "guardroom")
    thief:set_attribute("max_health", 1000)
    thief:set_health(1000)
    thief:teleport(at(16, 11))
    local hid, shot = {}, {}
    sim.step("20s", function()
      local drawing = 0
      for _, guard in ipairs(world:entities { name = "guard" }) do
        drawing = drawing + (guard:clip() == "draw" and 1 or 0)
        hid[guard] = hid[guard] or shot[guard] and not thief:can_see(guard)
        shot[guard] = shot[guard] or guard:clip() == "draw"
      end
      assert.between(0, 1, drawing)
    end)
    assert.equal(1, world:memory().alarms)
    assert.is_true(hid[guards.hall] and hid[guards.gate])
    assert.is_true(thief:health() <= 900)
  end)

  it("hunts a thief whom he is told of, and has not seen", function()
    begin "cellar"
    thief:teleport(at(7, 20.5))
    guards.cellar:set_target(thief)
    sim.wait_for({ type = "hurt", entity = thief }, "20s")
  end)

  it("loses a thief who has gone, and searches where he last saw her", function()
    begin "hall"
    thief:teleport(at(14, 11))
    kit.await_target(guards.hall, thief)
    thief:teleport(at(2.5, 19.5))
    kit.await_start(guards.hall, "search", "4s")
    kit.await_near(guards.hall, at(14, 11), 20, "8s")
  end)
end)

describe("the heist", function()
  it("is lost by standing in the hall", function()
    begin()
    thief:teleport(at(16, 11))
    sim.wait_for({ type = "death", entity = thief }, "20s")
    assert.is_true(world:finished())
  end)

  it("is lost by running straight through", function()
    begin()
    assert.error_matches(function()
      run(8, 20.5, 16, 20.5, 16, 11.5, 25, 11.5, 26, 10, 29.5, 10, 29.5, 2.8)
      run(29.5, 10, 26, 10, 25, 11.5, 16, 11.5, 16, 3.8, 16, 20.5, 8, 20.5, 2.5, 19.5)
    end, "caught")
  end)

  it("keeps the vault shut to a thief with no key", function()
    begin "cellar"
    thief:teleport(at(16, 8))
    sim.hold "up"
    sim.step "1s"
    assert.equal("shut", world:door(16, 0, 6))
  end)

  -- Where the guards search after the bell is a matter of chance, and so is the dash for the hatch.
  it("can be won, with no alarm until the crown rings its bell", function()
    for seed = 1, 5 do
      sim.set_seed(seed)
      steal_the_crown()
      assert.same({ 1, 1 }, { world:memory().key, world:memory().crown })
      assert.is_nil(world:memory().alarms)
      if pcall(run, 16, 11, 8, 11.6, 6, 12, 4, 15, 4, 18, 2.5, 19.5) then break end
    end
    assert.is_true(world:finished() and thief:alive())
  end)
end)
