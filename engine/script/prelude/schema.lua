-- Checks for the tables that users write. A check returns its own copy of the value, so that C can
-- read the result on trust, or fails at the location where the value stands.
local Location = require "prelude.location"
local native = require "prelude.native"

---@alias prelude.Check fun(value: any, location: prelude.Location): any

local schema = {}

local LONGEST_NAME, DEEPEST_DATA = 128, 32

---A table's string keys in order.
---@param map table
---@return string[]
function schema.names(map)
  local names = {}
  for key in next, map do
    if type(key) == "string" then names[#names + 1] = key end
  end
  table.sort(names)
  return names
end

---@param wanted string
---@param test fun(value: any): any
---@return prelude.Check
function schema.when(wanted, test)
  return function(value, location)
    if not test(value) then location:expected(wanted, value) end
    return value
  end
end

---@param min number
---@param max number
---@param whole boolean?
---@return prelude.Check
function schema.number(min, max, whole)
  local wanted = ("a %s from %.14g to %.14g"):format(whole and "whole number" or "number", min, max)
  return schema.when(wanted, function(value)
    return type(value) == "number"
      and value >= min
      and value <= max
      and not (whole and value % 1 ~= 0)
  end)
end

---@param name type
---@return prelude.Check
local function typed(name)
  return schema.when(name == "boolean" and "true or false" or "a " .. name, function(value)
    return type(value) == name
  end)
end

schema.boolean = typed "boolean"
schema.callback = typed "function"
schema.table = typed "table"
schema.quantity = schema.number(-1e12, 1e12)
schema.name = schema.when(("a name of 1 to %d bytes"):format(LONGEST_NAME), function(value)
  return type(value) == "string" and #value > 0 and #value <= LONGEST_NAME and not value:find "\0"
end)

local is_duration = schema.when('a number of ticks, or a time such as "1.5s"', native.is_duration)

---@type prelude.Check
function schema.duration(value, location)
  if type(is_duration(value, location)) == "number" and value % 1 ~= 0 then
    require("prelude.slips.durations").check(value, location)
  end
  return value
end

---The number in a length that is written as "2.5 cells" or "1 cell"; otherwise nil.
---@param value any
---@return number?
function schema.cells(value)
  local digits = type(value) == "string" and value:match "^(%-?[%d.]+) ?cells?$"
  return digits and tonumber(digits) or nil
end

---A length in world units. One in cells is converted, and any other value is left as it is.
---@param value any
---@param cell_size number
---@return any
function schema.in_units(value, cell_size)
  local cells = schema.cells(value)
  return cells and cells * cell_size or value
end

---Lets a check for a number take a length in cells too.
---@param check prelude.Check
---@return prelude.Check
function schema.or_cells(check)
  return function(value, location)
    if type(value) == "string" and not schema.cells(value) then
      location:expected('a number, or a length such as "2.5 cells"', value)
    end
    check(schema.cells(value) or value, location)
    return value
  end
end

---@param choices string[]
---@return prelude.Check
function schema.one_of(choices)
  return function(value, location)
    for _, choice in ipairs(choices) do
      if value == choice then return value end
    end
    schema.name(value, location)
    location:fail(
      "%s: unknown value '%s'%s",
      location:path(),
      value,
      Location.advice(value, choices)
    )
  end
end

---@param check prelude.Check
---@param most integer
---@return prelude.Check
function schema.list(check, most)
  return function(value, location)
    schema.table(value, location)
    if Location.sort_of(value) then location:expected("a list in braces", value) end
    local count = 0
    for key in next, value do
      if math.type(key) ~= "integer" or key < 1 then
        location:expected("a list with no keys", key)
      end
      count = math.max(count, key)
    end
    if count > most then location:expected(("at most %d items"):format(most), count) end
    local list = {}
    for i = 1, count do
      list[i] = check(rawget(value, i), location:field(i))
    end
    return list
  end
end

---A table with names for keys. The result is a list of `{ name =, value = }` in order of name.
---@param check prelude.Check
---@param most integer
---@return prelude.Check
function schema.map(check, most)
  return function(value, location)
    for key in next, schema.table(value, location) do
      schema.name(key, location)
    end
    local entries = {}
    for i, name in ipairs(schema.names(value)) do
      entries[i] = { name = name, value = check(rawget(value, name), location:field(name)) }
    end
    if #entries > most then location:expected(("at most %d fields"):format(most), #entries) end
    return entries
  end
end

---Fails for the first key in order of name that is no field.
---@param value table
---@param location prelude.Location
---@param fields table<string, prelude.Check>
local function refuse_fields(value, location, fields)
  for key in next, value do
    if type(key) ~= "string" then location:expected("fields with names", key) end
  end
  for _, key in ipairs(schema.names(value)) do
    if not fields[key] then
      local field = location:field(key)
      field:fail("unknown field '%s'%s", field:path(), Location.advice(key, schema.names(fields)))
    end
  end
end

---A table with known fields. Those with no default may be left out, unless they are `required`.
---@param fields table<string, prelude.Check>
---@param defaults table<string, any>?
---@param required table<string, boolean>?
---@return prelude.Check
function schema.record(fields, defaults, required)
  local names = schema.names(fields)
  return function(value, location)
    for key in next, schema.table(value, location) do
      if not fields[key] then refuse_fields(value, location, fields) end
    end
    local record = {}
    for _, name in ipairs(names) do
      local given = rawget(value, name)
      if given == nil and defaults then given = defaults[name] end
      if given ~= nil or required and required[name] then
        record[name] = fields[name](given, location:field(name))
      end
    end
    return record
  end
end

---Booleans, numbers, strings and tables of those.
---@param value any
---@param location prelude.Location
---@return any
function schema.data(value, location)
  if type(value) == "function" or type(value) == "table" and debug.getmetatable(value) then
    location:expected("plain data (booleans, numbers, strings and tables of those)", value)
  end
  if type(value) ~= "table" then return value end
  if location.depth > DEEPEST_DATA then
    location:fail("%s: tables are nested more than %d deep", location:trace()[1], DEEPEST_DATA)
  end
  local copy = {}
  for key, item in next, value do
    copy[key] = schema.data(item, location:field(key))
  end
  return copy
end

---Fails if a name that may be the user's own looks like a slip for a known one.
---@param name string
---@param known string[]
---@param location prelude.Location
function schema.not_misspelt(name, known, location)
  local guess = native.suggest(name, known)
  if guess and guess ~= name then
    location:fail("%s: unknown name '%s'; did you mean '%s'?", location:path(), name, guess)
  end
end

return schema
