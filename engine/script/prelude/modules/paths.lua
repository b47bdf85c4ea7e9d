-- Names each node of a module graph by the way to it, such as "lib.grid/kinds/2". The same code
-- gives the same paths in any process. They are worked out only when they are asked for.

---@class prelude.Paths
---@field graph prelude.Graph
---@field paths table<integer, string> by the node's number
---@field numbers table<string, integer> by path
---@field uses table<string, integer> how many nodes would have had a path, if more than one
---@field opened table<integer, boolean> the nodes whose children have paths
---@field opened_to integer all up to this are opened
local Paths = {}
Paths.__index = Paths

-- A longer path loses its start.
local LONGEST, KEPT, CUT = 200, 100, "..."

---How a key is written in a path.
---@param key any
---@return string
function Paths.word(key)
  return (type(key) == "table" or type(key) == "function") and "?" or tostring(key)
end

---Whether a path is all names, with no position in a list or among its like.
---@param path string
---@return boolean
function Paths.is_firm(path)
  return not (path .. "/"):find "[/#][-%d?]+/" and path:sub(1, #CUT) ~= CUT
end

---Of two nodes with one path, the second gets a number, so they must be named in a fixed order.
---Siblings always are. Others can clash only if a path has been cut, or a key holds a slash.
---@param graph prelude.Graph
---@param groups integer[] of its roots
---@return prelude.Paths
function Paths.new(graph, groups)
  local self = setmetatable(
    { graph = graph, paths = {}, numbers = {}, uses = {}, opened = {}, opened_to = 0 },
    Paths
  )
  for _, group in ipairs(groups) do
    self:open(group)
  end
  for _, number in ipairs(graph:keyed_with "/") do
    self:of(number)
  end
  return self
end

---@param number integer
---@param wanted string
function Paths:assign(number, wanted)
  local path = wanted
  while self.numbers[path] do
    self.uses[wanted] = (self.uses[wanted] or 1) + 1
    path = ("%s#%d"):format(wanted, self.uses[wanted])
  end
  self.paths[number], self.numbers[path] = path, number
end

---Gives paths to the children of a group, or of a node that has one.
---@param parent integer
function Paths:open(parent)
  if self.opened[parent] then return end
  self.opened[parent] = true
  local graph, start = self.graph, self.paths[parent] and self.paths[parent] .. "/" or ""
  local is_cut = start:sub(1, #CUT) == CUT
  local first, last = graph:children(parent)
  for child = first, last do
    local _, key, upvalue = graph:edge(child)
    if not upvalue or select(2, graph:node(child)) ~= "local" then
      local path = start .. Paths.word(key)
      if is_cut or #path > LONGEST then self:open_to(parent - 1) end
      self:assign(child, #path > LONGEST and CUT .. path:sub(-KEPT) or path)
    end
  end
end

---@param last integer
function Paths:open_to(last)
  while self.opened_to < last do
    self.opened_to = self.opened_to + 1
    self:open(self.opened_to)
  end
end

---@param number integer a table's or a function's
---@return string
function Paths:of(number)
  local ancestors = {}
  ---@type integer?
  local at = number
  while at and not self.paths[at] do
    at = self.graph:edge(at)
    ancestors[#ancestors + 1] = at
  end
  for i = #ancestors, 1, -1 do
    self:open(ancestors[i])
  end
  return self.paths[number]
end

---What a table or a function holds under one word of a path.
---@param holder any
---@param word string
---@return any
local function follow(holder, word)
  if type(holder) == "table" then
    return rawget(holder, word)
      or rawget(holder, tonumber(word) or word)
      or word == "metatable" and debug.getmetatable(holder)
  end
  for i = 1, type(holder) == "function" and debug.getinfo(holder, "u").nups or 0 do
    local name, value = debug.getupvalue(holder, i)
    if name == word then return value end
  end
end

---Follows a path through the values themselves, since an edit may give a node a shorter one.
---@param path string
---@return any value nil unless it is in the graph
function Paths:walk(path)
  local value
  for word, after in path:gmatch "([^/]+)()" do
    local number = self.numbers[path:sub(1, after - 1)]
    value = number and self.graph:node(number) or follow(value, word)
  end
  local is_object = type(value) == "table" or type(value) == "function"
  return is_object and self.graph:number_of(value) and value or nil
end

---@param path string
---@param sort "table"|"function"
---@return any value nil unless there is one of that sort
function Paths:find(path, sort)
  if not self.numbers[path] then
    if path:sub(1, #CUT) == CUT then self:open_to((self.graph:size())) end
    for slash in path:sub(1, LONGEST):gmatch "()/" do
      local ancestor = self.numbers[path:sub(1, slash - 1)]
      if ancestor then self:open(ancestor) end
    end
  end
  local value = self.numbers[path] and self.graph:node(self.numbers[path]) or self:walk(path)
  return type(value) == sort and value or nil
end

return Paths
