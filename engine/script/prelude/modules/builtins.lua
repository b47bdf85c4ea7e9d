-- Names the engine's functions that scripts can come by but no module holds: the methods of
-- entities and of the world, and the library's iterators. A task holds one when it waits in an
-- argument or in a loop.
local native = require "prelude.native"

local builtins = { names = {}, functions = {} }

---@param prefix string
---@param functions table<string, function>
local function add(prefix, functions)
  for key, fn in pairs(functions) do
    builtins.names[fn], builtins.functions[prefix .. key] = prefix .. key, fn
  end
end

-- Every light userdata has the metatable of entities.
add("entity:", debug.getmetatable(debug.upvalueid(add, 1)).__index)
add("world:", debug.getmetatable(native.world).__index)
add("iterator:", {
  ipairs = ipairs {},
  codes = utf8.codes "",
  lax_codes = utf8.codes("", true),
})

return builtins
