-- Closures that are made in play, in a snapshot or across a reload. Each goes as the name of its
-- code, and a part for each variable that it uses. A part is a cell (see lua/closures.h), or a name
-- if the variable is a module's. The locals at the top of a file need no part.
local Codes = require "prelude.code.codes"
local FunctionNames = require "prelude.modules.function_names"
local native = require "prelude.native"

---How to make a closure that was described under other code, or this.
---@class prelude.Recipe
---@field code prelude.Code
---@field parts table<integer, integer> by upvalue, the position of its part

---@class prelude.Closures
---@field codes prelude.Codes
---@field names prelude.Names
---@field texts table<prelude.Code, string>
---@field recipes table<string, prelude.Recipe|false> by text
---@field unfinished table<function, prelude.Recipe> those that wait for their parts
local Closures = {}
Closures.__index = Closures

-- The text of what `gmatch` returns: its subject, its pattern, and how far it has come.
local GMATCH, GMATCH_FORMAT = "\n", "<s4s4i8B"

---@param codes prelude.Codes
---@param names prelude.Names
---@return prelude.Closures
function Closures.new(codes, names)
  local self = { codes = codes, names = names, texts = {}, recipes = {}, unfinished = {} }
  return setmetatable(self, Closures)
end

---@param declaration prelude.Declaration
---@return boolean
local function needs_part(declaration)
  return not (declaration.is_top and declaration.holder)
end

---@param fn function one that no module holds
---@return string? text nil if it cannot be saved
---@return string? label what the hash takes in its place
function Closures:describe(fn)
  local code = self.codes:of(fn)
  if not code then
    local subject, pattern, next, has_matched = native.gmatch_state(fn)
    local text = subject
      and GMATCH .. GMATCH_FORMAT:pack(subject, pattern, next, has_matched and 1 or 0)
    return text, text
  end
  if not self.texts[code] then
    local fields = { Codes.name(code) }
    for i, declaration in ipairs(code.declarations) do
      fields[#fields + 1] = needs_part(declaration) and code.upvalues[i].name or nil
    end
    self.texts[code] = table.concat(fields, "\n")
  end
  return self.texts[code], code.label
end

---@param fn function one that `describe` accepts
---@return function|string ...
function Closures:parts_of(fn)
  local code, parts = self.codes:of(fn), {}
  for i, declaration in ipairs(code and code.declarations or {}) do
    if needs_part(declaration) then
      local holder = self.codes.holders[debug.upvalueid(fn, i)]
      parts[#parts + 1] = holder and holder.name .. "\n" .. self.names.of[holder.fn]
        or native.cell(fn, i)
    end
  end
  return table.unpack(parts)
end

---@param text string
---@return prelude.Recipe|false
function Closures:read_recipe(text)
  local code, positions, count = self.codes:find(text:match "[^\n]*"), {}, 0
  if not code then return false end
  for name in text:gmatch "\n([^\n]*)" do
    count = count + 1
    positions[name] = count
  end
  local parts = {}
  for i, declaration in ipairs(code.declarations) do
    if needs_part(declaration) then
      parts[i] = positions[code.upvalues[i].name]
      if not parts[i] then return false end
    end
  end
  return { code = code, parts = parts }
end

---@return function
local function lost_closure()
  return FunctionNames.stand_in("\0\0(closure)", "a closure")
end

---@param text string
---@return function
local function make_gmatch(text)
  local is_whole, subject, pattern, next, has_matched =
    pcall(string.unpack, GMATCH_FORMAT, text, #GMATCH + 1)
  if not is_whole then return lost_closure() end
  local iterator = subject:gmatch(pattern, next)
  native.gmatch_state(iterator, has_matched ~= 0)
  return iterator
end

---Makes a closure, which `finish` must then give its parts.
---@param text string from `describe`
---@param elder function? one whose place it takes in the order of keys
---@return function closure a stand-in if its code, or a variable that it now uses, is not there
function Closures:make(text, elder)
  if text:sub(1, #GMATCH) == GMATCH then return elder or make_gmatch(text) end
  if self.recipes[text] == nil then self.recipes[text] = self:read_recipe(text) end
  local recipe = self.recipes[text]
  if not recipe then return lost_closure() end
  local fn = native.copy_closure(recipe.code.sample, elder)
  for i, declaration in ipairs(recipe.code.declarations) do
    local holder = declaration.holder --[[@as function]]
    if not recipe.parts[i] then debug.upvaluejoin(fn, i, holder, declaration.index) end
  end
  self.unfinished[fn] = recipe
  return fn
end

---Gives an upvalue a module's variable, by a name from `parts_of`.
---@param fn function
---@param index integer
---@param part string
function Closures:join_module(fn, index, part)
  local name, holder_name = part:match "^([^\n]*)\n(.*)$"
  local holder = holder_name and self.names.functions[holder_name]
  local code = holder and self.codes:of(holder)
  for i, upvalue in ipairs(code and code.upvalues or {}) do
    if holder and upvalue.name == name then return debug.upvaluejoin(fn, index, holder, i) end
  end
  debug.setupvalue(fn, index, lost_closure())
end

---@param fn function from `make`
---@param ... function|string what `parts_of` gave
function Closures:finish(fn, ...)
  local recipe = self.unfinished[fn]
  self.unfinished[fn] = nil
  for i, position in pairs(recipe and recipe.parts or {}) do
    local part = select(position, ...)
    if type(part) == "function" then
      debug.upvaluejoin(fn, i, part, 1)
    else
      self:join_module(fn, i, part or "")
    end
  end
end

---Whether a value is a function that an edit has taken away, or a closure that uses one.
---@param value any
---@param seen table<function, boolean>?
---@return boolean
function Closures:leads_to_loss(value, seen)
  if type(value) ~= "function" or seen and seen[value] then return false end
  if FunctionNames.is_stand_in(value) then return true end
  local code = not self.names.of[value] and self.codes:of(value)
  seen = seen or {}
  seen[value] = true
  for i = 1, code and #code.upvalues or 0 do
    if self:leads_to_loss(select(2, debug.getupvalue(value, i)), seen) then return true end
  end
  return false
end

return Closures
