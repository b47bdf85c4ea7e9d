-- The prelude's part in snapshots, and in carrying saved or living state over to other code.
local Program = require "prelude.program"
local goals = require "prelude.goals"
local names = require "prelude.modules.names"
local native = require "prelude.native"
local token = require "prelude.token"

---What code a snapshot's state ran under.
---@class prelude.Preface
---@field digest integer of every module's text
---@field overrides { name: string, value: string }[]
---@field late_modules string[]
---@field failed table<string, boolean>? the modules that did not run to their end
---@field living { name: string, sort: string, module: string? }[] the kinds that have entities
---@field defaults table<string, table> each goal's default state

local saving = {}

local NONE = {}

---The fields of a program's names, for C.
---@param program prelude.Program?
---@return table of
---@return table tables
---@return table functions
---@return prelude.Graph?
function saving.module_names(program)
  local known = program and program:names() or names.NONE
  return known.of, known.tables, known.functions, known.graph
end

---@param program prelude.Program
---@param living string[]
---@return prelude.Preface
function saving.preface(program, living)
  local preface = {
    digest = program.digest,
    overrides = program.overrides,
    late_modules = program.late_modules,
    failed = next(program.failed) and program.failed,
    living = program:describe_kinds(living),
    defaults = {},
  }
  for name, goal in pairs(program.goals) do
    preface.defaults[name] = next(goal.spec.state) and goal.spec.state
  end
  return preface
end

---@param program prelude.Program
---@param preface prelude.Preface
local function require_living(program, preface)
  for _, kind in ipairs(preface.living) do
    if not program:require_kind(kind) then
      error(
        ("cannot restore a %s '%s': the scripts no longer define it"):format(kind.sort, kind.name),
        0
      )
    end
  end
end

---@param program prelude.Program
---@param preface prelude.Preface
---@return table<string, table>? nil unless the code has changed
local function old_defaults_of(program, preface)
  return program.digest ~= preface.digest and preface.defaults or nil
end

---Loads the code for a snapshot: a scene afresh, or a running program's own text once more.
---@param preface prelude.Preface
---@param from string|prelude.Program
---@return prelude.Program
function saving.revive(preface, from)
  local old = type(from) == "table" and from or nil
  local source = old and old.source or from --[[@as string]]
  local program, fault = Program.load(source, preface.overrides, preface, old)
  if not program then error(fault, 0) end
  require_living(program, preface)
  -- A kind that a late module defines was compiled only if it was used, and must be so again.
  program.eager = program.early_kinds
  program.old_defaults = old_defaults_of(program, preface)
  return program
end

---Makes ready for one entity.
---@param program prelude.Program
---@param preface prelude.Preface
---@return prelude.Kind
---@return table? old_defaults
function saving.admit(program, preface)
  program:require_late(preface.late_modules, preface.failed)
  require_living(program, preface)
  local kind = program.kinds[preface.living[1].name]
  program:link(kind)
  return kind, old_defaults_of(program, preface)
end

---@param self table
---@param listing prelude.Listing
---@param old_defaults table<string, table>? if the code has changed
function saving.attach_self(self, listing, old_defaults)
  local goal = listing.goal
  goals.adopt(self, listing, old_defaults and (old_defaults[goal.name] or NONE) or goal.spec.state)
end

---A listing that a module made is found again by its key, so only plain settings are kept.
---@param listing prelude.Listing
---@return table
function saving.describe_listing(listing)
  local given = {}
  for name, value in pairs(listing.given) do
    if not (listing.key and type(value) == "function") then given[name] = value end
  end
  local goal = listing.goal
  return { name = goal.name, module = goal.module, key = listing.key, given = given }
end

---@param program prelude.Program
---@param saved table from describe_listing
---@return prelude.Listing? nil if its goal has been deleted
function saving.revive_listing(program, saved)
  if not program.goals[saved.name] and not program:can_find(saved.module) then return nil end
  return program:successor { goal = saved, key = saved.key, given = saved.given, settings = NONE }
end

