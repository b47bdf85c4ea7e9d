-- What a test puts on its stage: a flat world, a scene, dummies and forced targets.
local native = require "prelude.native"
local scenes = require "prelude.scenes"
local schema = require "prelude.schema"
local token = require "prelude.token"

local props = {}

local FORCED_TARGET = "forced_target"

local check_floor = schema.record({
  radius = schema.number(0, 4096, true),
  block = function(value, location)
    return value and schema.name(value, location)
  end,
}, { radius = 32 })

local check_dummy = schema.record({
  team = schema.name,
  health = schema.number(1, 1e9),
  size = schema.list(schema.quantity, 2),
  pinned = schema.boolean,
}, { team = "players", health = 1000, pinned = true })

---Defines something as if at the top level of a module, where alone that is allowed.
---@param program prelude.Program
---@param sort "goal"|"mob"
---@param name string
---@param definition table
---@return table
local function define(program, sort, name, definition)
  table.insert(program.loading, { name = "mobwright.test", defined = {}, listings = 0 })
  return native.call_and_finally(
    function()
      return program.modules.mobwright[sort](name, definition)
    end,
    nil,
    function()
      table.remove(program.loading)
    end
  )
end

---The first of the usual floors that some rules have, or else their first plain solid block.
---@param rules table
---@return string?
local function usual_floor(rules)
  local plain = {}
  for _, block in ipairs(rules.blocks) do
    local type = block.value
    if not (type.fluid or type.height or type.boxes or type.ramp or type.damage) then
      plain[block.name], plain[1] = block.name, plain[1] or block.name
    end
  end
  return plain.stone or plain.ground or plain[1]
end

---@param stage testing.Stage
---@param location prelude.Location
---@param options table?
---@return mw.World
function props.flat(stage, location, options)
  local floor, definition, is_empty = {}, {}, true
  for key, value in next, schema.table(options or {}, location) do
    if key == "radius" or key == "block" then
      floor[key] = value
    else
      definition[key] = value
      is_empty = is_empty and key == "rules" and type(value) == "string"
    end
  end
  floor = check_floor(floor, location)
  local base = is_empty and stage:empty_scene(definition.rules, location)
    or scenes.define(stage.program, location, definition)
  if floor.block == nil then floor.block = usual_floor(base.rules) end
  local scene = setmetatable({}, { __index = base })
  function scene.setup(world, params)
    local radius = floor.radius
    if floor.block then world:fill(-radius, -1, -radius, radius, -1, radius, floor.block) end
    if base.setup then base.setup(world, params) end
  end
  return stage:start(scene, (scenes.params(base, {})), true)
end

---@param stage testing.Stage
---@param location prelude.Location
---@param source any a scene, its name or its module's
---@param given table?
---@return mw.World
function props.scene(stage, location, source, given)
  local value = source
  if type(source) == "string" then
    value = stage.program:require(source:find "%." and source or "scenes." .. source)
  end
  local scene = token.record(value, "scene") or location:expected("a scene, or its name", source)
  local defaults, fields = scenes.params(scene, {}), {}
  for name, default in pairs(defaults) do
    fields[name] = schema.when("a " .. type(default), function(param)
      return type(param) == type(default)
    end)
  end
  return stage:start(scene, schema.record(fields, defaults)(given or {}, location), false)
end

---@param stage testing.Stage
---@param size number[]
---@param pinned boolean
---@return table
local function dummy_kind(stage, size, pinned)
  local shape = ("%s %s %s"):format(size[1], size[2], pinned)
  if not stage.dummies[shape] then
    local name, number = "dummy", 1
    while stage.program.kinds[name] do
      number = number + 1
      name = "dummy" .. number
    end
    local key = name .. " " .. shape
    local kind = stage.known_dummies[key]
      or define(stage.program, "mob", name, { size = size, lock = pinned and { "x", "z" } or nil })
    stage.dummies[shape], stage.known_dummies[key] = kind, kind
    stage.program.kinds[name] = token.record(kind, "mob")
  end
  return stage.dummies[shape]
end

---@param stage testing.Stage
---@param location prelude.Location
---@param x number|mw.Place
---@param y number|table?
---@param z number?
---@param options table?
---@return mw.Entity
function props.dummy(stage, location, x, y, z, options)
  local world, place = native.world, x
  if type(x) == "table" or type(x) == "userdata" then
    options = y --[[@as table?]]
  else
    place = schema.list(schema.quantity, 3)({ x or false, y or false, z or false }, location)
  end
  options = check_dummy(options or {}, location)
  local size = options.size or { 0.6 * world:cell_size(), 1.8 * world:cell_size() }
  local dummy = world:spawn(dummy_kind(stage, size, options.pinned), place --[[@as mw.Place]])
  dummy:set_team(options.team)
  dummy:set_attribute("max_health", options.health)
  dummy:set_health(options.health)
  return dummy
end

---@param self mw.Self
---@param mob mw.Entity
local function hold_target(self, mob)
  if self.victim:alive() then mob:set_target(self.victim) end
end

---The goal behind sim.force_target. It takes the target flag, and yields it to nothing.
---@param program prelude.Program
---@return table
function props.define_forced_target(program)
  return define(program, "goal", FORCED_TARGET, {
    flags = { "target" },
    priority = -1e12,
    interruptible = false,
    options = { victim = false },
    can_start = function(self)
      return self.victim:alive()
    end,
    start = hold_target,
    tick = hold_target,
  })
end

return props
