-- What has happened in a test's world.
local schema = require "prelude.schema"
local values = require "prelude.testing.values"

---@class testing.Event
---@field tick integer
---@field type string
---@field entity mw.Entity?
---@field other mw.Entity?
---@field name string?
---@field amount number?

---@alias testing.Sample { tick: integer, name: string, value: number }

---@class testing.Log
---@field events testing.Event[]
---@field samples testing.Sample[]
---@field printed string[]
---@field concerned table<integer, boolean> the ids of the entities that the test has asked about
local Log = {}
Log.__index = Log

local MOST_MOBS, MOST_CHANGES, MOST_LINES = 3, 6, 8
local VERBS = { goal_start = "started", goal_stop = "stopped" }

Log.check_entity = schema.when("an entity", function(value)
  return type(value) == "userdata"
end)

local check_filter = schema.record {
  type = schema.one_of {
    "attack",
    "death",
    "emit",
    "explosion",
    "goal_start",
    "goal_stop",
    "heal",
    "hurt",
    "impact",
    "noise",
    "remove",
    "shot",
    "sound",
    "spawn",
  },
  entity = Log.check_entity,
  other = Log.check_entity,
  name = schema.name,
  amount = schema.quantity,
  from = schema.quantity,
  to = schema.quantity,
}

---@return testing.Log
function Log.new()
  return setmetatable({ events = {}, samples = {}, printed = {}, concerned = {} }, Log)
end

---@param entity mw.Entity?
function Log:concern(entity)
  if entity then self.concerned[entity:id()] = true end
end

---Checks a filter, and gives it as a table.
---@param value any
---@param location prelude.Location
---@return table
function Log:filter(value, location)
  local filter = check_filter(type(value) == "string" and { type = value } or value or {}, location)
  self:concern(filter.entity)
  self:concern(filter.other)
  return filter
end

---The events that fit a checked filter, from the index `first` on.
---@param filter table
---@param first integer
---@return testing.Event[]
function Log:find(filter, first)
  local found, events = {}, self.events
  for i = first, #events do
    local event = events[i]
    if
      event.type == (filter.type or event.type)
      and event.entity == (filter.entity or event.entity)
      and event.other == (filter.other or event.other)
      and event.name == (filter.name or event.name)
      and event.amount == (filter.amount or event.amount)
      and event.tick >= (filter.from or event.tick)
      and event.tick <= (filter.to or event.tick)
    then
      found[#found + 1] = event
    end
  end
  return found
end

---The mobs whose goals have changed, with the latest changes of each, latest first. Those that the
---test asked about come before the rest.
---@return { mob: mw.Entity, changes: testing.Event[] }[]
function Log:histories()
  local by_mob, asked, others = {}, {}, {}
  for i = #self.events, 1, -1 do
    local event = self.events[i]
    local mob = VERBS[event.type] and event.entity
    if mob and not by_mob[mob] then
      by_mob[mob] = { mob = mob, changes = {} }
      table.insert(self.concerned[mob:id()] and asked or others, by_mob[mob])
    end
    if mob and #by_mob[mob].changes < MOST_CHANGES then table.insert(by_mob[mob].changes, event) end
  end
  return table.move(others, 1, MOST_MOBS, #asked + 1, asked)
end

---Adds lines on why each goal is or is not running. Mobs that the test asked about come first.
---@param lines string[]
---@param world mw.World
---@param driver testing.Native
function Log:add_reasons(lines, world, driver)
  local asked, others, shown = {}, {}, 0
  for _, entity in ipairs(world:entities()) do
    table.insert(self.concerned[entity:id()] and asked or others, entity)
  end
  for _, mob in ipairs(table.move(others, 1, #others, #asked + 1, asked)) do
    local goals = driver.goals(mob) or {}
    if #goals > 0 then
      lines[#lines + 1], shown = ("goals of %s:"):format(values.show(mob)), shown + 1
    end
    for _, goal in ipairs(goals) do
      local note = goal.note and "; note: " .. goal.note or ""
      lines[#lines + 1] = ("  %s: %s%s"):format(goal.id, goal.why, note)
    end
    if shown == MOST_MOBS then return end
  end
end

---Lines that help to explain a failure.
---@param world mw.World
---@param driver testing.Native
---@return string
function Log:summary(world, driver)
  local lines = { ("the world was at tick %d"):format(world:tick()) }
  for i, history in ipairs(self:histories()) do
    if i > MOST_MOBS then break end
    lines[#lines + 1] = ("last goal changes of %s:"):format(values.show(history.mob))
    for j = #history.changes, 1, -1 do
      local event = history.changes[j]
      lines[#lines + 1] = ("  tick %d: %s %s"):format(event.tick, VERBS[event.type], event.name)
    end
  end
  self:add_reasons(lines, world, driver)
  if #self.printed > 0 then lines[#lines + 1] = "last printed:" end
  for i = math.max(1, #self.printed - MOST_LINES + 1), #self.printed do
    lines[#lines + 1] = "  " .. self.printed[i]
  end
  return table.concat(lines, "\n")
end

return Log
