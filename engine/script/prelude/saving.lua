-- The prelude's part in snapshots, and in carrying saved state over to other code.
local Program = require "prelude.program"
local goals = require "prelude.goals"
local names = require "prelude.modules.names"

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
---@return prelude.Closures?
---@return prelude.Tasks?
---@return prelude.Graph?
function saving.module_names(program)
  local known = program and program:names() or names.NONE
  return known.of, known.tables, known.functions, known.closures, known.tasks, known.graph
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

return saving
