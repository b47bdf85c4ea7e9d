-- Reads a spec: `describe`, `it` and the rest build a tree of groups and tests.
local native = require "prelude.native"
local schema = require "prelude.schema"
local token = require "prelude.token"

---A group, or a test.
---@class testing.Node
---@field name string in full
---@field line integer
---@field parent testing.Node?
---@field seeds integer|integer[] a count, or a list
---@field body function? nil for a test that is pending
---@field children testing.Node[]? a group's, which its body declares when the group's turn comes
---@field hooks table<string, function[]>? a group's, by the name that declared them
---@field is_insulated boolean? whether what the group does to modules is undone after it
---@field replacements testing.Replacement[]? made by a group's body and its setups
---@field has_begun boolean? whether a group's `lazy_setup` has had its turn
---@field broken testing.Failure? the failure of a group's setup, which its tests share

---What the test that is running has asked of the runner.
---@class testing.Attempt
---@field finally function[]
---@field pending string? its reason

---@class testing.Spec
---@field program prelude.Program
---@field root testing.Node
---@field open testing.Node? the group whose body is running
---@field attempt testing.Attempt?
local Spec = {}
Spec.__index = Spec

local HOOKS = { "setup", "teardown", "lazy_setup", "lazy_teardown", "before_each", "after_each" }

local SYNONYMS = {
  context = "describe",
  expose = "describe",
  spec = "it",
  test = "it",
  strict_setup = "setup",
  strict_teardown = "teardown",
}

local check_seeds = schema.list(function(seed, location)
  return math.type(seed) == "integer" and seed or location:expected("a whole number", seed)
end, 1000000)

local check_options = schema.record {
  seeds = function(value, location)
    if type(value) ~= "table" then
      return math.tointeger(schema.number(1, 1e9, true)(value, location))
    end
    if next(value) == nil then location:expected("at least one seed", 0) end
    return check_seeds(value, location)
  end,
}

---@param node testing.Node
---@return testing.Node
local function make_group(node)
  node.children, node.hooks, node.replacements = {}, {}, {}
  for _, name in ipairs(HOOKS) do
    node.hooks[name] = {}
  end
  return node
end

---@param program prelude.Program
---@return testing.Spec
function Spec.new(program)
  local root = make_group { name = "", line = 0, seeds = 1 }
  return setmetatable({ program = program, root = root }, Spec)
end

---@param location prelude.Location
---@return testing.Node
function Spec:open_group(location)
  return self.open or location:fail "call this at the top level or in a describe, not inside a test"
end

---Adds a node to the open group.
---@param location prelude.Location
---@param name any
---@param options any may be left out
---@param body any
---@return testing.Node
---@return any body
function Spec:declare(location, name, options, body)
  local parent = self:open_group(location)
  if type(name) == "function" then
    name, options = location.subject, name
  end
  if type(name) ~= "string" or name == "" then location:expected("a name", name) end
  if body == nil and type(options) ~= "table" then
    options, body = nil, options
  end
  local node = {
    name = parent.name == "" and name or parent.name .. " " .. name,
    line = location.line,
    parent = parent,
    seeds = options and check_options(options, location).seeds or parent.seeds,
  }
  table.insert(parent.children, node)
  return node, body
end

---Each is called with the spec, the location of the call, and then the spec's own arguments.
---@type table<string, fun(spec: testing.Spec, location: prelude.Location, ...: any)>
local WORDS = {}

function WORDS.describe(spec, location, ...)
  local group, body = spec:declare(location, ...)
  make_group(group).body = schema.callback(body, location)
  group.is_insulated = location.subject == "insulate"
end
WORDS.insulate = WORDS.describe

function WORDS.it(spec, location, ...)
  local test, body = spec:declare(location, ...)
  test.body = body ~= nil and schema.callback(body, location) or nil
end

function WORDS.pending(spec, location, name, ...)
  if spec.attempt then
    spec.attempt.pending = name and tostring(name) or ""
    error("the test is pending", 0)
  end
  spec:declare(location, name, ...)
end

function WORDS.finally(spec, location, fn)
  local attempt = spec.attempt or location:fail "call this inside a test"
  table.insert(attempt.finally, 1, schema.callback(fn, location))
end

for _, name in ipairs(HOOKS) do
  WORDS[name] = function(spec, location, first, second)
    local fn = type(first) == "string" and second or first -- A hook may have a label.
    table.insert(spec:open_group(location).hooks[name], schema.callback(fn, location))
  end
end
for synonym, name in pairs(SYNONYMS) do
  WORDS[synonym] = WORDS[name]
end

---Runs the spec's file, with the scripts' globals and its own.
---@param text string
---@param file string
---@param globals table<string, any> luassert's, to which the words above are added
function Spec:read(text, file, globals)
  local shared = debug.getmetatable(self.program.environment)
  setmetatable(globals, { __index = shared.__index })
  for name, word in pairs(WORDS) do
    globals[name] = native.wrap(function(...)
      word(self, self.program:here(name), ...)
    end)
  end
  local meta = { __index = globals, __newindex = shared.__newindex, __metatable = token.SEAL }
  self.program:run(file, text, file, setmetatable({}, meta))
end

return Spec