---@param key any
---@return string
local function step(key)
  if type(key) == "string" then
    return key:find "^[%a_][%w_]*$" and "." .. key or ("[%q]"):format(key)
  end
  return ("[%s]"):format(key)
end

---What is wrong with a value itself, as opposed to its contents.
---@param value any
---@param name_of table<any, string?>
---@return string? flaw
---@return string? advice
local function flaw_of(value, name_of)
  if type(value) == "function" and not name_of[value] then
    local info = debug.getinfo(value, "S")
    local origin = info.source:sub(1, 1) == "@"
        and (" (from %s:%d)"):format(info.source:sub(2), info.linedefined)
      or ""
    return "a function that no module holds" .. origin,
      "define it at the top level of a module, and keep what it captures beside it"
  end
  local meta = type(value) == "table" and not name_of[value] and debug.getmetatable(value)
  if not meta or name_of[meta] or value == native.world or meta[1] == native.world then
    return nil
  end
  if getmetatable(value) == token.SEAL then
    return "a " .. (meta.sort or "table of the engine's")
  end
  return "a table whose metatable no module holds"
end

---Raises an error that gives the key path of something that cannot be saved.
---@param root any
---@param name_of table<any, string?>
---@param what string? a goal's id or some other holder; nil for a memory
---@param owner mw.Entity?
function saving.refuse_to_save(root, name_of, what, owner)
  local is_goal = what and not what:find "^an? "
  local start = not what and (owner and "mob:memory()" or "world:memory()")
    or is_goal and "self"
    or "value"
  local holder = is_goal and (' of goal "%s"'):format(what) or what and " of " .. what or ""
  holder = holder .. (owner and " on " .. tostring(owner) or "")
  local waiting, seen = { { root, start } }, {}
  for _, entry in ipairs(waiting) do
    local value, path = entry[1], entry[2]
    local flaw, advice = flaw_of(value, name_of)
    if flaw then
      advice = advice or "keep booleans, numbers, strings, entities and tables of those"
      error(("cannot save %s%s: it is %s; %s"):format(path, holder, flaw, advice), 0)
    elseif type(value) == "table" and not seen[value] and not name_of[value] then
      seen[value] = true
      path = #path > 400 and start .. "..." .. path:sub(-200) or path
      for _, key in ipairs(native.keys(value)) do
        waiting[#waiting + 1] = { key, "a key of " .. path }
        waiting[#waiting + 1] = { rawget(value, key), path .. step(key) }
      end
    end
  end
end

---A function that points a value of state, and all within it, at the new versions of the modules'
---tables and functions: a class that is its metatable, say, or a definition that it holds.
---@param program prelude.Program one that a reload has just made
---@return fun(root: any): any
function saving.rebinder(program)
  local old, new, seen, waiting = program.old_names or names.NONE, program:names(), {}, {}

  ---@param value any
  ---@return any
  local function renew(value)
    local sort = type(value)
    if sort ~= "table" and sort ~= "function" or seen[value] then return value end
    local name = old.of[value]
    if name then return (sort == "table" and new.tables or new.functions)[name] or value end
    if sort == "table" and not new.of[value] then
      seen[value], waiting[#waiting + 1] = true, value
    end
    return value
  end

  ---@param state table
  local function renew_contents(state)
    local moved
    for key, value in next, state do
      local renewed = renew(value)
      if not rawequal(renewed, value) then rawset(state, key, renewed) end
      if not rawequal(renew(key), key) then
        moved = moved or {}
        moved[#moved + 1] = key
      end
    end
    for _, key in ipairs(moved or NONE) do
      rawset(state, renew(key), rawget(state, key))
      rawset(state, key, nil)
    end
    local meta = debug.getmetatable(state)
    if meta and old.of[meta] then debug.setmetatable(state, renew(meta)) end
  end

  ---@param root any
  ---@return any
  local function rebind(root)
    root = renew(root)
    while #waiting > 0 do
      renew_contents(table.remove(waiting))
    end
    return root
  end

  for _, listing in ipairs(program.relisted or NONE) do
    rebind(listing.given)
    rebind(listing.settings)
  end
  program.old_names, program.relisted = nil, nil
  return rebind
end

return saving
