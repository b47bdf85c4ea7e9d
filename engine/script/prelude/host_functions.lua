-- The functions that the host has registered.
local native = require "prelude.native"

local host_functions = {}

---@type table<string, function> by key
local registered = {}

---@type string[] each a module and a name, both ending in a zero
local keys = {}

---Gives a function to the programs that are made from now on.
---@param module string
---@param name string
---@param fn function
---@param is_recorded boolean it is known only from a recording, and so replaces no other
function host_functions.register(module, name, fn, is_recorded)
  local key = module .. "\0" .. name .. "\0"
  if not registered[key] then table.insert(keys, key) end
  registered[key] = is_recorded and registered[key] or fn
end

---The members of each module, for a new program. Code from the past gets those that it had then.
---@return table<string, table<string, function>>
function host_functions.modules()
  local modules = {}
  local list = native.host_functions(table.concat(keys))
  for key, module, name in list:gmatch "(([^\0]+)\0([^\0]+)\0)" do
    modules[module] = modules[module] or {}
    modules[module][name] = registered[key]
  end
  return modules
end

return host_functions
