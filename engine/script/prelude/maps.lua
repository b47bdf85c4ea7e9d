-- world:load_map: its options, and the mobs that a map's objects stand for.
local Location = require "prelude.location"
local kinds = require "prelude.kinds"
local native = require "prelude.native"
local schema = require "prelude.schema"
local token = require "prelude.token"

local maps = {}

local HIGHEST_WALL, MOST_CLASSES, MOST_WALLS, LONGEST_NAME = 16, 1024, 256, 128

local cell = schema.number(-8e6, 8e6, true)

local check_path = schema.when('a path such as "assets/maps/cave.tmx"', function(value)
  return type(value) == "string" and value:find "^[^\0]+$"
end)

---@param rules table
---@return prelude.Check check for the name of one of their blocks
---@return string? plain the first that is a full block and no more
local function blocks_of(rules)
  local names, plain = { "air" }, nil
  for _, block in ipairs(rules.blocks) do
    names[#names + 1] = block.name
    if block.value.is_plain then plain = plain or block.name end
  end
  return schema.one_of(names), plain
end

---The option `walls`, as a list of choices: `{ name =, role =, block = }`.
---@param block prelude.Check for the name of a block
---@return prelude.Check
local function walls_of(block)
  local roles =
    { [true] = "wall", [false] = "scenery", one_way = "one_way", climbable = "climbable" }
  local entries = schema.map(function(value, location)
    return roles[value] and { role = roles[value] }
      or { role = "wall", block = block(value, location) }
  end, MOST_WALLS)
  return function(value, location)
    local named, choices = {}, {}
    for key, item in next, type(value) == "string" and { value } or schema.table(value, location) do
      if math.type(key) then
        key, item = schema.name(item, location:field(key)), true
      end
      named[key] = item
    end
    for i, entry in ipairs(entries(named, location)) do
      choices[i] = { name = entry.name, role = entry.value.role, block = entry.value.block }
    end
    return choices
  end
end

---@param scene table
---@param given any
---@param location prelude.Location
---@return table
local function check_options(scene, given, location)
  local block, plain = blocks_of(scene.rules)
  local options = schema.record({
    view = schema.one_of { "side", "top" },
    x = cell,
    y = cell,
    z = cell,
    solid = block,
    floor = block,
    wall_height = schema.number(1, HIGHEST_WALL, true),
    spawn = schema.boolean,
    mobs = schema.table,
    walls = walls_of(block),
    front = schema.name,
    project = schema.name,
  }, {
    view = scene.camera == "side" and "side" or "top",
    solid = plain,
    wall_height = 2,
    spawn = true,
    mobs = {},
  })(given == nil and {} or given, location)
  options.floor, options.floor_plan = options.floor or options.solid, options.view == "top"
  options.names_walls, options.choices = options.walls ~= nil, options.walls or {}
  if options.front then table.insert(options.choices, { name = options.front, role = "front" }) end
  return options
end

---The mob that has a name, or that the module mobs.NAME defines. Case does not matter.
---@param program prelude.Program
---@param name string
---@param location prelude.Location
---@return prelude.Kind?
local function mob_named(program, name, location)
  for _, spelling in ipairs { name, name:lower() } do
    local kind, module = program.kinds[spelling], "mobs." .. spelling
    if kind and kind.sort == "mob" then return kind end
    if spelling:find "^[%w_-]+$" and #spelling < 100 and program:can_find(module) then
      return program:resolve(module, "mob", program.kinds, location)
    end
  end
end

---@param where string the object's location in its file
---@param format string
---@param ... any
local function refuse(where, format, ...)
  error(("%s: %s"):format(where, format:format(...)), 0)
end

---@param object table
---@return string
local function class_of(object)
  local named = object.properties.mob
  return type(named) == "string" and named ~= "" and named or object.class
end

---@param program prelude.Program
---@param chosen table<string, any> the option `mobs`
---@param location prelude.Location
---@return fun(object: table, where: string): prelude.Kind|false
local function kind_finder(program, chosen, location)
  local found, count = {}, 0
  for _, class in ipairs(schema.names(chosen)) do
    found[class] = chosen[class]
      and program:resolve(chosen[class], "mob", program.kinds, location:field("mobs"):field(class))
  end
  return function(object, where)
    local name = class_of(object)
    local wanted = name ~= "" and name == object.properties.mob
    if found[name] == nil then
      count = count + 1
      if count > MOST_CLASSES then
        refuse(where, "limit reached: at most %d classes", MOST_CLASSES)
      end
      found[name] = mob_named(program, name, location) or false
    end
    if wanted and not found[name] and chosen[name] == nil then
      local guess = native.suggest(name, schema.names(program.kinds))
      local advice = guess and Location.advice(name, { guess }) or ""
      refuse(where, "there is no mob '%s', and no mobs/%s.lua%s", name, name, advice)
    end
    return found[name]
  end
end

---The properties that mean something to the engine, and the type that each must have.
---@param kind prelude.Kind
---@param rules table
---@return table<string, string>
local function settings_of(kind, rules)
  local settings = { health = "number", hero = "boolean", team = "string" }
  for _, attributes in ipairs { rules.attributes, kind.attributes } do
    for _, attribute in ipairs(attributes) do
      settings[attribute.name] = "number"
    end
  end
  return settings
end

---@param value any
---@return any
local function copy(value)
  if type(value) ~= "table" then return value end
  local twin = {}
  for _, name in ipairs(schema.names(value)) do
    twin[name] = copy(value[name])
  end
  return twin
end

---@param definition table
---@param settings table<string, string>
---@param object table
local function spawn(definition, settings, object)
  local world, properties = native.world, object.properties
  local mob = world:spawn(definition, object.x, object.y, object.z)
  object.mob = mob
  for _, name in ipairs(schema.names(properties)) do
    mob:memory()[name] = copy(properties[name])
    if settings[name] == "number" and name ~= "health" then
      mob:set_attribute(name, properties[name])
    end
  end
  local health = properties.health or properties.max_health
  if health then mob:set_health(health) end
  if properties.team then mob:set_team(properties.team) end
  if properties.hero then world:set_hero(mob) end
  if object.shape == "tile" then mob:set_facing(object.flipped and -1 or 1, 0) end
end

---@param program prelude.Program
---@param path any
---@param given any
---@return table
function maps.load(program, path, given)
  local location, rules = program:here "load_map", program.scene.rules
  local options = check_options(program.scene, given, location)
  local map, locations = native.describe_map(check_path(path, location), options)

  -- Mistakes are found before the world is touched.
  local find_kind, casts, spawns = kind_finder(program, options.mobs, location), {}, {}
  local actors = {} -- The classes that are neither scenery nor walls.
  for _, class in ipairs(schema.names(options.mobs)) do
    actors[class] = true
  end
  for i, object in ipairs(options.spawn and map.objects or {}) do
    local kind = find_kind(object, locations[i])
    if kind then
      actors[class_of(object)] = true
      kinds.link(kind, rules)
      casts[kind] = casts[kind] or { token.make("mob", kind), settings_of(kind, rules) }
      for _, name in ipairs(schema.names(object.properties)) do
        local wanted, got = casts[kind][2][name], type(object.properties[name])
        if wanted and got ~= wanted then
          refuse(locations[i], "property '%s': expected a %s, got a %s", name, wanted, got)
        end
      end
      spawns[#spawns + 1] = { cast = casts[kind], object = object, where = locations[i] }
    end
  end

  for i, class in ipairs(schema.names(actors)) do
    if i > 2 * MOST_CLASSES then
      location:fail("limit reached: at most %d classes", MOST_CLASSES)
    end
    if class:find "^[^\0]+$" and #class <= LONGEST_NAME then
      table.insert(options.choices, { name = class, role = "mob" })
    end
  end
  native.lay_map(path, options)
  for _, entry in ipairs(spawns) do
    local worked, fault = pcall(spawn, entry.cast[1], entry.cast[2], entry.object)
    if not worked then
      refuse(entry.where, "%s", (tostring(fault):gsub("^prelude[%w.]*:%d+: ", "")))
    end
  end
  return map
end

return maps
