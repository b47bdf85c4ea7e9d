-- mw.actions: builds the trees that C runs.
local native = require "prelude.native"
local schema = require "prelude.schema"
local token = require "prelude.token"

---@class prelude.Action
---@field kind integer its position in `native.action_kinds`
---@field arguments any[] at most four, of which any may be nil
---@field children prelude.Action[]
---@field weights number[]? one for each child of a `random`
---@field size integer nodes in the tree
---@field depth integer

local actions = {}

local MOST_NODES, DEEPEST = 4096, 64

---The kind that a bare function is. It has no builder.
local TASK
for number, kind in ipairs(native.action_kinds) do
  if kind.name == "task" then TASK = number end
end

---@type prelude.Check
function actions.check(value, location)
  if type(value) == "function" and debug.getinfo(value, "S").what == "Lua" then
    return { kind = TASK, arguments = { value }, children = {}, size = 1, depth = 1 }
  end
  return token.record(value, "action")
    or location:expected("an action from mw.actions, or a function of yours", value)
end

---@param check prelude.Check
---@return prelude.Check
local function or_function(check)
  return function(value, location)
    return type(value) == "function" and value or check(value, location)
  end
end

local children = schema.list(actions.check, MOST_NODES)
local triple = schema.when("{ x, y, z } or a function", function(value)
  return type(value) == "table" and #value == 3
end)
local frame_number = schema.number(1, 1e6, true)
local quantities = schema.list(schema.quantity, 3)

---By the type of a parameter.
---@type table<string, prelude.Check>
local CHECKS = {
  callback = schema.callback,
  boolean = schema.boolean,
  number = or_function(schema.quantity),
  amount = or_function(schema.number(0, 1e12)),
  duration = or_function(schema.duration),
  name = or_function(schema.name),
  cue = or_function(function(value, location)
    return (type(value) == "string" and schema.name or frame_number)(value, location)
  end),
  place = or_function(function(value, location)
    if type(value) == "table" and value.x then value = { value.x, value.y, value.z } end
    return quantities(triple(value, location), location)
  end),
}

---@param location prelude.Location
---@param x any
---@param take fun(): any gives y, and then z
---@return function|number[]
local function read_vector(location, x, take)
  return type(x) == "function" and x
    or {
      schema.quantity(x, location:field "x"),
      schema.quantity(take(), location:field "y"),
      schema.quantity(take(), location:field "z"),
    }
end

---Checks the user's arguments, which give the parameters in order. Options come last, in one table.
---@param parameters prelude.Parameter[]
---@param check_options prelude.Check
---@param location prelude.Location
---@param take fun(): any gives the next of them
---@return any[]
local function read_arguments(parameters, check_options, location, take)
  local arguments, options = {}, nil
  for i, parameter in ipairs(parameters) do
    local value
    if not options then value = take() end
    if parameter.presence == "in options" then
      options = options or check_options(value == nil and {} or value, location:field "options")
      arguments[i] = options[parameter.name]
    elseif parameter.type == "vector" or parameter.type == "place" and type(value) == "number" then
      arguments[i] = read_vector(location, value, take)
    elseif value ~= nil or parameter.presence == "required" then
      arguments[i] = CHECKS[parameter.type](value, location:field(parameter.name))
    end
  end
  return arguments
end

local weight_list = schema.list(schema.number(0, 1e12), MOST_NODES)

---@param location prelude.Location
---@param count integer of the children
---@param given any
---@return number[]
local function read_weights(location, count, given)
  if count == 0 then location:fail "there is nothing to choose from" end
  location = location:field "weights"
  local weights, total = given == nil and {} or weight_list(given, location), 0
  if given ~= nil and #weights ~= count then
    location:fail("expected %d weights, one for each action, got %d", count, #weights)
  end
  for i = 1, count do
    weights[i] = weights[i] or 1
    total = total + weights[i]
  end
  if total == 0 then location:fail "at least one weight must be above 0" end
  return weights
end

---@param location prelude.Location
---@param kind integer
---@param parts prelude.Action[]
---@param arguments any[]
---@param weights number[]?
---@return table
local function make(location, kind, parts, arguments, weights)
  local action =
    { kind = kind, arguments = arguments, children = parts, weights = weights, size = 1, depth = 1 }
  for _, child in ipairs(parts) do
    action.size, action.depth = action.size + child.size, math.max(action.depth, child.depth + 1)
  end
  if action.size > MOST_NODES or action.depth > DEEPEST then
    location:fail("a tree may have at most %d actions, nested %d deep", MOST_NODES, DEEPEST)
  end
  return token.make("action", action)
end

---Each takes the location of its call, and then the user's arguments.
---@type table<string, fun(location: prelude.Location, ...): table>
actions.builders = {}

for number, kind in ipairs(native.action_kinds) do
  local options = {}
  for _, parameter in ipairs(kind.parameters) do
    if parameter.presence == "in options" then options[parameter.name] = CHECKS[parameter.type] end
  end
  local check_options = schema.record(options)

  actions.builders[kind.name] = function(location, ...)
    local given, taken, parts, weights = table.pack(...), 0, {}, nil
    local function take()
      taken = taken + 1
      return given[taken]
    end
    if kind.children == "list" or kind.children == "weighted" then
      parts = children(take(), location)
    elseif kind.children == "one" then
      parts[1] = actions.check(take(), location:field "action")
    end
    local arguments = read_arguments(kind.parameters, check_options, location, take)
    if kind.children == "one, last" then
      parts[1] = actions.check(take(), location:field "action")
    elseif kind.children == "weighted" then
      weights = read_weights(location, #parts, take())
    end
    if given[taken + 1] ~= nil then
      local advice = token.record(given[taken + 1], "action") and "; put actions in a sequence"
      location:fail("it has no use for argument #%d%s", taken + 1, advice or "")
    end
    return make(location, number, parts, arguments, weights)
  end
end
actions.builders.task = nil

return actions
