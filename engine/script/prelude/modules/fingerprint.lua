-- The module fingerprint: a digest of all that modules hold once they have loaded. A save holds
-- none of that, since a restore loads the modules again. So any later change is hidden state.
local Paths = require "prelude.modules.paths"
local names = require "prelude.modules.names"

---@class prelude.Fingerprint
---@field program prelude.Program
---@field graph prelude.Graph
---@field groups integer[] of the graph's roots
---@field has_grown boolean whether a module has loaded since the graph was built
---@field findings string[] changes that are yet to be reported, last first
---@field found table<string, boolean> all that have ever been findings
---@field known_names prelude.Names?
local Fingerprint = {}
Fingerprint.__index = Fingerprint

local MOST_FINDINGS, MOST_WORDS = 16, 12

---@param program prelude.Program
---@return prelude.Fingerprint
function Fingerprint.new(program)
  local self = setmetatable({ program = program, findings = {}, found = {} }, Fingerprint)
  self:take()
  return self
end

---Takes the modules as they are now.
function Fingerprint:take()
  self.graph, self.groups = self.program:new_graph()
  self.has_grown, self.known_names = false, nil
end

---Allows for what a module that is about to load may do to the others, even if it then fails.
function Fingerprint:expect_module()
  self.has_grown = true
end

---Watches a module that has just loaded, at a cost that depends on that module alone.
---@param name string
---@param module any
function Fingerprint:add(name, module)
  self.graph:add { [name] = module }
end

---Says where a node can be found in the source: by the nearest local, or else by its module.
---@param number integer
---@return string
function Fingerprint:describe(number)
  local graph, files, words, location = self.graph, self.program.files, {}, nil
  local at = number
  while not location do
    local parent, key, upvalue = graph:edge(at)
    ---@cast parent integer
    local holder = upvalue and debug.getinfo(graph:node(parent), "S")
    table.insert(words, 1, Paths.word(key))
    if #words > MOST_WORDS then
      table.remove(words, 2)
      words[2] = "(...)"
    end
    if holder and holder.what ~= "C" then
      location = ("%s:%d"):format(holder.source:sub(2), holder.linedefined)
    elseif not graph:edge(parent) then
      location = (files[key] or files.scene) .. ":1"
    end
    at = parent
  end
  local _, kind = graph:node(number)
  return ("%s: the %s '%s'"):format(location, kind or "value", table.concat(words, "."))
end

---@param changes integer[] nodes
function Fingerprint:note(changes)
  for i = 1, math.min(#changes, MOST_FINDINGS) do
    local finding = self:describe(changes[i])
    if not self.found[finding] then table.insert(self.findings, 1, finding) end
    self.found[finding] = true
  end
end

---A late module may add to others as it loads, and a restore would do the same. So if there are
---changes after one has, the judge of them is a fresh load of the same text.
---@param changes integer[]
function Fingerprint:retake(changes)
  for _, number in ipairs(changes) do
    -- How far an iterator has come cannot be compared between loads.
    if select(2, self.graph:node(number)) == "iterator" then self:note { number } end
  end
  local twin = #changes > 0 and self.program:load_twin()
  if not twin then self:note(changes) end
  self:take()
  if twin then self:note { self.graph:first_difference(twin.fingerprint.graph) } end
end

function Fingerprint:compare()
  local changes = self.graph:changes(true)
  if self.has_grown then
    self:retake(changes)
  else
    self:note(changes)
  end
end

---Raises if something has changed that has not been reported.
---@return integer size how many values it compared
function Fingerprint:check()
  self:compare()
  local finding = table.remove(self.findings)
  if not finding then return (select(2, self.graph:size())) end
  local harm = "has changed since its module loaded, and a reload, save or rewind would lose that"
  local advice = "keep state in self, mob:memory() or world:memory(), or a cache in mw.cache()"
  error(("%s %s; %s"):format(finding, harm, advice), 0)
end

---Names must not depend on when each module loaded, so they need a graph that was built at once.
---@return prelude.Names
function Fingerprint:names()
  if self.has_grown then self:compare() end
  self.known_names = self.known_names or names.new(self.program, self.graph, self.groups)
  return self.known_names
end

return Fingerprint
