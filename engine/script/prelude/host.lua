-- The functions that C calls.
local Location = require "prelude.location"
local Program = require "prelude.program"
local goals = require "prelude.goals"
local maps = require "prelude.maps"
local native = require "prelude.native"
local rebinding = require "prelude.rebinding"
local saving = require "prelude.saving"
local schema = require "prelude.schema"
local sheets = require "prelude.sheets"
local token = require "prelude.token"
local unsavable = require "prelude.unsavable"

local host = {
  admit = saving.admit,
  adopt = goals.adopt,
  attach_self = saving.attach_self,
  clip_length = sheets.clip_length,
  describe_listing = saving.describe_listing,
  doubt_name = require("prelude.slips.names").doubt,
  foresee_task = rebinding.foresee_task,
  load = Program.load,
  load_map = maps.load,
  module_names = saving.module_names,
  new_self = goals.new_self,
  preface = saving.preface,
  rebinder = rebinding.begin,
  refuse_to_save = unsavable.refuse,
  refuse_to_save_task = unsavable.refuse_task,
  register = require("prelude.host_functions").register,
  review = require "prelude.slips.review",
  revive = saving.revive,
  revive_listing = saving.revive_listing,
  sheet = sheets.with,
  successor = Program.successor,
}

---@param old prelude.Program
---@param living string[] the names of the kinds that have entities
---@return prelude.Program
function host.reload(old, living)
  local program, fault =
    Program.load(old.source, old.overrides, { late_modules = old.late_modules })
  if not program then error(fault, 0) end
  for _, kind in ipairs(old:describe_kinds(living)) do
    if not program:require_kind(kind) then
      local cause = kind.module and not program:can_find(kind.module) and "the file is gone"
        or "no longer defined"
      local location = old.kinds[kind.name].location
      location:fail("%s, but some are still in the world; put it back, or restart", cause)
    end
  end
  for _, sprite in ipairs(schema.names(old.sheets)) do
    -- A broken sheet must fail the reload, and not the goal that next asks for a clip.
    program.sheets[sprite] = native.read_sheet(sprite) or false
  end
  program.old_names, program.relisted = old:names(), {}
  return program
end

---Raises if modules hold hidden state. Returns how many values it compared.
---@param program prelude.Program
---@return integer
function host.check_fingerprint(program)
  return program.fingerprint and program.fingerprint:check() or 0
end

---@param program prelude.Program
---@param numbered table<string, boolean> the kinds that the world knows already
---@return prelude.Kind[]
function host.kinds(program, numbered)
  local wanted = {}
  for _, kind in ipairs(program:linked_kinds()) do
    if not program.eager or program.eager[kind.name] or numbered[kind.name] then
      wanted[#wanted + 1] = kind
    end
  end
  return wanted
end

---@param program prelude.Program
---@param value any
---@param sort "mob"|"projectile"
---@return prelude.Kind
function host.kind(program, value, sort)
  local location = program:here(sort == "mob" and "spawn" or "launch")
  local kind = program:resolve(value, sort, program.kinds, location)
  program:link(kind)
  return kind
end

---@param program prelude.Program
---@param value any
---@return prelude.Listing
function host.listing(program, value)
  local listing = program.plain_listings[value]
  if listing then return listing end
  listing = program:resolve_listing(value, program:here "add_goal")
  -- A script can make listings without end, but only so many goals.
  if not token.record(value, "listing") then program.plain_listings[value] = listing end
  return listing
end

---@param program prelude.Program
---@param module string
---@param name string
---@return function
function host.find_function(program, module, name)
  local members = program:require(module)
  if type(members) ~= "table" then members = {} end
  local found = members[name]
  if type(found) == "function" then return found end
  local advice = found == nil and Location.advice(name, schema.names(members)) or ""
  error(("module '%s' has no function '%s'%s"):format(module, name, advice), 0)
end

---The name of the goal or the kind that a value is, or that a loaded module returns; or nil.
---@param program prelude.Program
---@param value any
---@return string?
function host.name_of(program, value)
  value = type(value) == "string" and program.modules[value] or value
  local record = token.record(value, "mob")
    or token.record(value, "projectile")
    or token.record(value, "goal")
  return record and record.name
end

---@param ... any
function host.doubt_duration(...)
  require("prelude.slips.durations").doubt(...)
end

---@param ... any
function host.warn_of_state(...)
  require "prelude.slips.state"(...)
end

---The id that a goal, a listing or a goal's `self` stands for; nil for anything else.
---@param value table
---@return string?
function host.goal_id(value)
  local goal, listing = token.record(value, "goal"), token.record(value, "listing")
  if goal or listing then return goal and goal.name or listing.settings.id end
  return getmetatable(value) == false and value.id or nil
end

host.eval = require "prelude.eval"

return host
