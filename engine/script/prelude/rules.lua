-- mw.rules. C lists the plain numbers that it reads, and their ranges.
local blocks = require "prelude.blocks"
local kinds = require "prelude.kinds"
local native = require "prelude.native"
local schema = require "prelude.schema"

local rules = {}

local range = schema.record(
  { default = schema.quantity, min = schema.quantity, max = schema.quantity },
  { default = 0, min = 0, max = 1e12 }
)

---What no rules need give: limits on work, and what suits most games.
local DEFAULTS = {
  hearing = { wall = 4 },
  navigation = {
    nodes_per_tick = 20000,
    search_nodes = 65536,
    crowd = 0,
    crowd_nodes = 1,
    max_drop = 16,
    max_climb = 16,
    max_gap = 8,
    stuck_ticks = 40,
    retry_ticks = 10,
    max_retry_ticks = 160,
  },
}

---@return prelude.Check
local function build_check()
  local top = {
    fields = {
      blocks = blocks.check,
      attributes = schema.map(range, 32),
      lock = kinds.axes,
      bypass_armor = schema.list(schema.name, 64),
    },
    defaults = { blocks = {}, attributes = {}, lock = {}, bypass_armor = {} },
    required = {},
  }
  local groups = {}
  for _, field in ipairs(native.rule_fields) do
    local group = top
    if field.group then
      groups[field.group] = groups[field.group] or { fields = {}, required = {} }
      group = groups[field.group]
    end
    group.fields[field.name] = field.type == "boolean" and schema.boolean
      or schema.number(field.min, field.max, field.type == "integer")
    group.required[field.name] = field.min > 0 -- What is left out is zero.
  end
  for name, group in pairs(groups) do
    top.fields[name] = schema.record(group.fields, DEFAULTS[name], group.required)
    top.defaults[name] = {}
  end
  return schema.record(top.fields, top.defaults, top.required)
end

rules.check = build_check()

---@param base any
---@param changes any
---@return any
local function merge(base, changes)
  if type(base) ~= "table" or type(changes) ~= "table" or changes[1] or base[1] then
    return changes
  end
  local merged = {}
  for key, value in next, base do
    merged[key] = value
  end
  for key, value in next, changes do
    merged[key] = merge(base[key], value)
  end
  return merged
end

---Checks rules where they are written, and gives a plain table that others can build on.
---@param location prelude.Location
---@param base table
---@param changes table?
---@return table
function rules.define(location, base, changes)
  local merged = schema.data(schema.table(base, location), location)
  if changes ~= nil then
    merged = merge(merged, schema.data(schema.table(changes, location), location))
  end
  rules.check(merged, location)
  return merged
end

return rules
