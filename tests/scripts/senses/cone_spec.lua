local mw = require "mobwright"
local sim = require "mobwright.test"

local Dart = mw.projectile("dart", { speed = 1 })

-- A dummy at the origin that looks along x.
local function viewer(options)
  sim.flat(options)
  local mob = sim.dummy(0, 0, 0)
  mob:set_facing(1, 0)
  return mob
end

local function at_angle(degrees, distance)
  local radians = math.rad(degrees)
  return sim.dummy(distance * math.cos(radians), 0, distance * math.sin(radians))
end

describe("a cone", function()
  it("is the whole angle about the gaze, with its edge", function()
    local mob = viewer()
    local ahead, edge, side = at_angle(0, 4), at_angle(-45, 5), at_angle(46, 6)
    local back = at_angle(180, 7)
    assert.same({ ahead }, mob:nearby(9, { cone = 0 }))
    assert.same({ ahead, edge }, mob:nearby(9, { cone = 90 }))
    assert.same({ ahead, edge, side }, mob:nearby(9, { cone = 300 }))
    assert.same({ ahead, edge, side, back }, mob:nearby(9, { cone = 360 }))
    assert.is_true(mob:can_see(edge, 90))
    assert.is_false(mob:can_see(side, 90))
    assert.is_true(mob:can_see(side, nil))
  end)

  it("follows the head and not the body, pitch included", function()
    local mob = viewer()
    local side = at_angle(90, 5)
    mob:look_at(side, 180)
    sim.step()
    assert.same({ 1, 0 }, { mob:facing() })
    assert.equal(side, mob:nearest(9, { cone = 20 }))
    mob:face(0, 20, 5)
    assert.is_nil(mob:nearest(9, { cone = 90 }))
    assert.is_true(mob:can_see(0, 20, 5, 1))
    assert.is_true(select(2, mob:gaze()) > 0.9)
  end)

  it("agrees with trying many points from the feet to the top", function()
    local mob, inside = viewer { block = false }, 0
    local other = sim.dummy(1, 0, 0)
    local function any()
      return 8 * math.random() - 4
    end
    for _ = 1, 150 do
      other:teleport(any(), any(), any())
      sim.step(0)
      mob:face(any(), any(), any())
      local ex, ey, ez = mob:eyes()
      local gx, gy, gz = mob:gaze()
      local x, y, z = other:position()
      local least = math.pi
      for share = 0, 1, 1 / 256 do
        local dx, dy, dz = x - ex, y + 1.8 * share - ey, z - ez
        local length = math.sqrt(dx * dx + dy * dy + dz * dz)
        least = math.min(least, math.acos((gx * dx + gy * dy + gz * dz) / length))
      end
      local whole = 2 * math.deg(least)
      assert.is_true(mob:can_see(other, math.min(whole + 0.001, 360)))
      assert.is_false(whole > 2 and mob:can_see(other, whole - 2))
      inside = inside + (whole < 180 and 1 or 0)
    end
    assert.is_true(inside > 40 and inside < 110)
  end)

  it("is stopped by walls only with visible", function()
    local mob = viewer()
    local other = at_angle(0, 6)
    mob:world():fill(3, 0, -2, 3, 3, 2, "stone")
    sim.step()
    assert.equal(other, mob:nearest(9, { cone = 90 }))
    assert.is_nil(mob:nearest(9, { cone = 90, visible = true }))
    assert.is_false(mob:can_see(other, 90))
  end)

  it("takes no account of heights from above", function()
    local mob = viewer { rules = "rules.top" }
    local mouse = sim.dummy(20, 0, 0, { size = { 2, 2 } })
    mob:face(10, 500, 0)
    assert.equal(mouse, mob:nearest(99, { cone = 10 }))
  end)

  it("follows the body again once the mob stops looking, from above too", function()
    local mob = viewer { rules = "rules.top" }
    mob:look_at(0, 0, 99)
    sim.step()
    assert.same({ 0, 0, 1 }, { mob:gaze() })
    sim.step()
    assert.same({ 1, 0, 0 }, { mob:gaze() })
  end)

  it("points left or right from the side, even before the mob has turned", function()
    sim.flat { rules = "rules.side" }
    local mob, right, left = sim.dummy(0, 0, 16), sim.dummy(90, 0, 16), sim.dummy(-90, 0, 16)
    assert.same({ right }, mob:nearby(99, { cone = 30 }))
    mob:face(left)
    assert.same({ left }, mob:nearby(99, { cone = 30 }))
  end)

  it("lies along a projectile's flight", function()
    local mob = viewer()
    local shot = mob:world():launch(Dart, 0, 9, 0, 0, -1, 0)
    assert.equal(mob, shot:nearest(20, { cone = 5 }))
    shot:set_velocity(1, 0, 0)
    assert.is_nil(shot:nearest(20, { cone = 90 }))
  end)

  it("needs an angle, and a mob to ask", function()
    local mob = viewer()
    assert.error_matches(function()
      mob:nearest(9, { cone = 361 })
    end, "cone: expected an angle from 0 to 360")
    assert.error_matches(function()
      mob:world():entities { watching = 10 }
    end, "`watching` needs a mob to ask")
  end)
end)

describe("watching", function()
  it("finds those that look at the asker, whichever way it faces", function()
    local mob = viewer()
    local near, far = at_angle(0, 3), at_angle(180, 8)
    far:face(mob)
    assert.same({ far }, mob:nearby(9, { watching = 10 }))
    near:face(0, 0.5, 0)
    assert.same({ near, far }, mob:nearby(9, { watching = 10 }))
    assert.same({ near }, mob:nearby(9, { watching = 10, cone = 90 }))
  end)
end)
