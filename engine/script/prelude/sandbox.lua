-- What scripts see as their globals: nothing that reaches files, processes, bytecode or C.
local native = require "prelude.native"
local schema = require "prelude.schema"
local token = require "prelude.token"

local sandbox = {}

local LIBRARIES = { math = math, string = string, table = table, utf8 = utf8 }

rawset(string, "dump", nil)
rawset(math, "randomseed", nil)

-- These iterators are in no library. Meeting them now gives them a place in the order of keys.
local _ = { ipairs {}, utf8.codes "", (utf8.codes("", true)) }

---@param original table
---@return table
local function copy(original)
  local result = {}
  for key, value in pairs(original) do
    result[key] = value
  end
  return result
end

---A fresh environment, so that what one version of the code does to a library dies with it.
---@param require_module fun(name: string): any
---@return table environment
---@return table strings the metatable of strings, for native.load
function sandbox.environment(require_module)
  local globals, strings = copy(native.basic_functions), copy(getmetatable "")
  for _, name in ipairs(schema.names(LIBRARIES)) do
    globals[name] = copy(LIBRARIES[name])
  end
  strings.__index = globals.string
  globals.getmetatable = native.getmetatable_with(strings)
  globals.require = native.wrap(require_module)
  globals._G = setmetatable({}, {
    __index = globals,
    __newindex = function(_, name)
      local advice = "declare it local, or keep state in self, mob:memory() or world:memory()"
      error(("cannot write the global '%s': %s"):format(tostring(name), advice), 2)
    end,
    __pairs = function()
      return pairs(globals)
    end,
    __metatable = token.SEAL,
  })
  return globals._G, strings
end

return sandbox
