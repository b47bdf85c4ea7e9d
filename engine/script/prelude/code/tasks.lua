-- Rebuilds the frames of a task under the running code, after a restore or a reload. A save may be
-- forged, and C trusts what this makes, so all that Lua takes for granted is checked here.
--
-- Frames come as a list of values and a letter for each (see lua/frames.h), with each site as text.
local Sites = require "prelude.code.sites"
local native = require "prelude.native"

---@class prelude.Frames
---@field values any[]
---@field roles string[]

---@class prelude.Tasks
---@field names prelude.Names
---@field codes prelude.Codes
---@field closures prelude.Closures
---@field sites prelude.Sites
local Tasks = {}
Tasks.__index = Tasks

local MOST_VALUES = 10000
local SENSELESS = "its saved form makes no sense"
local FUNCTION_GONE = "a function that it uses is gone, or uses a new local"

local IS_CAPTURED = { r = true, t = true }

---@param codes prelude.Codes
---@param closures prelude.Closures
---@param names prelude.Names
---@return prelude.Tasks
function Tasks.new(codes, closures, names)
  local self = { codes = codes, closures = closures, names = names, sites = Sites.new(codes) }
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

---@param cell function
---@return any
local function value_in(cell)
  return (select(2, debug.getupvalue(cell, 1)))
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
---@param roles string
---@param site integer the position of the old frame's site
---@return string? problem why the frame cannot follow the plan
local function problem_with(plan, roles, site)
  if plan.problem then return plan.problem end
  for _, number in ipairs(plan.dropped) do
    if roles:find("^[Tt]", site + number) then return "a variable that it must close is gone" end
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
---@param roles string
---@param base integer the position of the old frame's site
---@param is_edited boolean
---@return string? problem
function Tasks:add_registers(new, plan, values, roles, base, is_edited)
  local new_base = #new.roles
  for i, register in ipairs(plan.registers) do
    local at, value, cell = plan.sources[i], register.literal, nil
    if at then
      cell = IS_CAPTURED[roles:sub(base + at, base + at)] and values[base + at]
      if register.is_constant then
        if cell then debug.setupvalue(cell, 1, value) end
      elseif cell then
        value = value_in(cell)
      else
        value = values[base + at]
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
---@param roles string
---@param entry function the one that the task would begin with now
---@param is_edited boolean
---@return prelude.Frames|string frames or a problem
function Tasks:translate(values, roles, entry, is_edited)
  local new, at = { values = { entry }, roles = { "E" } }, 2
  local first = roles:sub(2, 2) == "G" and values[1] or nil
  while at <= #roles do
    local role = roles:sub(at, at)
    local site, next_frame = roles:match("^[FG]V*()S[RTrt]*()", at)
    if role == "P" or role == "X" and type(values[at]) == "function" then
      add(new, role, role == "X" and values[at] or nil)
      if is_edited and self:is_lost(values[at]) then return FUNCTION_GONE end
    elseif site then
      local plan = self.sites:plan(values[site])
      local problem = problem_with(plan, roles, site)
      if problem then return problem end
      local fn = self:function_with(values[at], plan.code)
      if not fn then return FUNCTION_GONE end
      if next_frame - site - 1 ~= plan.old_count then return SENSELESS end
      first = first or fn
      add(new, role, fn)
      for i = at + 1, plan.is_vararg and site - 1 or at do
        add(new, "V", values[i])
      end
      add(new, "S", plan.site)
      problem = self:add_registers(new, plan, values, roles, site, is_edited)
      if problem then return problem end
    else
      return SENSELESS
    end
    at = next_frame or at + 1
  end
  if #new.roles > MOST_VALUES or not roles:find "^E[FG]" then return SENSELESS end
  return native.code_id(first) == native.code_id(entry) and new or "it is now another function"
end

---@param values any[]
---@param roles string
---@param entry function
---@param test function? that of its `wait_until`
---@param is_edited boolean
---@return userdata frames if there is a problem, they hold only the variables to be closed
---@return string? problem
function Tasks:rebuild(values, roles, entry, test, is_edited)
  local new = is_edited and self:is_lost(test) and FUNCTION_GONE
    or self:translate(values, roles, entry, is_edited)
  if type(new) == "table" then return native.pack_frames(new.values, table.concat(new.roles)) end
  local closing = { values = {}, roles = {} }
  for at, role in roles:gmatch "()([Tt])" do
    local value = role == "t" and value_in(values[at]) or values[at]
    if not self:is_lost(value, true) then add(closing, "T", value) end
  end
  return native.pack_frames(closing.values, table.concat(closing.roles)), new --[[@as string]]
end

---A living task's frames, in the form that `rebuild` takes.
---@param frames userdata
---@return any[] values
---@return string roles
function Tasks:open(frames)
  local values, roles = native.unpack_frames(frames)
  for at, site in roles:gmatch "()[FG]V*()S" do
    values[site] = self.sites:describe(values[at], values[site] --[[@as integer]]) or ""
  end
  return values, roles
end

---What can be told before a reload goes ahead, while the old code can still clean up.
---@param old prelude.Tasks
---@param frames userdata
---@return string? problem
function Tasks:foresee(old, frames)
  local values, roles = old:open(frames)
  for at in roles:gmatch "()S" do
    local problem = problem_with(self.sites:plan(values[at]), roles, at --[[@as integer]])
    if problem then return problem end
  end
  for at, role in roles:gmatch "()([Tt])" do
    local meta = debug.getmetatable(role == "t" and value_in(values[at]) or values[at])
    local closer = meta and rawget(meta, "__close")
    local code = type(closer) == "function" and old.codes:of(closer)
    if code and not self.codes:find(old.codes.name(code)) then return FUNCTION_GONE end
  end
end

return Tasks
