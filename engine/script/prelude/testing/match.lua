-- A spec's `match`: matchers, which stand for arguments in `called_with` and `on_call_with`.
local native = require "prelude.native"
local values = require "prelude.testing.values"
local words = require "prelude.testing.words"

local match = {}

---A kind of matcher. `make` takes the spec's arguments, and gives the test of one value.
---@class testing.MatcherKind
---@field least integer how many arguments it needs
---@field make fun(...: any): fun(value: any): any

---The arguments or the results of one call, under luassert's names.
---@class testing.Call
---@field refs table as `table.pack` gives them
---@field vals table the same, with each table copied as it was at the time

---@type table<string, testing.MatcherKind>
local KINDS = {}

---@param text string how messages show it
---@param test fun(value: any): any
---@param by_reference boolean? whether it is given the argument itself, and not a copy
---@return table
local function new_matcher(text, test, by_reference)
  return setmetatable({ by_reference = by_reference }, {
    __metatable = "matcher",
    __call = function(_, value)
      return test(value) and true or false
    end,
    __tostring = function()
      return text
    end,
  })
end

---@param value any
---@return boolean
local function is_matcher(value)
  return getmetatable(value) == "matcher"
end

for name, predicate in pairs(values.PREDICATES) do
  KINDS[name] = {
    least = 0,
    make = function()
      return predicate.test
    end,
  }
end

---Adds a kind whose test is given the value, and then the matcher's own arguments.
---@param name string
---@param least integer
---@param test fun(value: any, ...: any): any
---@param check fun(...: any)? of those arguments
local function define(name, least, test, check)
  KINDS[name] = {
    least = least,
    make = function(...)
      local arguments = table.pack(...)
      if check then check(...) end
      return function(value)
        return test(value, table.unpack(arguments, 1, arguments.n))
      end
    end,
  }
end

define("ref", 1, rawequal)

define("equal", 1, function(value, expected)
  return value == expected
end)

define("same", 1, function(value, expected)
  return #values.differences(expected, value) == 0
end)

define("near", 2, function(value, expected, tolerance)
  return #values.differences(expected, value, tolerance) == 0
end, function(expected, tolerance)
  if type(expected) ~= "table" then words.need(expected, "number", "the expected value") end
  words.need(tolerance, "number", "the tolerance")
end)

define("matches", 1, function(value, pattern, init, plain)
  local text = values.text_of(value)
  return text and text:find(pattern, init, plain)
end, function(pattern, init)
  words.need(pattern, "string", "the pattern")
  words.need(init or 1, "number", "the position to start at")
end)

define("unique", 0, function(value, deep)
  return type(value) == "table" and not values.repeated(value, deep)
end)

---Adds a kind that joins matchers, by how many of them a value fits.
---@param name string
---@param is_enough fun(fitting: integer, count: integer): boolean
local function define_join(name, is_enough)
  define(name, 1, function(value, ...)
    local fitting = 0
    for _, matcher in ipairs { ... } do
      fitting = fitting + (matcher(value) and 1 or 0)
    end
    return is_enough(fitting, select("#", ...))
  end, function(...)
    for i = 1, select("#", ...) do
      local part = select(i, ...)
      if not is_matcher(part) then
        words.fail(("'%s' joins matchers, got %s"):format(name, values.show(part)))
      end
    end
  end)
end

define_join("all_of", function(fitting, count)
  return fitting == count
end)
define_join("any_of", function(fitting)
  return fitting > 0
end)
define_join("none_of", function(fitting)
  return fitting == 0
end)

KINDS.equals, KINDS.match = KINDS.equal, KINDS.matches

---Whether a call had just these values, of which any may be a matcher.
---@param call testing.Call
---@param wanted table as `table.pack` gives them
---@return boolean
function match.fits(call, wanted)
  if call.vals.n ~= wanted.n then return false end
  for i = 1, wanted.n do
    local want, got = wanted[i], call.vals[i]
    if getmetatable(want) == "chain" then
      words.fail "a matcher must be called, as in match.is_string()"
    elseif is_matcher(want) then
      if not want(want.by_reference and call.refs[i] or got) then return false end
    elseif want ~= got and #values.differences(want, got) > 0 then
      return false
    end
  end
  return true
end

---@param kinds table<string, testing.MatcherKind>
---@param said string the words so far
---@return table
local function chain(kinds, said)
  local function follow(_, key)
    return chain(kinds, words.join(said, key))
  end
  local function make(_, ...)
    local negated, name = words.read(said, kinds, "matcher")
    if not name then
      return words.fail "a matcher's name is missing, as in match.is_not.equal(a)"
    end
    words.need_count(name, kinds[name].least, select("#", ...))
    local test = kinds[name].make(...)
    local text = ("match.is_%s%s"):format(negated and "not_" or "", name)
    return new_matcher(text .. values.show_list(table.pack(...)), function(value)
      return not test(value) == negated
    end, name == "ref")
  end
  return setmetatable({}, { __index = follow, __call = native.wrap(make), __metatable = "chain" })
end

---Makes one spec's `match`.
---@return table match
---@return table<string, testing.MatcherKind> kinds which the spec may add to
function match.new()
  local kinds = {}
  for name, kind in pairs(KINDS) do
    kinds[name] = kind
  end
  local root = chain(kinds, "")
  root.is_matcher = is_matcher
  root._ = new_matcher("match._", function()
    return true
  end)
  return root, kinds
end

return match
