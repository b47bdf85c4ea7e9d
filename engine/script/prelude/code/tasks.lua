-- Rebuilds the frames of a task under the running code, after a restore or a reload. A save may be
-- forged, and C trusts what this makes, so all that Lua takes for granted is checked here.
--
-- Frames come as a list of values and a letter for each (see lua/frames.h), with each site as text.
local Sites = require "prelude.code.sites"
local layouts = require "prelude.code.layouts"
local native = require "prelude.native"

---@class prelude.Frames
---@field values any[]
---@field roles string[]

---@class prelude.Tasks
---@field names prelude.Names
---@field codes prelude.Codes
---@field closures prelude.Closures
---@field sites prelude.Sites
---@field draft prelude.Frames every task is built in it, since none is collected during a restore
local Tasks = {}
Tasks.__index = Tasks

local MOST_VALUES = 10000
local SENSELESS = "its saved form makes no sense"
local FUNCTION_GONE = "a function that it uses is gone, or uses a new local"

---@param codes prelude.Codes
---@param closures prelude.Closures
---@param names prelude.Names
---@return prelude.Tasks
function Tasks.new(codes, closures, names)
  local self = { codes = codes, closures = closures, names = names, sites = Sites.new(codes) }
  self.draft = { values = {}, roles = {} }
  return setmetatable(self, Tasks)
end

---@param fn function
---@param site integer
---@return string? text
---@return string? label
function Tasks:describe_site(fn, site)
  return self.sites:describe(fn, site)
end

---@param frames prelude.Frames
---@param role string
---@param value any
local function add(frames, role, value)
  local count = #frames.roles + 1
  frames.roles[count], frames.values[count] = role, value
end

---@return prelude.Frames
function Tasks:empty_draft()
  local draft = self.draft
  for i = #draft.roles, 1, -1 do
    draft.roles[i], draft.values[i] = nil, nil
  end
  return draft
end

---@param values any[]
---@param layout prelude.Layout
---@param at integer
---@return any value out of its cell, if it has one
local function value_at(values, layout, at)
  if not layout.is_captured[at] then return values[at] end
  local _, value = debug.getupvalue(values[at], 1)
  return value
end

---Whether a value that the task will use is lost to an edit.
---@param value any
---@param closes boolean?
---@return boolean
function Tasks:is_lost(value, closes)
  local meta = closes and debug.getmetatable(value)
  return self.closures:leads_to_loss(meta and rawget(meta, "__close") or value)
end

---@param plan prelude.Plan
---@param layout prelude.Layout
---@param frame prelude.Frame
---@return string? problem why the frame cannot follow the plan
local function problem_with(plan, layout, frame)
  if plan.problem then return plan.problem end
  if plan.old_count ~= frame.registers then return SENSELESS end
  for _, number in ipairs(plan.dropped) do
    local role = layout.roles[frame.site + number]
    if role == "T" or role == "t" then return "a variable that it must close is gone" end
  end
end

---@param registers prelude.Register[]
---@param values any[]
---@param base integer the position before that of the first register's value
---@return boolean
function Tasks:are_sound(registers, values, base)
  for i, register in ipairs(registers) do
    local value = values[base + i]
    if register.begins_count then
      local sort = math.type(value)
      if not sort or math.type(values[base + i + 1]) ~= sort then return false end
      if math.type(values[base + i + 2]) ~= sort then return false end
    elseif register.awaits_items then
      if type(value) ~= "table" or debug.getmetatable(value) or self.names.of[value] then
        return false
      end
    end
  end
  return true
end

---@param new prelude.Frames
---@param plan prelude.Plan
---@param values any[]
---@param layout prelude.Layout
---@param base integer the position of the old frame's site
---@param is_edited boolean
---@return string? problem
function Tasks:add_registers(new, plan, values, layout, base, is_edited)
  local new_base = #new.roles
  for i, register in ipairs(plan.registers) do
    local at, value, cell = plan.sources[i], register.literal, nil
    if at then
      cell = layout.is_captured[base + at] and values[base + at]
      if not register.is_constant then
        value = value_at(values, layout, base + at)
      elseif cell then
        debug.setupvalue(cell, 1, value)
      end
    end
    if is_edited and register.is_live and self:is_lost(value, register.closes) then
      return FUNCTION_GONE
    end
    local role = register.closes and value and "T" or "R"
    if cell and register.may_be_captured then
      add(new, role:lower(), cell)
    else
      add(new, role, value)
    end
  end
  return not self:are_sound(plan.registers, new.values, new_base) and SENSELESS or nil
