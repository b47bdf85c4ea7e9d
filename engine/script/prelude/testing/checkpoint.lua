-- A copy of all that modules hold, so that what a test does to them can be undone.

---@class testing.Checkpoint
---@field graph prelude.Graph
---@field contents table<integer, any> by node: a table's entries, or a local's value
---@field metatables table<integer, table> by node
local Checkpoint = {}
Checkpoint.__index = Checkpoint

---@param program prelude.Program
---@return testing.Checkpoint
function Checkpoint.new(program)
  local self =
    setmetatable({ graph = program:new_graph(), contents = {}, metatables = {} }, Checkpoint)
  self:copy_from(1)
  return self
end

---@param first integer a node
function Checkpoint:copy_from(first)
  local graph = self.graph
  for number = first, (graph:size()) do
    local object, kind = graph:node(number)
    if kind == "table" then
      local copy = {}
      for key, value in next, object do
        copy[key] = value
      end
      self.contents[number], self.metatables[number] = copy, debug.getmetatable(object)
    elseif kind == "local" then
      local _, _, upvalue = graph:edge(number)
      self.contents[number] = select(2, debug.getupvalue(object, upvalue --[[@as integer]]))
    end
  end
end

---Takes in modules that have loaded since.
---@param modules table<string, any>
function Checkpoint:add(modules)
  self:copy_from(self.graph:add(modules))
end

---Puts everything back, and says whether anything had changed.
---@return boolean
function Checkpoint:restore()
  local graph = self.graph
  local changes = graph:changes(false)
  for _, number in ipairs(changes) do
    local object, kind = graph:node(number)
    if kind == "table" then
      debug.setmetatable(object, self.metatables[number])
      for key in next, object do
        rawset(object, key, nil)
      end
      for key, value in next, self.contents[number] do
        rawset(object, key, value)
      end
    elseif kind == "local" then
      local _, _, upvalue = graph:edge(number)
      debug.setupvalue(object, upvalue --[[@as integer]], self.contents[number])
    end
  end
  return #changes > 0
end

return Checkpoint
