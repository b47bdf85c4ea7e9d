-- These check with pcall and error alone, so as not to lean on what they test.
local function fails(assertion, arguments, text)
  local worked, message = pcall(assertion, table.unpack(arguments, 1, arguments.n))
  if worked then error("expected a failure", 2) end
  if not message:find(text, 1, true) then error(("no '%s' in: %s"):format(text, message), 2) end
end

local function boom()
  error "boom"
end

local function quiet() end

local args = table.pack

-- Each has a name, arguments that pass, arguments that fail, and what the failure says.
for _, case in ipairs {
  { "equal", args(1, 1.0), args("a\n", 1), 'expected: "a\\n"\n  actual:   1' },
  { "equals", args(quiet, quiet), args({}, {}), "assert.are.same compares contents" },
  { "same", args({ a = { 1 } }, { a = { 1 } }), args({ a = { 1 } }, { a = {} }), "at .a[1]: " },
  { "near", args(1, 1.5, 0.5), args(1, 0 / 0, 9), "within 9" },
  { "near", args({ 1, 2 }, { 1.1, 2 }, 0.2), args({ 1, 2 }, { 1, 3 }, 0.2), "expected 2, got 3" },
  { "between", args(1, 2, 2), args(1, 2, 2.5), "expected 2.5 to be from 1 to 2" },
  { "true", args(true), args(1), "expected 1 to be true" },
  { "false", args(false), args(nil), "expected nil to be false" },
  { "nil", args(nil), args(false), "expected false to be nil" },
  { "truthy", args(0), args(false), "to be truthy" },
  { "falsy", args(nil), args(0), "to be falsy" },
  { "number", args(1), args "1", 'expected "1" to be a number' },
  { "matches", args("^b%a+", "blaze"), args("^l", "blaze"), 'to match "^l"' },
  { "matches", args(".", "a.b", 1, true), args(".", "ab", 1, true), "to match" },
  { "error", args(boom), args(quiet), "raised: none" },
  { "error", args(boom, "boom"), args(boom, "boo"), 'the error "boo"' },
  { "error_matches", args(boom, "bo+m"), args(boom, "bang"), "boom" },
} do
  local name, passing, failing, text = table.unpack(case)
  it(("assert.is_%s says %q"):format(name, text), function()
    assert["is_" .. name](table.unpack(passing, 1, passing.n))
    assert.is_not[name](table.unpack(failing, 1, failing.n))
    fails(assert.is[name], failing, text)
    fails(assert["is_not_" .. name], passing, "not to")
  end)
end

describe("assert", function()
  it("is Lua's own when it is called", function()
    if select(3, assert(1, 2, 3)) ~= 3 then error "lost its arguments" end
    fails(assert, args(false, "mine"), "mine")
    fails(assert, args(nil), "assertion failed")
  end)

  it("puts the caller's message first", function()
    fails(assert.are.equal, args(1, 2, "the score"), ": the score: expected")
    fails(assert.is_true, args(false, "lit"), ": lit: expected")
    fails(assert.matches, args("a", "b", "the name"), ": the name: expected")
    fails(assert.has_error, args(quiet, "boom", "the fuse"), ": the fuse: expected")
    fails(assert.message("the score").is.True, args(false), ": the score: expected")
  end)

  it("shows enough digits to tell numbers apart", function()
    fails(assert.are.equal, args(0.3, 0.1 + 0.2), "0.30000000000000004")
  end)

  it("compares and shows tables with cycles", function()
    local a, b = { n = 1 }, { n = 1 }
    a.self, b.self = a, b
    assert.are.same(a, b)
    b.n = 2
    fails(assert.are.same, args(a, b), "at .n: expected 1, got 2")
  end)

  it("keeps a long failure short", function()
    local long = {}
    for i = 1, 1000 do
      long[i] = i
    end
    fails(assert.are.same, args({}, long), "and 992 more differences")
  end)

  it("never passes with an argument missing", function()
    for _, chain in ipairs { assert.is, assert.is_not } do
      for _, name in ipairs { "nil", "falsy", "true", "string", "unique", "error" } do
        fails(chain[name], args(), "needs 1 argument, got 0")
      end
      for _, name in ipairs { "equal", "same", "near", "between", "matches", "error_matches" } do
        fails(chain[name], args(boom), "arguments, got 1")
      end
      fails(chain.error_matches, args(boom, nil), "the pattern to be a string")
      fails(chain.called, args(), "must follow assert.spy")
    end
    fails(assert.spy(spy.new()).was_not.called_at_least, args(), "needs 1 argument")
    fails(match.is_not.equal, args(), "needs 1 argument")
    fails(function()
      assert.is_nil()
    end, args(), "needs 1 argument")
    fails(function()
      assert.is_nil(--[[x]])
    end, args(), "needs 1 argument")
  end)

  it("takes a call with no results as nil, under any name", function()
    local check, none = assert.is_nil, function() end
    check(none())
    assert.is["nil"](none())
    assert.is_falsy(none());
    (function()
      return assert.is_nil(none())
    end)()
    fails(function()
      return assert.is_not_nil(none())
    end, args(), "expected nil not to be nil")
    fails(function()
      check()
    end, args(), "needs 1 argument")
  end)

  it("refuses a wrong call, even when it is negated", function()
    fails(assert.is_not.near, args(1, 2, nil), "the tolerance to be a number")
    fails(assert.has_no.errors, args(nil), "to be a function")
    fails(assert.is_not, args(true), "name is missing")
    fails(assert.are.smae, args(1, 1), "did you mean 'same'?")
    fails(assert.is_truthy, args(assert, nil), "not a colon")
    fails(match.is_not.near, args(nil, 1), "the expected value to be a number")
    local called = spy.new()
    called(1)
    fails(assert.spy(called).was_not.called_with, args(match.is_number), "must be called")
  end)
end)
