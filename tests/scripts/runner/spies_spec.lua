-- Spies on what is Mobwright's own. busted_spec.lua covers the rest.
local mw = require "mobwright"
local sim = require "mobwright.test"

local Hop = mw.goal("hop", {
  tick = function(_, mob)
    mob:jump()
  end,
})
local Frog = mw.mob("frog", { size = { 0.5, 0.5 }, goals = { Hop } })

local function says(text, fn)
  assert.error_matches(fn, text, 1, true)
end

describe("a spy", function()
  local world, frog, other

  before_each(function()
    world = sim.flat()
    frog, other = world:spawn(Frog, 0, 0, 0), world:spawn(Frog, 5, 0, 5)
  end)

  it("answers questions about its calls", function()
    local s = spy.new(math.abs)
    assert.same({ false, 0 }, { s:called() })
    s(-2)
    assert.same({ true, true, false }, { s:called(), s:called(1), (s:called(2)) })
    assert.same({ true, false }, { s:called_with { -2 }, s:called_with { 2 } })
    assert.same({ true, false }, { s:returned_with { 2 }, s:returned_with {} })
  end)

  it("watches one entity's method, for one test", { seeds = 2 }, function()
    assert.is_function(frog.jump)
    spy.on(frog, "jump")
    sim.step(3)
    assert.spy(frog.jump).was.called(3)
    assert.spy(frog.jump).was.called_with(frog)
    assert.is_function(other.jump)
    assert.is_true(select(2, frog:position()) > 0)
  end)

  it("changes no hash", function()
    sim.step(50)
    local plain = sim.hash()
    mock(mock(sim.flat()):spawn(Frog, 0, 0, 0))
    world:spawn(Frog, 5, 0, 5)
    sim.step(50)
    assert.are.equal(plain, sim.hash())
  end)

  it("stubs one entity's method", function()
    stub(frog, "jump")
    sim.step(3)
    assert.are.equal(0, (select(2, frog:position())))
    assert.is_true(select(2, other:position()) > 0)
    frog.jump:revert()
    assert.are.equal(other.jump, frog.jump)
  end)

  it("stubs the world for scripts, and not for sim", { seeds = 2 }, function()
    assert.are.equal(0, world:tick())
    mock(world, true)
    world.tick.returns(99)
    sim.step(2)
    sim.dummy(3, 0, 3)
    assert.are.equal(99, frog:world():tick())
    assert.stub(world.spawn).was_not.called()
  end)

  it("leaves errors at the script's line", function()
    spy.on(frog, "set_health")
    for _, slip in ipairs { "set_health", "helth" } do
      local _, message = pcall(function()
        frog[slip](frog, "much")
      end)
      assert.does_not.match("prelude", message)
    end
  end)

  it("stubs a global, a library and the engine's modules", { seeds = 2 }, function()
    assert.is_function(print)
    assert.is_function(math.random)
    assert.is_function(mw.cache)
    stub(_G, "print")
    stub(math, "random", 4)
    stub(mw, "cache", "kept")
    sim.flat {
      tick = function()
        print(math.random(), mw.cache())
      end,
    }
    sim.step(300)
    assert.stub(print).was.called_with(4, "kept")
  end)

  it("says why it cannot be made", function()
    says("goal hop cannot be changed once it is defined; spy on", function()
      spy.on(Hop, "tick")
    end)
    says("did you mean 'jump'", function()
      stub(frog, "jmup")
    end)
    says('expected "ring" to be a function, got nil', function()
      spy.on({}, "ring")
    end)
    says("expected a table, an entity or the world, got nil", function()
      spy.on(nil, "ring")
    end)
    says("make one with spy.new", function()
      assert.spy(frog.jump).was_not.called()
    end)
  end)

  it("lists its calls in a failure", function()
    local ring = spy.new()
    ring(frog, { 1 })
    says("called with (match._, match.is_near(1, 2))\n  call 1: (frog #1, { 1 })", function()
      assert.spy(ring).was.called_with(match._, match.is_near(1, 2))
    end)
    says("be called at least 2 times, but it was called once", function()
      assert.spy(ring).was.called_at_least(2)
    end)
  end)
end)

describe("a stub", function()
  local tally, kept = require "tests.scripts.runner.tally", nil
  local own = setmetatable({}, { __index = tally })

  it("of a module ends with its test", { seeds = 2 }, function()
    assert.are.equal(1, tally.bump())
    assert.is_nil(rawget(own, "bump"))
    stub(own, "bump")
    local first = stub(tally, "bump", 7)
    kept = stub(tally, "bump", 8)
    first:revert()
  end)

  it("that was kept gives way to the original", function()
    assert.are.equal(1, kept())
  end)

  describe("made in a setup", function()
    setup(function()
      stub(tally, "bump", 7)
    end)
    for calls = 1, 2 do
      it("lasts for its group " .. calls, function()
        assert.are.equal(7, tally.bump())
        assert.stub(tally.bump).was.called(calls)
      end)
    end
  end)

  it("ends with that group", function()
    assert.are.equal(1, tally.bump())
  end)

  for i = 1, 2 do
    insulate("within insulate " .. i, function()
      local Twin = mw.mob("twin", { size = { i, i } })
      setup(tally.bump)
      it("has modules and definitions of its own", function()
        assert.are.equal(2, tally.bump())
        assert.are.equal(i, (sim.flat():spawn(Twin, 0, 0, 0):size()))
      end)
    end)
  end

  expose("within expose", function()
    setup(tally.bump)
  end)

  it("sees what was exposed", function()
    assert.are.equal(2, tally.bump())
  end)
end)
