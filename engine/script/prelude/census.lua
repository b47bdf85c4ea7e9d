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

---@class prelude.Census
---@field exempt table<any, boolean> caches, and the sources whose locals are free to change
---@field trails table<table|function, prelude.Trail>
---@field order prelude.Trail[] as they were found
---@field tables { trail: prelude.Trail, copy: table, size: integer }[]
---@field locals { trail: prelude.Trail, index: integer, value: any }[]
---@field size integer how many values a check compares
---@field by_name table<string, table>?
---@field name_of table<table, string>
local Census = {}
Census.__index = Census

---@param exempt table<any, boolean>
---@return prelude.Census
function Census.new(exempt)
  return setmetatable(
    { exempt = exempt, trails = {}, order = {}, tables = {}, locals = {}, size = 0 },
    Census
  )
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

---@param trail prelude.Trail
---@param visit prelude.Visit
function Census:add_table(trail, visit)
  local live = trail.value --[[@as table]]
  local meta = debug.getmetatable(live)
  if getmetatable(live) == token.SEAL then
    if DEFINITIONS[meta.sort] then DEFINITIONS[meta.sort](meta.record, visit) end
    return
  end
  local copy, size = {}, 0
  for _, key in ipairs(native.keys(live)) do
    copy[key], size = rawget(live, key), size + 1
    visit(copy[key], key)
    visit(key, "key")
  end
  visit(meta, "metatable")
  self.size = self.size + size + 1
  table.insert(self.tables, { trail = trail, copy = copy, size = size })
end

---@param trail prelude.Trail
---@param visit prelude.Visit
function Census:add_locals(trail, visit)
  local holder = trail.value --[[@as function]]
  local info = debug.getinfo(holder, "Su")
  if info.source:sub(1, 1) ~= "@" or self.exempt[info.source] then return end
  for index = 1, info.nups do
    local name, value = debug.getupvalue(holder, index)
    if name ~= "_ENV" then
      table.insert(self.locals, { trail = trail, index = index, value = value })
      visit(value, name, holder)
    end
  end
  self.size = self.size + info.nups
end

---Notes all that can be reached from some values, and is not noted yet. Nearer things are named
---first, so that an edit elsewhere seldom renames them.
---@param roots table<string, any>
function Census:add(roots)
  local order, trails, done, from = self.order, self.trails, #self.order, nil
  local function visit(value, key, holder)
    local sort = type(value)
    if (sort == "table" or sort == "function") and not trails[value] and not self.exempt[value] then
      trails[value] = { value = value, key = key, from = from, holder = holder }
      order[#order + 1] = trails[value]
    end
  end
  visit_fields(roots, visit)
  while done < #order do
    done = done + 1
    from = order[done]
    if type(from.value) == "table" then
      self:add_table(from, visit)
    else
      self:add_locals(from, visit)
    end
  end
  self.by_name = nil
end

---@param key any
---@return string
local function word(key)
  return (type(key) == "table" or type(key) == "function") and "?" or tostring(key)
end

---Every table by a name that the same code gives it in any process.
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

---@param entry { trail: prelude.Trail, copy: table, size: integer }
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

---The first thing that has changed, which is then watched no longer; or nil.
---@param files table<string, string> each module's file
---@return string?
function Census:take_change(files)
  for i, entry in ipairs(self.locals) do
    local holder = entry.trail.value --[[@as function]]
    local name, value = debug.getupvalue(holder, entry.index)
    if not same(value, entry.value) then
      local variable = debug.upvalueid(holder, entry.index)
      for j = #self.locals, i, -1 do
        local other = self.locals[j]
        if
          debug.upvalueid(other.trail.value --[[@as function]], other.index) == variable
        then
          table.remove(self.locals, j)
        end
      end
      return ("%s: the local '%s'"):format(line_of(holder), name)
    end
  end
  for i, entry in ipairs(self.tables) do
    if not is_unchanged(entry) then return describe(table.remove(self.tables, i).trail, files) end
  end
  return nil
end

---Puts everything back as it was noted, and says whether anything had changed.
---@return boolean
function Census:restore()
  local changed = false
  for _, entry in ipairs(self.tables) do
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
  for _, entry in ipairs(self.locals) do
    local holder = entry.trail.value --[[@as function]]
    changed = changed or not same(select(2, debug.getupvalue(holder, entry.index)), entry.value)
    debug.setupvalue(holder, entry.index, entry.value)
  end
  return changed
end

return Census
