-- The prelude's part in snapshots, and in carrying saved or living state over to other code.
local Program = require "prelude.program"
local goals = require "prelude.goals"
local kinds = require "prelude.kinds"
local native = require "prelude.native"
local token = require "prelude.token"

---What code a snapshot's state ran under.
---@class prelude.Preface
---@field digest integer of every module's text
---@field overrides { name: string, value: string }[]
---@field late_modules string[]
---@field living { name: string, sort: string, module: string? }[] the kinds that have entities
---@field defaults table<string, table> each goal's default state

local saving = {}

local NONE = {}

---@param program prelude.Program?
---@return table<string, table> by_name
---@return table<table, string> names
function saving.module_tables(program)
  if program and program.census then return program.census:names() end
  return NONE, NONE
end

---@param program prelude.Program
---@param living string[]
---@return prelude.Preface
function saving.preface(program, living)
  local preface = {
    digest = program.digest,
    overrides = program.overrides,
    late_modules = program.late_modules,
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
  local program, fault =
    Program.load(old and old.source or from --[[@as string]], preface.overrides, old)
  if not program then error(fault, 0) end
  local eager = {}
  for name in pairs(program.kinds) do
    eager[name] = true
  end
  program:catch_up(preface.late_modules)
  require_living(program, preface)
  -- A kind that a late module defines was compiled only if it was used, and must be so again.
  program.eager = eager
  program.old_defaults = old_defaults_of(program, preface)
  return program
end

---Makes ready for one entity.
---@param program prelude.Program
---@param preface prelude.Preface
---@return prelude.Kind
---@return table? old_defaults
function saving.admit(program, preface)
  require_living(program, preface)
  local kind = program.kinds[preface.living[1].name]
  kinds.link(kind, program.scene.rules)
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
---@param names table<table, string>
---@return string?
local function flaw_of(value, names)
  if type(value) == "function" then return "a function" end
  local meta = type(value) == "table" and not names[value] and debug.getmetatable(value)
  if not meta or names[meta] or value == native.world or meta[1] == native.world then return nil end
  if getmetatable(value) == token.SEAL then
    return "a " .. (meta.sort or "table of the engine's")
  end
  return "a table whose metatable no module holds"
end

---Raises an error that gives the key path of something that cannot be saved.
---@param root any
---@param names table<table, string>
---@param what string? a goal's id or some other holder; nil for a memory
---@param owner mw.Entity?
function saving.refuse_to_save(root, names, what, owner)
  local is_goal = what and not what:find "^an? "
  local start = not what and (owner and "mob:memory()" or "world:memory()")
    or is_goal and "self"
    or "value"
  local holder = is_goal and (' of goal "%s"'):format(what) or what and " of " .. what or ""
  holder = holder .. (owner and " on " .. tostring(owner) or "")
  local waiting, seen = { { root, start } }, {}
  for _, entry in ipairs(waiting) do
    local value, path = entry[1], entry[2]
    local flaw = flaw_of(value, names)
    if flaw then
      local advice = "keep booleans, numbers, strings, entities and tables of those"
      error(("cannot save %s%s: it is %s; %s"):format(path, holder, flaw, advice), 0)
    elseif type(value) == "table" and not seen[value] and not names[value] then
      seen[value] = true
      path = #path > 400 and start .. "..." .. path:sub(-200) or path
      for _, key in ipairs(native.keys(value)) do
        waiting[#waiting + 1] = { key, "a key of " .. path }
        waiting[#waiting + 1] = { rawget(value, key), path .. step(key) }
      end
    end
  end
end

---A function that points a table of state, and all within it, at the new versions of the modules'
---tables: a class that is its metatable, say, or a definition that it holds.
---@param program prelude.Program one that a reload has just made
---@return fun(root: table)
function saving.rebinder(program)
  local names = program.old_names or NONE
  program.old_names = nil
  local by_name, seen, waiting = saving.module_tables(program), {}, {}

  ---@param value any
  ---@return any
  local function renew(value)
    if type(value) ~= "table" or seen[value] then return value end
    if names[value] then return by_name[names[value]] or value end
    seen[value], waiting[#waiting + 1] = true, value
    return value
  end

  return function(state)
    while state do
      local moved
      for key, value in next, state do
        if type(value) == "table" then rawset(state, key, renew(value)) end
        if type(key) == "table" and not rawequal(renew(key), key) then
          moved = moved or {}
          moved[#moved + 1] = key
        end
      end
      for _, key in ipairs(moved or NONE) do
        rawset(state, renew(key), rawget(state, key))
        rawset(state, key, nil)
      end
      local meta = debug.getmetatable(state)
      if names[meta] then debug.setmetatable(state, renew(meta)) end
      state = table.remove(waiting)
    end
  end
end

return saving
