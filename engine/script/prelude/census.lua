-- All that modules hold once they have loaded: their tables, and the locals of their functions.
-- Code is meant to be stateless, so a later change is a fault; and since these things are made
-- again by every load, a snapshot can refer to them by name.
local native = require "prelude.native"
local token = require "prelude.token"

---How something was reached from a module.
---@class prelude.Trail
---@field value table|function
---@field key any
---@field from prelude.Trail?
---@field holder function? the function whose local it is

---@class prelude.NotedTable
---@field trail prelude.Trail
---@field copy table
---@field size integer

---@class prelude.NotedLocal
---@field trail prelude.Trail that of the first function that was found to use it
---@field index integer
---@field value any

---@class prelude.Census
---@field exempt table<any, boolean> caches, and the sources whose locals are free to change
---@field ranks table<table|function, integer> each thing's place in `order`
---@field order prelude.Trail[] as they were found
---@field waiting prelude.Trail[] found or released, and not yet noted
---@field released table<table|function, boolean> what may change until the next `add`
---@field tables table<table, prelude.NotedTable>
---@field locals table<lightuserdata, prelude.NotedLocal> by the variable, which functions may share
---@field size integer how many values a check compares
---@field by_name table<string, table>?
---@field name_of table<table, string>
local Census = {}
Census.__index = Census

-- More than Lua allows a function.
local MOST_LOCALS = 256

local HOLDS_MORE = { table = true, ["function"] = true }

---@param exempt table<any, boolean>
---@return prelude.Census
function Census.new(exempt)
  local census = { exempt = exempt, ranks = {}, order = {}, tables = {}, locals = {}, size = 0 }
  census.waiting, census.released = {}, {}
  return setmetatable(census, Census)
end

---@alias prelude.Visit fun(value: any, key: any, holder: function?)

---@param entries { name: string, value: any }[]
---@param visit prelude.Visit
local function visit_entries(entries, visit)
  for _, entry in ipairs(entries) do
    visit(entry.value, entry.name)
  end
end

---@param action prelude.Action
---@param visit prelude.Visit
local function visit_action(action, visit)
  for i = 1, 3 do
    if type(action.arguments[i]) == "function" then visit(action.arguments[i], action.type) end
  end
  for _, child in ipairs(action.children) do
    visit_action(child, visit)
  end
end

---@param fields table
---@param visit prelude.Visit
---@param only type?
local function visit_fields(fields, visit, only)
  for key, value in native.pairs(fields) do
    if not only or type(value) == only then visit(value, key) end
  end
end

---@param goal prelude.Goal
---@param visit prelude.Visit
local function visit_goal(goal, visit)
  visit_fields(goal.members, visit)
  visit_entries(goal.spec.options, visit)
  if goal.spec.run then visit_action(goal.spec.run, visit) end
end

---@param listing prelude.Listing
---@param visit prelude.Visit
local function visit_listing(listing, visit)
  visit_goal(listing.goal, visit)
  visit_fields(listing.given, visit)
end

---A mob, a projectile or a scene.
---@param record table
---@param visit prelude.Visit
local function visit_callbacks(record, visit)
  visit_fields(record, visit, "function")
  for _, listing in ipairs(record.goals or {}) do
    visit_listing(listing, visit)
  end
  for _, action in ipairs(record.actions or {}) do
    visit_action(action.value, visit)
  end
end

---A definition cannot be changed, but what the user put in it can.
---@type table<string, fun(record: any, visit: prelude.Visit)>
local DEFINITIONS = {
  action = visit_action,
  goal = visit_goal,
  listing = visit_listing,
  mob = visit_callbacks,
  projectile = visit_callbacks,
  scene = visit_callbacks,
}

---Visits nothing, and returns false, unless the table is one of the engine's.
---@param live table
---@param visit prelude.Visit
---@return boolean
local function visit_sealed(live, visit)
  if getmetatable(live) ~= token.SEAL then return false end
  local meta = debug.getmetatable(live)
  if DEFINITIONS[meta.sort] then DEFINITIONS[meta.sort](meta.record, visit) end
  return true
