-- mw.scene, and the parameters that a host may override.
local Location = require "prelude.location"
local actions = require "prelude.actions"
local rules = require "prelude.rules"
local schema = require "prelude.schema"

local scenes = {}

local DEFAULT_RULES = "rules.voxel"

local parameter = schema.when("a number, a string or a boolean", function(value)
  return type(value) == "number" or type(value) == "string" or type(value) == "boolean"
end)

---`{ "jump", "space", "pad:a", help = "Jump" }`: a name, and then its bindings.
---@type prelude.Check
local function control(value, location)
  local words = schema.data(schema.table(value, location), location)
  local help = words.help and schema.name(words.help, location:field "help")
  words.help = nil
  words = schema.list(schema.name, 7)(words, location)
  local name = schema.name(table.remove(words, 1), location:field(1))
  return { name = name, help = help or name, bindings = words }
end

local check = schema.record({
  title = schema.name,
  rules = schema.when("a rules table or its module's name", function(value)
    return type(value) == "table" or type(value) == "string"
  end),
  tick_rate = schema.quantity,
  cell_size = schema.quantity,
  camera = schema.one_of { "isometric", "lane", "side", "top" },
  background = schema.name,
  controls = schema.list(control, 32),
  params = schema.map(parameter, 256),
  setup = schema.callback,
  run = schema.callback,
  tick = schema.callback,
  on_hurt = schema.callback,
  on_death = schema.callback,
}, { rules = DEFAULT_RULES, camera = "isometric", controls = {}, params = {} })

---@param program prelude.Program
---@param location prelude.Location
---@param definition table
---@return table
function scenes.define(program, location, definition)
  local scene = check(definition, location)
  scene.task = scene.run and actions.check(scene.run, location)
  local base = type(scene.rules) == "string" and program:require(scene.rules) or scene.rules
  local rules_location = location:field "rules"
  scene.rules = rules.check(schema.data(base, rules_location), rules_location)
  local clock = { tick_rate = scene.tick_rate, cell_size = scene.cell_size }
  if next(clock) then scene.rules = rules.check(rules.define(location, base, clock), location) end
  return scene
end

---@param text string
---@param default any
---@return any value nil if the text does not fit
---@return string wanted
local function parse(text, default)
  if type(default) == "string" then return text, "text" end
  if type(default) == "boolean" then
    return ({ ["true"] = true, ["false"] = false })[text], "true or false"
  end
  local number = tonumber(text)
  return number and math.abs(number) < math.huge and number or nil, "a number"
end

---The scene's parameters with the host's overrides, and what is wrong with the first bad override.
---@param scene table
---@param overrides { name: string, value: string }[]
---@return table<string, any>
---@return string? fault
function scenes.params(scene, overrides)
  local params, fault = {}, nil
  for _, param in ipairs(scene.params) do
    params[param.name] = param.value
  end
  for _, override in ipairs(overrides) do
    local name = override.name
    local value, wanted = parse(override.value, params[name])
    if params[name] == nil then
      local advice = Location.advice(name, schema.names(params))
      fault = fault or ("the scene has no parameter '%s'%s"):format(name, advice)
    elseif value == nil then
      fault = fault
        or ("parameter '%s': expected %s, got '%s'"):format(name, wanted, override.value)
    else
      params[name] = value
    end
  end
  return params, fault
end

return scenes
