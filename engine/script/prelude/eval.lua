-- Runs a line from the host: an expression, or statements.
local native = require "prelude.native"

---@param show fun(value: any): string
---@param ... any
---@return string
local function join(show, ...)
  local words = table.pack(...)
  for i = 1, words.n do
    words[i] = show(words[i])
  end
  return table.concat(words, "\t", 1, words.n)
end

---@param program prelude.Program
---@param source string
---@param names string the locals after `world` and `mw`, each after a comma
---@param ... any their values
---@return any ...
local function run(program, source, names, ...)
  local is_expression = load("return " .. source, "=eval", "t", {}) ~= nil
  local body = ("local world, mw%s = ...; %s"):format(names, is_expression and "return " or "")
  local chunk, fault = native.load(body .. source, "=eval", program.environment, program.strings)
  if not chunk then error(fault, 0) end
  return chunk(native.world, program.modules.mobwright, ...)
end

---The mob is named in the source, so a recording needs to keep nothing else.
---@param program prelude.Program
---@param id number?
---@param source string
---@return string
local function run_for_console(program, id, source)
  local lines, mob = {}, nil
  for _, entity in ipairs(native.world:entities()) do
    if entity:id() == id then mob = entity end
  end
  local function print(...)
    lines[#lines + 1] = join(tostring, ...)
  end
  local show = require("prelude.testing.values").show
  local results = join(show, run(program, source, ", mob, print", mob, print))
  if results ~= "" then lines[#lines + 1] = results end
  return table.concat(lines, "\n")
end

---@param program prelude.Program
---@param source string
---@return string
return function(program, source)
  local id, line = source:match "^@(%d+) (.*)"
  if id then return run_for_console(program, tonumber(id), line) end
  return join(tostring, run(program, source, ""))
end
