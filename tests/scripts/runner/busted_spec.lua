-- This file uses nothing of Mobwright's, and passes under busted as well.
local match = require "luassert.match"

local _ = match._

local function refuses(fn)
  if pcall(fn) then error("expected a failure", 2) end
end

local function raising(value)
  return function()
    error(value)
  end
end

describe("hooks", function()
  local order = {}
  local function note(word)
    return function()
      order[#order + 1] = word
    end
  end

  context("run", function()
    lazy_teardown(note "lazy_teardown")
    teardown(note "teardown")
    lazy_setup(note "lazy_setup")
    setup(note "setup")
    before_each(note "before")
    after_each(note "after")
    describe("within", function()
      note "body"()
      strict_setup(note "strict_setup")
      strict_teardown(note "strict_teardown")
      before_each(note "inner_before")
      after_each(note "inner_after")
      test("once", function()
        finally(note "finally")
        note "test"()
      end)
    end)
    describe("with no tests", function()
      lazy_setup(note "never")
      lazy_teardown(note "never")
      setup(note "anyway")
    end)
    spec("twice", note "spec")
  end)

  it("keep their order", function()
    assert.are.equal(
      "setup body strict_setup lazy_setup before inner_before test finally inner_after after "
        .. "strict_teardown anyway before spec after lazy_teardown teardown",
      table.concat(order, " ")
    )
  end)
end)

describe("a spy", function()
  it("counts its calls", function()
    local ring = spy.new(function() end)
    assert.spy(ring).was_not_called()
    assert.spy(ring).was.called(0)
    ring()
    ring()
    assert.spy(ring).was.called()
    assert.spy(ring).was_called(2)
    assert.spy(ring).was_not.called(1)
    assert.spy(ring).was.called_at_least(2)
    assert.spy(ring).was.called_at_most(2)
    assert.spy(ring).was.called_more_than(1)
    assert.spy(ring).was.called_less_than(3)
    for name, count in pairs { at_least = 3, at_most = 1, more_than = 2, less_than = 2 } do
      assert.spy(ring).was_not["called_" .. name](count)
    end
    ring:clear()
    refuses(function()
      assert.spy(ring).was.called()
    end)
  end)

  it("records arguments as they were, and results", function()
    local list = { 1 }
    local grow = spy(function(items)
      items[2] = 2
      return #items, nil
    end)
    assert.are.equal(2, grow(list, nil))
    assert.spy(grow).was.called_with({ 1 }, nil)
    assert.spy(grow).was_not.called_with { 1 }
    assert.spy(grow).was_not.called_with(list, nil)
    assert.spy(grow).was.called_with(match.is_ref(list), _)
    assert.spy(grow).was_not.called_with(match.is_ref { 1 }, _)
    assert.spy(grow).was.returned_with(2, nil)
    assert.spy(grow).was_not.returned_with(3, nil)
    assert.are.equal(list, grow.calls[1].refs[1])
    assert.are.same({ 1 }, grow.calls[1].vals[1])
    assert.are.equal(2, grow.returnvals[1].vals[1])
  end)

  it("stands in for a method until it is reverted", function()
    local bell = { pitch = 3 }
    function bell:ring(times)
      return self.pitch * times
    end
    local ring = bell.ring
    spy.on(bell, "ring")
    assert.are.equal(6, bell:ring(2))
    assert.spy(bell.ring).was.called_with(bell, 2)
    assert.are.equal(ring, bell.ring:revert())
    assert.are.equal(ring, bell.ring)
  end)

  it("goes with its snapshot", function()
    local bell, snapshot = { ring = print }, assert:snapshot()
    spy.on(bell, "ring")
    snapshot:revert()
    assert.are.equal(print, bell.ring)
  end)
end)

describe("a stub", function()
  it("gives what it is told to", function()
    local dice = { roll = error }
    stub(dice, "roll")
    assert.are.equal(0, select("#", dice.roll()))
    dice.roll.returns(1, 2)
    dice.roll.on_call_with(20, match.is_string()).returns(20)
    dice.roll.on_call_with(-6).invokes(math.abs)
    assert.are.same({ 1, 2 }, { dice.roll(20) })
    assert.are.equal(20, dice.roll(20, "lucky"))
    assert.are.equal(6, dice.roll(-6))
    dice.roll.by_default.invokes(tostring)
    assert.are.equal("5", dice.roll(5))
    assert.stub(dice.roll).was.called(5)
    dice.roll:revert()
    assert.are.equal(error, dice.roll)
  end)

  it("takes results or a function when it is made, and may fill a gap", function()
    local dice = {}
    assert.are.same({ 4, 5 }, { stub(dice, "a", 4, 5)() })
    assert.are.equal("7", stub.new(dice, "b", tostring)(7))
    assert.is_nil((stub()(1)))
    dice.a:revert()
    assert.is_nil(dice.a)
    refuses(function()
      stub({ sides = 6 }, "sides")
    end)
  end)
end)

describe("a mock", function()
  it("spies on every function, or stubs it", function()
    local kit = mock { size = 1, inner = { abs = math.abs } }
    assert.are.equal(2, kit.inner.abs(-2))
    assert.spy(kit.inner.abs).was.called_with(-2)
    mock.clear(kit)
    assert.spy(kit.inner.abs).was_not.called()
    assert.are.same({ size = 1, inner = { abs = math.abs } }, mock.revert(kit))
    assert.is_nil(mock(kit, true).inner.abs(-2))
  end)
end)

describe("a matcher", function()
  local text, large = match.is_string(), match.is_near(100, 10)
  for i, case in ipairs {
    { text, "a", 1 },
    { match.is_not_nil(), false, nil },
    { match.is.no.number(), "1", 1 },
    { match.is_truthy(), 0, false },
    { match.is_false(), false, nil },
    { match.is_function(), print, {} },
    { match.is_equal(2), 2.0, 3 },
    { match.is_same { { 1 } }, { { 1 } }, { { 2 } } },
    { large, 91, 89 },
    { match.has_match "^b", "blaze", "zombie" },
    { match.matches(".", 1, true), "a.b", "ab" },
    { match.is_unique(true), { { 1 }, { 2 } }, { { 1 }, { 1 } } },
    { match.is_any_of(text, large), 100, 1 },
    { match.is_all_of(match.is_number(), large), 100, 1 },
    { match.is_none_of(text, large), 1, "a" },
  } do
    it("tells values apart " .. i, function()
      local fitting, other = spy.new(), spy.new()
      fitting(case[2])
      other(case[3])
      assert.spy(fitting).was.called_with(case[1])
      assert.spy(other).was_not.called_with(case[1])
    end)
  end
end)

describe("assert", function()
  it("sees an error less its file and line, and returns it", function()
    assert.error_matches(raising "no mana", "^no mana$")
    assert.error_matches(raising "low (5%)", "(5%)", 1, true)
    assert.does_not.error_match(raising "no mana", "%d")
    assert.are.equal("7", assert.matches_error(raising "lost 7", "(%d)"))
    assert.are.equal("no mana", assert.has_error(raising "no mana"))
    assert.has.errors(raising { code = 1 }, { code = 1 })
    assert.has_error(raising(404), 404)
    local function tell()
      return "told"
    end
    assert.has_error(raising(setmetatable({}, { __tostring = tell })), "told")
    assert.has_no.errors(spy.new())
  end)

  it("returns captures, and matches numbers", function()
    assert.are.same({ "a", "1" }, { assert.matches("(%a)(%d)", "a1") })
    assert.matches("^12$", 12)
    assert.is_not.matches("a", "ab", "a message", 2)
  end)

  it("finds repeats and holes", function()
    assert.is.unique { 1, 2, {}, {} }
    assert.is_not.unique({ {}, {} }, true)
    assert.are_not.unique { a = 1, b = 1 }
    assert.array({ 1, 2 }).has.no.holes()
    assert.are.equal(3, assert.array({ 1, 2 }).has.holes(3))
  end)

  it("honours __eq within tables", function()
    local meta = { __eq = stub().returns(true) }
    local a, b = setmetatable({ 1 }, meta), setmetatable({ 2 }, meta)
    assert.are.same({ a }, { b })
    assert.are_not.same(a, b)
  end)

  it("joins any words with dots", function()
    local s = spy.new(function() end)
    s "a"
    assert.error.matches(raising "too far", "^too")
    assert.is.a.string "a"
    assert.spy(s).was.called.at_least(1)
    assert.spy(s).was.called.with(match.is.a.string())
    refuses(function()
      assert.spy(s).was.called.more_than(1)
    end)
  end)

  it("counts results", function()
    assert.returned_arguments(2, nil, nil)
    assert.is_not.returned_arguments(1)
  end)

  it("takes a call that returns nothing as nil", function()
    assert.is_nil(table.unpack {})
  end)

  it("can be extended", function()
    require("say"):set("even.positive", "wanted %s to be even")
    require("say"):set("even.negative", "wanted %s to be odd")
    assert:register("assertion", "even", function(_, arguments)
      return arguments[1] % 2 == 0
    end, "even.positive", "even.negative")
    assert:register("matcher", "above", function(_, arguments)
      return function(value)
        return value > arguments[1]
      end
    end)
    assert.is_even(2)
    local failure = select(2, pcall(assert.is_not_even, 2))
    assert.matches("2 to be odd", tostring(failure))
    assert.is_true(match.is_above(1)(2))
    assert.is_true(match.is_not_above(2)(2))
  end)
end)
