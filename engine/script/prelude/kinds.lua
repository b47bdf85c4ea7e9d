-- mw.mob and mw.projectile.
local actions = require "prelude.actions"
local schema = require "prelude.schema"
local token = require "prelude.token"

---The checked definition, with these added.
---@class prelude.Kind
---@field name string
---@field sort "mob"|"projectile"
---@field module string?
---@field location prelude.Location
---@field linked table? the rules that it was last checked against
---@field lengths table<string, number>? a projectile's, in those rules' units
---@field [string] any

local kinds = {}

local LARGEST_BODY_CELLS, MOST_GOALS = 64, 64

kinds.DAMAGE_TYPES = { "burning", "explosion", "fall", "generic", "melee", "projectile", "void" }

local length = schema.number(0.001, 1e6)
local amount = schema.number(0, 1e12)

local is_cost = schema.when("a number from 0 to 1000, or false", function(value)
  return value == false or type(value) == "number" and value >= 0 and value <= 1000
end)

---What a block costs a path. C reads a closed one as infinite.
---@type prelude.Check
function kinds.cost(value, location)
  return is_cost(value, location) or math.huge
end

kinds.axes = schema.list(schema.one_of { "x", "y", "z" }, 3)

---@type prelude.Check
local function check_size(value, location)
  local size = type(value) == "table" and schema.list(length, 2)(value, location) or {}
  if #size ~= 2 then location:expected("{ width, height }", value) end
  return size
end

---@param program prelude.Program
---@return prelude.Check
local function goal_list(program)
  local check = schema.list(function(value, location)
    return program:resolve_listing(value, location)
  end, MOST_GOALS)
  return function(value, location)
    local listings, seen = check(value, location), {}
    for _, listing in ipairs(listings) do
      local id = listing.settings.id
      if seen[id] then
        location:fail("goal '%s' is listed twice; give one of them another id", id)
      end
      seen[id] = true
    end
    return listings
  end
end

---@param program prelude.Program
---@return prelude.Check
function kinds.mob_check(program)
  return schema.record({
    size = check_size,
    eye_height = amount,
    team = schema.name,
    sprite = schema.name,
    attributes = schema.map(schema.quantity, 32),
    goals = goal_list(program),
    actions = schema.map(actions.check, 256),
    clips = schema.map(schema.duration, 256),
    immune = schema.list(schema.name, 64),
    hurt_by = schema.map(amount, 255),
    costs = schema.map(kinds.cost, 256),
    lock = kinds.axes,
    pushable = schema.boolean,
    pushes = schema.boolean,
    solid = schema.boolean,
    hovers = schema.boolean,
    flies = schema.boolean,
    swims = schema.boolean,
    climbs = schema.boolean,
    opens_doors = schema.boolean,
    shuts_doors = schema.boolean,
    on_spawn = schema.callback,
    on_tick = schema.callback,
    on_idle = schema.callback,
    on_action_end = schema.callback,
    on_turn = schema.callback,
    on_signal = schema.callback,
    on_noise = schema.callback,
    before_hurt = schema.callback,
    on_hurt = schema.callback,
    on_hit = schema.callback,
    on_death = schema.callback,
  }, {
    attributes = {},
    goals = {},
    actions = {},
    clips = {},
    immune = {},
    hurt_by = {},
    costs = {},
    lock = {},
  }, { size = true })
end

---A name, or a list of them. The result is a list.
---@param most integer
---@return prelude.Check
local function names(most)
  local check = schema.list(schema.name, most)
  return function(value, location)
    return type(value) == "table" and check(value, location) or { schema.name(value, location) }
  end
end

---The same, but a definition stands for its name.
---@type prelude.Check
local function kind_names(value, location)
  local function name_of(kind, place)
    local record = token.record(kind, "mob")
    return record and record.name or schema.name(kind, place)
  end
  local is_list = type(value) == "table" and not token.record(value, "mob")
  return is_list and schema.list(name_of, 16)(value, location) or { name_of(value, location) }
end

local check_filter = schema.record {
  team = names(63),
  relation = schema.one_of { "ally", "neutral", "enemy" },
  name = kind_names,
  vulnerable = schema.boolean,
}

---@type prelude.Check
local function check_hits(value, location)
  return check_filter(type(value) == "string" and { team = value } or value, location)
end

kinds.check_projectile = schema.record({
  size = schema.or_cells(length),
  sprite = schema.name,
  speed = schema.or_cells(amount),
  spread = amount,
  acceleration = schema.or_cells(schema.quantity),
  gravity = schema.or_cells(schema.quantity),
  drag = schema.number(0, 2),
  fluid_drag = schema.number(0, 2),
  radius = schema.or_cells(amount),
  hits = check_hits,
  pierce = schema.number(0, 255, true),
  turn = schema.number(-180, 180),
  homing = schema.number(0, 180),
  seek = schema.or_cells(amount),
  battable = schema.boolean,
  lifetime = schema.duration,
  on_spawn = schema.callback,
  on_tick = schema.callback,
  on_hit = schema.callback,
  on_hit_block = schema.callback,
  on_expire = schema.callback,
}, { radius = 0, hits = {}, drag = 1, lifetime = "60s" })

---@param kind prelude.Kind
---@param rules table
local function link_projectile(kind, rules)
  local lengths = {}
  for _, name in ipairs { "size", "speed", "acceleration", "gravity", "radius", "seek" } do
    lengths[name] = schema.in_units(kind[name], rules.cell_size)
  end
  local largest = LARGEST_BODY_CELLS * rules.cell_size / 2
  schema.number(0, largest)(lengths.radius, kind.location:field "radius")
  if kind.seek and not kind.homing then
    kind.location:field("seek"):fail "seek: it needs `homing` too, the most that it turns in a tick"
  end
  lengths.size = lengths.size or lengths.radius > 0 and 2 * lengths.radius or rules.cell_size / 4
  kind.lengths = lengths
end

---The checks that need the rules, which are known only once the scene has loaded.
---@param kind prelude.Kind
---@param rules table
function kinds.link(kind, rules)
  if kind.linked == rules then return end
  if kind.sort == "projectile" then
    link_projectile(kind, rules)
    kind.linked = rules
    return
  end
  local largest = LARGEST_BODY_CELLS * rules.cell_size
  schema.list(schema.number(0.001, largest), 2)(kind.size, kind.location:field "size")

  local ranges, blocks, damage_types = {}, {}, { table.unpack(kinds.DAMAGE_TYPES) }
  for _, attribute in ipairs(rules.attributes) do
    ranges[attribute.name] = attribute.value
  end
  for i, block in ipairs(rules.blocks) do
    blocks[i] = block.name
    damage_types[#damage_types + 1] = block.value.damage and (block.value.damage_type or block.base)
  end
  for _, attribute in ipairs(kind.attributes) do
    local location, range =
      kind.location:field("attributes"):field(attribute.name), ranges[attribute.name]
    if range then schema.number(range.min, range.max)(attribute.value, location) end
    schema.not_misspelt(attribute.name, schema.names(ranges), location)
  end
  blocks[#blocks + 1] = "air"
  for _, field in ipairs { "hurt_by", "costs" } do
    for _, block in ipairs(kind[field]) do
      schema.not_misspelt(block.name, blocks, kind.location:field(field):field(block.name))
    end
  end
  for _, name in ipairs(kind.immune) do
    schema.not_misspelt(name, damage_types, kind.location:field "immune")
  end
  kind.linked = rules
end

return kinds
