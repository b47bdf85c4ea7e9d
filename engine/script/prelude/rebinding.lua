-- Points living state at the new versions of the modules' tables and functions, after a reload: a
-- class that is its metatable, say, or a definition that it holds. Closures get the new code.
local names = require "prelude.modules.names"
local native = require "prelude.native"
local token = require "prelude.token"

local rebinding = {}

local NONE = {}

---@param program prelude.Program one that a reload has just made
---@param frames userdata a task's
---@return string? problem why it is sure to be lost
function rebinding.foresee_task(program, frames)
  local old, new = (program.old_names or names.NONE).tasks, program:names().tasks
  if not old or not new then return "its code has no name" end
  return new:foresee(old, frames)
end

---@param program prelude.Program one that a reload has just made
---@return fun(root: any): any rebind takes a value of state, and does all that lies within it
---@return function carry_task
function rebinding.begin(program)
  local old, new, waiting = program.old_names or names.NONE, program:names(), {}
  local renewed, seen_variables = {}, {}

  ---@param cell function
  local function meet_cell(cell)
    local variable = debug.upvalueid(cell, 1)
    if not seen_variables[variable] then
      seen_variables[variable], waiting[#waiting + 1] = true, cell
    end
  end

  ---@param fn function
  ---@return function
  local function renew_closure(fn)
    local text = old.closures and old.closures:describe(fn)
    if not old.closures or not text or not new.closures then return fn end
    local successor, parts = new.closures:make(text, fn), { old.closures:parts_of(fn) }
    new.closures:finish(successor, table.unpack(parts))
    for _, part in ipairs(parts) do
      if type(part) == "function" then meet_cell(part) end
    end
    return successor
  end

  ---@param value any
  ---@return any
  local function renew(value)
    local sort = type(value)
    if sort ~= "table" and sort ~= "function" then return value end
    if renewed[value] then return renewed[value] end
    local name = old.of[value]
    if name then return (sort == "table" and new.tables or new.functions)[name] or value end
    if new.of[value] then return value end
    renewed[value] = sort == "function" and renew_closure(value) or value
    if sort == "table" then waiting[#waiting + 1] = value end
    return renewed[value]
  end

  ---@param state table
  local function renew_contents(state)
    local moved
    for key, value in next, state do
      local successor = renew(value)
      if not rawequal(successor, value) then rawset(state, key, successor) end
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
    -- That of a goal's `self` is the engine's to change, and a seal is no state.
    if meta and rawget(meta, 1) ~= native.world and rawget(meta, "__metatable") ~= token.SEAL then
      local successor = renew(meta)
      if not rawequal(successor, meta) then debug.setmetatable(state, successor) end
    end
  end

  ---@param root any
  ---@return any
  local function rebind(root)
    root = renew(root)
    while #waiting > 0 do
      local state = table.remove(waiting)
      if type(state) == "table" then
        renew_contents(state)
      else
        debug.setupvalue(state, 1, renew((select(2, debug.getupvalue(state, 1)))))
      end
    end
    return root
  end

  ---@param frames userdata
  ---@param entry function
  ---@param held any
  ---@param is_test boolean
  ---@return any held
  ---@return userdata frames
  ---@return string? problem
  local function carry_task(frames, entry, held, is_test)
    local values, roles, layout = old.tasks:open(frames)
    for at = 1, #roles do
      if layout.is_captured[at] then
        meet_cell(values[at])
      else
        values[at] = renew(values[at])
      end
    end
    held = rebind(held)
    return held, new.tasks:rebuild(values, roles, entry, is_test and held or nil, true)
  end

  for _, listing in ipairs(program.relisted or NONE) do
    rebind(listing.given)
    rebind(listing.settings)
  end
  program.old_names, program.relisted = nil, nil
  return rebind, carry_task
end

return rebinding
