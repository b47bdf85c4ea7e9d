-- Names the code of each function that a program's files define, whether or not a module holds it.
--
-- A name is the module's, and then a step for each function that the code lies in. A step is the
-- word that the function is stored under or passed to, with the digests of all its namesakes, so
-- that it can be told from them after an edit.
local align = require "prelude.code.align"
local native = require "prelude.native"

---One `local` of the source, which may stand for many variables.
---@class prelude.Declaration
---@field is_top boolean whether it lies outside every function
---@field holder function|false|nil a module's function that uses it; false if they use several
---@field index integer? that one's upvalue

---@class prelude.Code: prelude.InnerFunction
---@field outer prelude.Code? nil for a whole file
---@field inner table<string, prelude.Code[]> by name
---@field ordinal integer among its namesakes
---@field label string its name less the digests, for the hash
---@field declarations prelude.Declaration[] of its upvalues
---@field holder function|false|nil the module's function that runs it; false if several do

---@class prelude.Codes
---@field program prelude.Program
---@field functions prelude.FunctionNames
---@field files table<string, prelude.Code> by module
---@field by_id table<integer, prelude.Code>
---@field holders table<lightuserdata, { fn: function, name: string }> of the modules' variables
local Codes = {}
Codes.__index = Codes

---@param program prelude.Program
---@param functions prelude.FunctionNames
---@return prelude.Codes
function Codes.new(program, functions)
  local self = { program = program, functions = functions, files = {}, by_id = {}, holders = {} }
  return setmetatable(self, Codes)
end

---Control characters part the fields of names.
---@param word string
---@return string
function Codes.clean(word)
  return (word:gsub("%c", "?"))
end

---@param outer prelude.Code
---@param by_id table<integer, prelude.Code> gains it, and all within it
local function read_inner(outer, by_id)
  local locals = {}
  outer.inner, by_id[native.code_id(outer.sample)] = {}, outer
  for _, code in ipairs(native.inner_functions(outer.sample)) do
    ---@cast code prelude.Code
    code.name, code.outer, code.declarations = Codes.clean(code.name), outer, {}
    local namesakes = outer.inner[code.name] or {}
    outer.inner[code.name], namesakes[#namesakes + 1] = namesakes, code
    code.ordinal, code.label = #namesakes, ("%s/%s %d"):format(outer.label, code.name, #namesakes)
    for i, upvalue in ipairs(code.upvalues) do
      local number = upvalue.outer_local
      if number and not locals[number] then locals[number] = { is_top = not outer.outer } end
      code.declarations[i] = locals[number] or outer.declarations[upvalue.outer_upvalue]
    end
    read_inner(code, by_id)
  end
end

---@param fn function one that a module holds
---@param code prelude.Code
function Codes:note_holder(fn, code)
  code.holder = code.holder == nil and fn
  for i, declaration in ipairs(code.declarations) do
    local variable, holder = debug.upvalueid(fn, i), declaration.holder
    self.holders[variable] = self.holders[variable] or { fn = fn, name = code.upvalues[i].name }
    if holder == nil then
      declaration.holder, declaration.index = fn, i
    elseif holder and debug.upvalueid(holder, declaration.index) ~= variable then
      declaration.holder = false
    end
  end
end

---@param module string?
---@return prelude.Code?
function Codes:file(module)
  local chunk = self.program.chunks[module]
  if not module or not chunk or self.files[module] then return self.files[module] end
  local globals = { is_top = true, holder = chunk, index = 1 }
  local file = { sample = chunk, label = Codes.clean(module), declarations = { globals } }
  ---@cast file prelude.Code
  local by_id = {}
  read_inner(file, by_id)
  for _, fn in ipairs(self.functions:held_by(module)) do
    local code = by_id[native.code_id(fn)]
    if code then self:note_holder(fn, code) end
  end
  for id, code in pairs(by_id) do
    self.by_id[id] = code
  end
  self.files[module] = file
  return file
end

---@param fn function
---@return prelude.Code? nil unless it comes from this program's files
function Codes:of(fn)
  local id = native.code_id(fn)
  if not self.by_id[id] then self:file(self.functions:module_of(fn)) end
  return self.by_id[id]
end

---@param code prelude.Code
---@return string name with no line feed
function Codes.name(code)
  if not code.outer then return code.label end
  local fields = { code.name, code.ordinal }
  for i, namesake in ipairs(code.outer.inner[code.name]) do
    fields[i + 2] = namesake.digest
  end
  return Codes.name(code.outer) .. "\r" .. table.concat(fields, "\t")
end

---The only one of some parts that has a digest.
---@param parts prelude.Part[]
---@param digest integer
---@return integer? position
local function only_with(parts, digest)
  local found
  for i, part in ipairs(parts) do
    if part.digest == digest and found then return nil end
    found = part.digest == digest and i or found
  end
  return found
end

---@param outer prelude.Code
---@param step string
---@return prelude.Code?
local function find_inner(outer, step)
  local name, ordinal, digests = step:match "^([^\t]*)\t(%d+)(.*)$"
  local old, new, position = {}, outer.inner[name], math.tointeger(ordinal)
  for digest in (digests or ""):gmatch "%d+" do
    old[#old + 1] = { name = name, digest = tonumber(digest) }
  end
  if not new or not position or not old[position] then return nil end
  -- Unlike a statement, a function that has only moved is the same function.
  local digest = old[position].digest
  return new[only_with(old, digest) and only_with(new, digest) or align(old, position, new)]
end

---@param name string
---@return prelude.Code? nil if an edit has taken it away
function Codes:find(name)
  local code = self:file(name:match "^([^\r]*)\r")
  for step in name:gmatch "\r([^\r]*)" do
    code = code and find_inner(code, step)
  end
  return code
end

return Codes
