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
  "next",
  "pairs",
  "pcall",
  "rawequal",
  "rawget",
  "rawlen",
  "select",
  "tonumber",
  "tostring",
  "type",
  "_VERSION",
}
local LIBRARIES = { math = math, string = string, table = table, utf8 = utf8 }

-- The real libraries are patched, because strings reach theirs through their methods.
for name, replacements in pairs(native.library) do
  for key, replacement in pairs(replacements) do
    LIBRARIES[name][key] = replacement
  end
end
rawset(string, "dump", nil)
rawset(math, "randomseed", nil)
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

---A finalizer would run at a time of the collector's choosing, where nothing can interrupt it.
---@param target table
---@param meta table?
---@return table
local function guarded_setmetatable(target, meta)
  if type(meta) == "table" and rawget(meta, "__gc") ~= nil then
    error("scripts may not use __gc", 3)
  end
  if type(meta) == "table" and rawget(meta, "__metatable") == token.SEAL then
    error(("the __metatable '%s' is the engine's"):format(token.SEAL), 3)
  end
  local worked, result = pcall(setmetatable, target, meta)
  return worked and result or error(result, 3)
end

---Lua runs a message handler with hooks off, so one that loops could never be stopped.
---@param fn function
---@param handler function
---@param ... any
---@return boolean
---@return any ...
local function guarded_xpcall(fn, handler, ...)
  return xpcall(fn, function(message)
    return native.is_condemned() and message or handler(message)
  end, ...)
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
    setmetatable = native.wrap(guarded_setmetatable),
    xpcall = guarded_xpcall,
  }
  for _, name in ipairs(FUNCTIONS) do
    globals[name] = _G[name]
  end
  for name, library in pairs(LIBRARIES) do
    globals[name] = {}
    for _, key in ipairs(schema.names(library)) do
      globals[name][key] = library[key]
    end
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
