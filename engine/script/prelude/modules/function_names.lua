-- Names the functions that modules hold, so that a save or a reload can find them in other code.
--
-- A name has three parts: the module whose file defines the function, the word that it is declared
-- with, and its path. A path of field names comes first. The word serves where the path leads to no
-- function, or goes through a list, whose items shift.

local Paths = require "prelude.modules.paths"
local builtins = require "prelude.modules.builtins"

---@class prelude.FunctionNames
---@field program prelude.Program
---@field graph prelude.Graph
---@field paths prelude.Paths
---@field by_module table<string, function[]>?
---@field declared table<string, table<string, function|false>> by module and word; false if shared
---@field lines table<string, string[]> each file's
local FunctionNames = {}
FunctionNames.__index = FunctionNames

local FORMAT, PATTERN = "%s\0%s\0%s", "^([^\0]*)\0([^\0]*)\0(.*)$"

-- Only so much of a line is read, since a generated file may be all one line.
local LONGEST_LINE = 200

---@param program prelude.Program
---@param graph prelude.Graph
---@param paths prelude.Paths
---@return prelude.FunctionNames
function FunctionNames.new(program, graph, paths)
  local self = { program = program, graph = graph, paths = paths, declared = {}, lines = {} }
  return setmetatable(self, FunctionNames)
end

---@param file string
---@return string[]
function FunctionNames:lines_of(file)
  if not self.lines[file] then
    local lines = {}
    for line in self.program.texts[file]:gsub("\r\n?", "\n"):gmatch "[^\n]*" do
      lines[#lines + 1] = line:sub(1, LONGEST_LINE)
    end
    self.lines[file] = lines
  end
  return self.lines[file]
end

---@param fn function
---@return string? module nil for one of the engine's or the host's
function FunctionNames:module_of(fn)
  local source = debug.getinfo(fn, "S").source
  return source:sub(1, 1) == "@" and self.program.module_of[source:sub(2)] or nil
end

---The `new` of `function Grid.new()` or of `new = function()`.
---@param fn function one of a module's
---@return string? word nil if it is anonymous, or shares its line with another function
function FunctionNames:word_of(fn)
  local info = debug.getinfo(fn, "S")
  local line = self:lines_of(info.source:sub(2))[info.linedefined] or ""
  local before, after = line:match "^(.-)%f[%w_]function%f[^%w_](.*)"
  if not before or after:gsub("%-%-.*", ""):find "%f[%w_]function%f[^%w_]" then return nil end
  return after:match "^[%s%w_.:]-([%w_]+)%s*%(" or before:match "%f[%w_]([%w_]+)%s*=%s*$"
end

---@param module string
---@return function[] those of its file that the modules hold
function FunctionNames:held_by(module)
  if not self.by_module then
    self.by_module = {}
    for _, number in ipairs(self.graph:functions()) do
      local fn = self.graph:node(number)
      local owner = self:module_of(fn)
      if owner then
        self.by_module[owner] = self.by_module[owner] or {}
        table.insert(self.by_module[owner], fn)
      end
    end
  end
  return self.by_module[module] or {}
end

---@param module string
---@return table<string, function|false>
function FunctionNames:declared_in(module)
  if not self.declared[module] then
    local declared = {}
    for _, fn in ipairs(self:held_by(module)) do
      local word = self:word_of(fn)
      if word then declared[word] = declared[word] == nil and fn end
    end
    self.declared[module] = declared
  end
  return self.declared[module]
end

---The name of each function that stands in for one that the scripts no longer define.
---@type table<function, string>
local lost = setmetatable({}, { __mode = "k" })

---State that holds a stand-in can be saved, and gets the function back if a later edit restores it.
---@param name string
---@param title string
---@return function
function FunctionNames.stand_in(name, title)
  local function fail()
    error(("cannot call %s: state holds it, but the scripts no longer define it"):format(title), 2)
  end
  lost[fail] = name
  return fail
end

---@param fn function
---@return boolean
function FunctionNames.is_stand_in(fn)
  return lost[fn] ~= nil
end

---@param fn function
---@return string? name nil if no module holds the function
function FunctionNames:of(fn)
  local number = self.graph:number_of(fn)
  if not number then return lost[fn] or builtins.names[fn] end
  local module = self:module_of(fn)
  local word = module and self:word_of(fn)
  local is_unique = module and word and self:declared_in(module)[word] == fn
  return FORMAT:format(module or "", is_unique and word or "", self.paths:of(number))
end

---@param name string
---@return function? fn a stand-in if it is gone, or nil if that is no name
function FunctionNames:find(name)
  local module, word, path = name:match(PATTERN)
  if not module then return builtins.functions[name] end
  local declared = self:declared_in(module)[word]
  local placed = self.paths:find(path, "function")
  if placed and Paths.is_firm(path) then return placed end
  -- Another function may have taken its place in a list, but hardly under its own word.
  local may_be_there = word == "" or declared == false or path:sub(-#word - 1) == "/" .. word
  return declared
    or may_be_there and placed
    or FunctionNames.stand_in(
      name,
      word == "" and ("the function at '%s'"):format(path)
        or ("the function '%s' of %s"):format(word, module)
    )
end

return FunctionNames
