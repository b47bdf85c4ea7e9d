-- What scripts see as their globals: nothing that reaches files, processes, bytecode or C.
local native = require "prelude.native"
local schema = require "prelude.schema"
local token = require "prelude.token"

local sandbox = {}

local FUNCTIONS = {
  "assert",
  "error",
  "getmetatable",
  "ipairs",
  "pcall",
  "rawequal",
  "rawget",
  "rawlen",
  "select",
  "tonumber",
  "type",
  "xpcall",
  "_VERSION",
}
local LIBRARIES = { math = math, string = string, table = table, utf8 = utf8 }

-- The real `string` is patched, because strings reach it through their methods.
for key, replacement in pairs(native.library.string) do
  rawset(string, key, replacement)
end
rawset(string, "dump", nil)
-- All but the first are left over from older versions of Lua, in some builds.
for _, name in ipairs {
  "randomseed",
  "atan2",
  "cosh",
  "frexp",
  "ldexp",
  "log10",
  "pow",
  "sinh",
  "tanh",
} do
  rawset(math, name, nil)
end
native.library.table.sort = native.wrap(require "prelude.sort")
debug.getmetatable("").__metatable = token.SEAL

---@param target table
---@param key any
---@param value any
---@return table
local function guarded_rawset(target, key, value)
  if type(target) ~= "table" then error("bad argument #1 to 'rawset' (table expected)", 3) end
  if getmetatable(target) == token.SEAL then error("this table cannot be changed", 3) end
  return rawset(target, key, value)
end

---A fresh environment, so that what one version of the code does to a library dies with it.
---@param require_module fun(name: string): any
---@return table
function sandbox.environment(require_module)
  ---@type table<string, any>
  local globals = {
    print = native.print,
    rawset = native.wrap(guarded_rawset),
    require = native.wrap(require_module),
  }
  for _, name in ipairs(FUNCTIONS) do
    globals[name] = _G[name]
  end
  for name, replacement in pairs(native.library._G) do
    globals[name] = replacement
  end
  for _, name in ipairs(schema.names(LIBRARIES)) do
    local library, replacements = {}, native.library[name] or {}
    for key, original in pairs(LIBRARIES[name]) do
      library[key] = replacements[key] or original
    end
    globals[name] = library
  end
  globals._G = setmetatable({}, {
    __index = globals,
    __newindex = function(_, name)
      local advice = "declare it local, or keep state in self, mob:memory() or world:memory()"
      error(("cannot write the global '%s': %s"):format(tostring(name), advice), 2)
    end,
    __metatable = token.SEAL,
  })
  return globals._G
end

return sandbox