end

---@param trail prelude.Trail
---@param visit prelude.Visit
function Census:add_table(trail, visit)
  local live = trail.value --[[@as table]]
  if self.tables[live] or self.exempt[live] or visit_sealed(live, visit) then return end
  local copy, size = {}, 0
  for _, key in ipairs(native.keys(live)) do
    copy[key], size = rawget(live, key), size + 1
    visit(copy[key], key)
    visit(key, "key")
  end
  visit(debug.getmetatable(live), "metatable")
  self.size = self.size + size + 1
  self.tables[live] = { trail = trail, copy = copy, size = size }
end

---@param trail prelude.Trail
---@param visit prelude.Visit
function Census:add_locals(trail, visit)
  local holder = trail.value --[[@as function]]
  local info = debug.getinfo(holder, "Su")
  if info.source:sub(1, 1) ~= "@" or self.exempt[info.source] then return end
  for index = 1, info.nups do
    local name, value = debug.getupvalue(holder, index)
    local variable = debug.upvalueid(holder, index)
    if name ~= "_ENV" and not self.locals[variable] then
      self.locals[variable] = { trail = trail, index = index, value = value }
      self.size = self.size + 1
      visit(value, name, holder)
    end
  end
end

---Has the next `add` note a table or function, unless it is exempt or known.
---@param value table|function
---@param key any
---@param from prelude.Trail?
---@param holder function?
function Census:find(value, key, from, holder)
  if self.ranks[value] or self.exempt[value] then return end
  local trail, rank = { value = value, key = key, from = from, holder = holder }, #self.order + 1
  self.ranks[value], self.order[rank], self.waiting[#self.waiting + 1] = rank, trail, trail
end

---Has the next `add` note what a module returned.
---@param name string
---@param value any
function Census:expect(name, value)
  if HOLDS_MORE[type(value)] then self:find(value, name) end
end

---Notes all that can be reached from some values or is waiting, and is not noted yet. Nearer things
---are named first, so that an edit elsewhere seldom renames them.
---@param roots table<string, any>
function Census:add(roots)
  local from
  local function visit(value, key, holder)
    if HOLDS_MORE[type(value)] then self:find(value, key, from, holder) end
  end
  visit_fields(roots, visit)
  for _, trail in ipairs(self.waiting) do
    from = trail
    if type(trail.value) == "table" then
      self:add_table(trail, visit)
    else
      self:add_locals(trail, visit)
    end
  end
  if from then
    self.waiting, self.released, self.by_name = {}, {}, nil
  end
end

---@param key any
---@return string
local function word(key)
  return (type(key) == "table" or type(key) == "function") and "?" or tostring(key)
end

---Every table by a name that the same code gives it in any process, if it was noted in one go.
---@return table<string, table>
---@return table<table, string>
function Census:names()
  if not self.by_name then
    local by_name, names, paths, uses = {}, {}, {}, {}
    for _, trail in ipairs(self.order) do
      local path = (trail.from and paths[trail.from] .. "/" or "") .. word(trail.key)
      path = #path > 200 and "..." .. path:sub(-100) or path
      uses[path] = (uses[path] or 0) + 1
      paths[trail] = uses[path] == 1 and path or ("%s#%d"):format(path, uses[path])
      if type(trail.value) == "table" then
        by_name[paths[trail]], names[trail.value] = trail.value, paths[trail]
      end
    end
    self.by_name, self.name_of = by_name, names
  end
  return self.by_name, self.name_of
end

---@param a any
---@param b any
---@return boolean
local function same(a, b)
  return rawequal(a, b) or a ~= a and b ~= b
end

---@param entry prelude.NotedLocal
---@return boolean
local function holds_the_same(entry)
  local _, value = debug.getupvalue(entry.trail.value --[[@as function]], entry.index)
  return same(value, entry.value)
end

---@param entry prelude.NotedTable
---@return boolean
local function is_unchanged(entry)
  local copy, size = entry.copy, entry.size
  for key, value in next, entry.trail.value do
    if copy[key] ~= value and not same(copy[key], value) then return false end
    size = size - 1
  end
  return size == 0
end

---@param holder function
---@return string
local function line_of(holder)
  local info = debug.getinfo(holder, "S")
  return ("%s:%d"):format(info.source:sub(2), info.linedefined)
end

---Says where a table can be found in the source: by the nearest local, or else by its module.
---@param trail prelude.Trail
---@param files table<string, string> each module's file
---@return string
local function describe(trail, files)
  local path = word(trail.key)
  while trail.from and not trail.holder do
    trail = trail.from --[[@as prelude.Trail]]
    path = word(trail.key) .. "." .. path
  end
  local place = trail.holder and line_of(trail.holder) or (files[trail.key] or trail.key) .. ":1"
  return ("%s: the table '%s'"):format(place, path)
end

---@param entry prelude.NotedLocal
---@return string
local function describe_local(entry)
  local holder = entry.trail.value --[[@as function]]
  return ("%s: the local '%s'"):format(line_of(holder), (debug.getupvalue(holder, entry.index)))
end

---Takes out the entry that was found first, of those that fail a test.
---@generic T: prelude.NotedLocal|prelude.NotedTable
---@param entries table<any, T>
---@param test fun(entry: T): boolean
---@return T?
function Census:take_first_failure(entries, test)
  local first_key, first_rank = nil, math.huge
  for key, entry in next, entries do
    if not test(entry) then
      local rank = self.ranks[entry.trail.value] + (entry.index or 0) / MOST_LOCALS
      if rank < first_rank then
        first_key, first_rank = key, rank
      end
    end
  end
  local first = entries[first_key]
  if first then entries[first_key] = nil end
  return first
end

---The first thing that has changed, which is then watched no longer; or nil.
---@param files table<string, string> each module's file
---@return string?
function Census:take_change(files)
  local variable = self:take_first_failure(self.locals, holds_the_same)
  if variable then return describe_local(variable) end
  local entry = self:take_first_failure(self.tables, is_unchanged)
  return entry and describe(entry.trail, files)
end

---Moves one thing's entries to another census, and visits what it holds.
---@param trail prelude.Trail
---@param part prelude.Census
---@param visit prelude.Visit
function Census:hand_over(trail, part, visit)
  local live = trail.value
  if type(live) == "function" then
    for index = 1, debug.getinfo(live, "u").nups do
      local variable = debug.upvalueid(live, index)
      local entry = self.locals[variable]
      if entry then
        part.locals[variable], self.locals[variable], self.size = entry, nil, self.size - 1
        visit(entry.value)
      end
    end
  elseif not visit_sealed(live, visit) then
    local entry = self.tables[live]
    if entry then
      part.tables[live], self.tables[live], self.size = entry, nil, self.size - entry.size - 1
    end
    for key, value in next, live do
      visit(key)
      visit(value)
    end
    visit(debug.getmetatable(live))
  end
end

---Lets all that can be reached from a value change until the next `add`.
---@param root any
---@return prelude.Census part what had been noted of those things
function Census:release(root)
  local part, waiting, done = Census.new(self.exempt), self.waiting, #self.waiting
  part.ranks = self.ranks
  local function visit(value)
    if self.ranks[value] and not self.released[value] then
      self.released[value], waiting[#waiting + 1] = true, self.order[self.ranks[value]]
    end
  end
  visit(root)
  while done < #waiting do
    done = done + 1
    self:hand_over(waiting[done], part, visit)
  end
  return part
end

---Puts everything back as it was noted, and says whether anything had changed.
---@return boolean
function Census:restore()
  local changed = false
  for _, entry in next, self.tables do
    local live = entry.trail.value --[[@as table]]
    if not is_unchanged(entry) then
      changed = true
      for key in next, live do
        rawset(live, key, nil)
      end
      for key, value in next, entry.copy do
        rawset(live, key, value)
      end
    end
  end
  for _, entry in next, self.locals do
    changed = changed or not holds_the_same(entry)
    debug.setupvalue(entry.trail.value --[[@as function]], entry.index, entry.value)
  end
  return changed
end

return Census
