-- mw.goal: goal classes, the listings made by calling one, and the `self` tables of their state.
local Location = require "prelude.location"
local actions = require "prelude.actions"
local native = require "prelude.native"
local schema = require "prelude.schema"
local token = require "prelude.token"

---@class prelude.Goal
---@field name string
---@field module string?
---@field location prelude.Location
---@field spec table the checked definition
---@field members table<string, any> callbacks, helper methods and constants
---@field member_locations table<string, prelude.Location>
---@field finished boolean?
---@field check_listing prelude.Check

---@class prelude.Listing
---@field goal prelude.Goal
---@field given table what the user wrote
---@field settings table gates and options, with the goal's own filled in
---@field key string? names it across reloads, if a module made it while loading
---@field meta table? the metatable of its `self` tables
---@field cell_size number? the one that `meta` was made for

local goals = {}

local NOTHING = {}
local CALLBACKS = { "can_continue", "can_start", "start", "stop", "tick" }

local STOCK_FLAGS = { "jump", "look", "move", "target" }

---@param word string
---@return string
local function letters_of(word)
  local letters = { word:lower():byte(1, -1) }
  table.sort(letters)
  return table.concat(letters, " ")
end

---A flag may have any name, but a slip for a stock one would silently exclude nothing. One changed
---letter makes too many real words, such as "loot", to count as a slip.
---@type prelude.Check
local function check_flag(value, location)
  local guess = native.suggest(schema.name(value, location), STOCK_FLAGS)
  if guess and (#guess ~= #value or letters_of(guess) == letters_of(value)) then
    schema.not_misspelt(value, STOCK_FLAGS, location)
  end
  return value
end

---What a goal may set and a listing may override.
---@type table<string, prelude.Check>
local GATES = {
  priority = schema.quantity,
  flags = schema.list(check_flag, 64),
  needs_target = schema.boolean,
  interruptible = schema.boolean,
  chance = schema.number(0, 1),
  cooldown = schema.duration,
  duration = schema.duration,
  tick_every = schema.duration,
  phase = function(value, location)
    return schema.list(schema.name, 63)(type(value) == "table" and value or { value }, location)
  end,
}

---@type prelude.Check
local function as_given(value)
  return value
end

local FIELDS = {
  options = function(value, location)
    return schema.map(as_given, 256)(value, location)
  end,
  state = function(value, location)
    return schema.data(schema.table(value, location), location)
  end,
  run = actions.check,
}
for name, check in pairs(GATES) do
  FIELDS[name] = check
end
for _, name in ipairs(CALLBACKS) do
  FIELDS[name] = schema.callback
end

local check_goal = schema.record(FIELDS, {
  priority = 100,
  flags = {},
  interruptible = true,
  chance = 1,
  options = {},
  state = {},
})

---An option must stay a number or a length if its default is one. Others often take several types.
---@param default any
---@return prelude.Check
local function option_check(default)
  local is_number = schema.when("a number", function(value)
    return type(value) == "number" and value == value
  end)
  if schema.cells(default) then return schema.or_cells(is_number) end
  return type(default) == "number" and is_number or as_given
end

---@param goal prelude.Goal
---@return prelude.Check
local function listing_check(goal)
  local fields = { id = schema.name }
  for name, check in pairs(GATES) do
    fields[name] = check
  end
  for _, option in ipairs(goal.spec.options) do
    local name = option.name
    local location = goal.location:field("options"):field(name)
    if fields[name] or FIELDS[name] then
      location:fail("'%s' is the engine's; rename the option", name)
    end
    if goal.spec.state[name] ~= nil then
      location:fail("'%s' is in both options and state", name)
    end
    fields[name] = option_check(option.value)
  end
  return schema.record(fields)
end

---@param goal prelude.Goal
---@param given table
---@param location prelude.Location
---@return prelude.Listing
function goals.list(goal, given, location)
  given = goal.check_listing(given, location)
  local settings = { id = goal.name }
  for name in pairs(GATES) do
    settings[name] = goal.spec[name]
  end
  for _, option in ipairs(goal.spec.options) do
    settings[option.name] = option.value
  end
  for name, value in pairs(given) do
    settings[name] = value
  end
  return { goal = goal, given = given, settings = settings }
end

---Lists a newer version of a goal as an older one was, less any setting that it no longer takes.
---@param goal prelude.Goal
---@param old prelude.Listing
---@return prelude.Listing
function goals.list_again(goal, old)
  local given = {}
  for name, value in pairs(old.given) do
    if pcall(goal.check_listing, { [name] = value }, goal.location) then given[name] = value end
  end
  return goals.list(goal, given, goal.location)
end

---@param goal prelude.Goal
---@param name any
---@param value any
---@param location prelude.Location
local function set_member(goal, name, value, location)
  schema.name(name, location)
  if goal.finished then location:fail "a goal cannot be changed once its module has loaded" end
  if FIELDS[name] == schema.callback then
    schema.callback(value, location:field(name))
  elseif name == "run" and not goal.spec.run then
    goal.spec.run = actions.check(value, location:field(name))
  elseif name == "run" then
    location:fail "this goal has a `run` already"
  elseif FIELDS[name] then
    location:fail("'%s' belongs in the table given to mw.goal", name)
  end
  goal.members[name], goal.member_locations[name] = value, location
end

---@param program prelude.Program
---@param location prelude.Location
---@param name string
---@param definition table
---@return prelude.Goal
---@return table class
function goals.define(program, location, name, definition)
  local spec = check_goal(definition, location)
  local goal =
    { name = name, location = location, spec = spec, members = {}, member_locations = {} }
  for _, callback in ipairs(CALLBACKS) do
    goal.members[callback] = spec[callback]
  end
  goal.members.run = type(definition.run) == "function" and definition.run or nil
  goal.check_listing = listing_check(goal)
  local class = token.make("goal", goal, {
    __index = function(_, key)
      if key == "name" then return name end
      return goal.members[key]
    end,
    __newindex = function(_, key, value)
      set_member(goal, key, value, program:here(location.subject))
    end,
    __call = native.wrap(function(_, given)
      local listing = goals.list(goal, given == nil and {} or given, program:here(location.subject))
      program:note_listing(listing)
      return token.make("listing", listing)
    end),
  })
  return goal, class
end

---Once its module has run, a method that is no callback and that nothing calls can only be a slip.
---@param goal prelude.Goal
function goals.finish(goal)
  goal.finished = true
  for _, name in ipairs(schema.names(goal.member_locations)) do
    local location = goal.member_locations[name]
    if type(goal.members[name]) == "function" and not FIELDS[name] then
      local _, mentions = location.text:gsub("[:.]" .. name:gsub("%W", "%%%0") .. "%f[^%w_]", "")
      if mentions < 2 then
        location:fail("unknown callback '%s'%s", name, Location.advice(name, CALLBACKS))
      end
    end
  end
end

---@param value any
---@param result table? to fill, in place of a new table
---@return any
local function copy(value, result)
  if type(value) ~= "table" then return value end
  result = result or {}
  local nested = false
  for key, item in next, value do
    result[key], nested = item, nested or type(item) == "table"
  end
  -- Tables are ordered by age, so inner ones are made in an order that every process agrees on.
  for _, key in ipairs(nested and native.keys(value) or NOTHING) do
    result[key] = copy(value[key])
  end
  return result
end

---`self` finds options and methods in one table, so that either costs one extra look-up.
---@param listing prelude.Listing
---@return table
local function meta_of(listing)
  local cell_size = native.world:cell_size()
  if listing.cell_size ~= cell_size then
    local shared = {}
    for name, member in pairs(listing.goal.members) do
      shared[name] = member
    end
    for name, setting in pairs(listing.settings) do
      shared[name] = setting
    end
    for _, option in ipairs(listing.goal.spec.options) do
      if schema.cells(option.value) then
        shared[option.name] = schema.in_units(shared[option.name], cell_size)
      end
    end
    listing.cell_size = cell_size
    -- The first item marks it as the engine's.
    listing.meta =
      { native.world, __index = shared, __metatable = false, defaults = listing.goal.spec.state }
  end
  return listing.meta
end

---@param self table an empty one, of the right size
---@param listing prelude.Listing
---@return table
function goals.new_self(self, listing)
  return setmetatable(copy(listing.goal.spec.state, self), meta_of(listing))
end

---Hands a `self` to new code. A key that is new, or whose default has changed type, takes its
---default; one that the goal no longer declares is dropped.
---@param self table
---@param listing prelude.Listing
---@param old table? the defaults that it began with, if it has just been restored
---@return table? meta its new metatable, if the state's keys and their types are as they were
function goals.adopt(self, listing, old)
  local new, same = listing.goal.spec.state, true
  old = old or debug.getmetatable(self).defaults
  for key in next, old do
    if new[key] == nil then
      same = false
      rawset(self, key, nil)
    end
  end
  for key, default in next, new do
    if type(old[key]) ~= type(default) then
      same = false
      if old[key] ~= nil or rawget(self, key) == nil then rawset(self, key, copy(default)) end
    end
  end
  debug.setmetatable(self, meta_of(listing))
  return same and listing.meta or nil
end

return goals