end

---A function's name may lead to another after an edit, such as its namesake.
---@param fn any
---@param code prelude.Code
---@return function?
function Tasks:function_with(fn, code)
  if type(fn) == "function" and self.codes:of(fn) == code then return fn end
  return code.holder or nil
end

---@param values any[]
---@param layout prelude.Layout
---@param entry function the one that the task would begin with now
---@param is_edited boolean
---@return prelude.Frames|string frames or a problem
function Tasks:translate(values, layout, entry, is_edited)
  if not layout.is_whole then return SENSELESS end
  local new = self:empty_draft()
  add(new, "E", entry)
  local first = layout.roles[2] == "G" and values[1] or nil
  for _, frame in ipairs(layout.frames) do
    local at, site = frame.at, frame.site
    local role = layout.roles[at]
    if site then
      local plan = self.sites:plan(values[site])
      local problem = problem_with(plan, layout, frame)
      if problem then return problem end
      local fn = self:function_with(values[at], plan.code)
      if not fn then return FUNCTION_GONE end
      first = first or fn
      add(new, role, fn)
      for i = at + 1, plan.is_vararg and site - 1 or at do
        add(new, "V", values[i])
      end
      add(new, "S", plan.site)
      problem = self:add_registers(new, plan, values, layout, site, is_edited)
      if problem then return problem end
    else
      if role == "X" and type(values[at]) ~= "function" then return SENSELESS end
      if is_edited and self:is_lost(values[at]) then return FUNCTION_GONE end
      add(new, role, role == "X" and values[at] or nil)
    end
  end
  if #new.roles > MOST_VALUES then return SENSELESS end
  local is_same = first == entry or native.code_id(first) == native.code_id(entry)
  return is_same and new or "it is now another function"
end

---@param values any[]
---@param roles string
---@param entry function
---@param test function? that of its `wait_until`
---@param is_edited boolean
---@return userdata frames if there is a problem, they hold only the variables to be closed
---@return string? problem
function Tasks:rebuild(values, roles, entry, test, is_edited)
  local layout = layouts[roles]
  local new = is_edited and self:is_lost(test) and FUNCTION_GONE
    or self:translate(values, layout, entry, is_edited)
  if type(new) == "table" then return native.pack_frames(new.values, table.concat(new.roles)) end
  local closing = self:empty_draft()
  for _, at in ipairs(layout.closing) do
    local value = value_at(values, layout, at)
    if not self:is_lost(value, true) then add(closing, "T", value) end
  end
  return native.pack_frames(closing.values, table.concat(closing.roles)), new --[[@as string]]
end

---A living task's frames, in the form that `rebuild` takes.
---@param frames userdata
---@return any[] values
---@return string roles
---@return prelude.Layout
function Tasks:open(frames)
  local values, roles = native.unpack_frames(frames)
  local layout = layouts[roles]
  for _, frame in ipairs(layout.frames) do
    local site = frame.site
    if site then values[site] = self.sites:describe(values[frame.at], values[site]) or "" end
  end
  return values, roles, layout
end

---What can be told before a reload goes ahead, while the old code can still clean up.
---@param old prelude.Tasks
---@param frames userdata
---@return string? problem
function Tasks:foresee(old, frames)
  local values, _, layout = old:open(frames)
  for _, frame in ipairs(layout.frames) do
    local problem = frame.site and problem_with(self.sites:plan(values[frame.site]), layout, frame)
    if problem then return problem end
  end
  for _, at in ipairs(layout.closing) do
    local meta = debug.getmetatable(value_at(values, layout, at))
    local closer = meta and rawget(meta, "__close")
    local code = type(closer) == "function" and old.codes:of(closer)
    if code and not self.codes:find(old.codes.name(code)) then return FUNCTION_GONE end
  end
end

return Tasks
