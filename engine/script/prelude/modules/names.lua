-- The names by which state refers to the tables and functions of modules, in a snapshot or across a
-- reload. C reads these as plain tables, each of which fills itself in as it is read.
local Closures = require "prelude.code.closures"
local Codes = require "prelude.code.codes"
local FunctionNames = require "prelude.modules.function_names"
local Paths = require "prelude.modules.paths"
local Tasks = require "prelude.code.tasks"

---@class prelude.Names
---@field of table<any, string?> the name of a table or a function
---@field tables table<string, table?> by name
---@field functions table<string, function?> by name
---@field graph prelude.Graph? what has a name
---@field closures prelude.Closures?
---@field tasks prelude.Tasks?

local names = {}

---For code that has no fingerprint.
---@type prelude.Names
names.NONE = { of = {}, tables = {}, functions = {} }

---@param compute fun(key: any): any
---@return table
local function memo(compute)
  return setmetatable({}, {
    __index = function(known, key)
      local value = compute(key)
      if value ~= nil then known[key] = value end
      return value
    end,
  })
end

---@param program prelude.Program
---@param graph prelude.Graph
---@param groups integer[] of its roots
---@return prelude.Names
function names.new(program, graph, groups)
  local paths = Paths.new(graph, groups)
  local functions = FunctionNames.new(program, graph, paths)
  ---@type prelude.Names
  local known = {
    graph = graph,
    of = memo(function(value)
      if type(value) == "function" then return functions:of(value) end
      local number = graph:number_of(value)
      return number and paths:of(number)
    end),
    tables = memo(function(name)
      return paths:find(name, "table")
    end),
    functions = memo(function(name)
      return functions:find(name)
    end),
  }
  local codes = Codes.new(program, functions)
  known.closures = Closures.new(codes, known)
  known.tasks = Tasks.new(codes, known.closures, known)
  return known
end

return names
