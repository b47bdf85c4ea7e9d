-- mw.actions: builds the trees that C runs.
local schema = require "prelude.schema"
local token = require "prelude.token"

---@class prelude.Action
---@field type string
---@field arguments any[] at most three, of which any may be nil
---@field children prelude.Action[]
---@field size integer nodes in the tree
---@field depth integer

local actions = {}

local MOST_NODES, DEEPEST = 4096, 64

---@type prelude.Check
function actions.check(value, place)
  return token.record(value, "action") or place:expected("an action from mw.actions", value)
end

---@param check prelude.Check
---@return prelude.Check
local function or_function(check)
  return function(value, place)
    return type(value) == "function" and value or check(value, place)
  end
end

---@param check prelude.Check
---@return prelude.Check
local function optional(check)
  return function(value, place)
    if value ~= nil then return check(value, place) end
  end
end

local duration, number = or_function(schema.duration), or_function(schema.quantity)
local children = schema.list(actions.check, MOST_NODES)

---The arguments of each action that has no children, by name.
---@type table<string, [string, prelude.Check][]>
local LEAVES = {
  condition = { { "test", schema.callback } },
  call = { { "function", schema.callback } },
  wait = { { "duration", duration } },
  wait_until = { { "test", schema.callback }, { "timeout", optional(duration) } },
  animate = { { "clip", or_function(schema.name) }, { "loop", optional(schema.boolean) } },
  fade = { { "duration", duration }, { "to", number }, { "from", optional(number) } },
  rotate = { { "duration", duration }, { "degrees", number } },
  blink = { { "duration", duration }, { "times", number } },
}

---@param place prelude.Place
---@param kind string
---@param arguments any[]
---@param parts prelude.Action[]
---@return table
local function make(place, kind, arguments, parts)
  local action = { type = kind, arguments = arguments, children = parts, size = 1, depth = 1 }
  for _, child in ipairs(parts) do
    action.size, action.depth = action.size + child.size, math.max(action.depth, child.depth + 1)
  end
  if action.size > MOST_NODES or action.depth > DEEPEST then
    place:fail("a tree may have at most %d actions, nested %d deep", MOST_NODES, DEEPEST)
  end
  return token.make("action", action)
end

---Each takes the place of its call, and then the user's arguments.
---@type table<string, fun(place: prelude.Place, ...): table>
actions.builders = {}

for kind, parameters in pairs(LEAVES) do
  actions.builders[kind] = function(place, ...)
    local arguments = {}
    for i, parameter in ipairs(parameters) do
      arguments[i] = parameter[2]((select(i, ...)), place:field(parameter[1]))
    end
    return make(place, kind, arguments, {})
  end
end

for _, kind in ipairs { "sequence", "fallback", "parallel", "race" } do
  actions.builders[kind] = function(place, list)
    return make(place, kind, {}, children(list, place))
  end
end

function actions.builders.loop(place, action, times)
  local child = actions.check(action, place:field "action")
  return make(place, "loop", { optional(number)(times, place:field "times") }, { child })
end

function actions.builders.move(place, length, x, y, z)
  local step = type(x) == "function" and x
    or {
      schema.quantity(x, place:field "x"),
      schema.quantity(y, place:field "y"),
      schema.quantity(z, place:field "z"),
    }
  return make(place, "move", { duration(length, place:field "duration"), step }, {})
end

local point = schema.when("{ x, y, z } or a function", function(value)
  return type(value) == "table" and #value == 3
end)
local amount = or_function(schema.number(0, 1e12))
local journey = schema.record { speed = amount, within = amount }

function actions.builders.navigate(place, where, options)
  if type(where) ~= "function" then
    local field = place:field "place"
    where = schema.list(schema.quantity, 3)(point(where, field), field)
  end
  options = journey(options == nil and {} or options, place:field "options")
  return make(place, "navigate", { where, options.speed, options.within }, {})
end

return actions
