-- Puts back whatever a test changes in the modules that it shares with the next: their tables, and
-- the locals that their functions hold. That is far quicker than loading them again.
local token = require "prelude.token"

---@class testing.Checkpoint
---@field spec string the source name of the spec, whose own locals are left alone
---@field seen table<table|function, boolean>
---@field tables { live: table, copy: table, size: integer }[]
---@field locals { holder: function, index: integer, value: any }[]
local Checkpoint = {}
Checkpoint.__index = Checkpoint

---@param spec string the spec's file
---@return testing.Checkpoint
function Checkpoint.new(spec)
  return setmetatable({ spec = "@" .. spec, seen = {}, tables = {}, locals = {} }, Checkpoint)
end

---@param holder function
---@param waiting any[]
function Checkpoint:add_locals(holder, waiting)
  local info = debug.getinfo(holder, "Su")
  if info.source:sub(1, 1) ~= "@" or info.source == self.spec then return end
  for index = 1, info.nups do
    local name, value = debug.getupvalue(holder, index)
    if name ~= "_ENV" then
      table.insert(self.locals, { holder = holder, index = index, value = value })
      waiting[#waiting + 1] = value
    end
  end
end

---@param live table
---@param waiting any[]
function Checkpoint:add_table(live, waiting)
  if getmetatable(live) == token.SEAL then
    -- A definition cannot be changed, but its callbacks have locals.
    local record = debug.getmetatable(live).record or {}
    for _, member in next, record.members or record do
      if type(member) == "function" then waiting[#waiting + 1] = member end
    end
    return
  end
  local copy, size = {}, 0
  for key, value in next, live do
    copy[key], size = value, size + 1
    waiting[#waiting + 1] = value
  end
  table.insert(self.tables, { live = live, copy = copy, size = size })
end

---Notes the present state of all that can be reached from a value, and is not noted yet.
---@param root any
function Checkpoint:add(root)
  local waiting = { root }
  while #waiting > 0 do
    local value = table.remove(waiting)
    local add = type(value) == "table" and self.add_table
      or type(value) == "function" and self.add_locals
    if add and not self.seen[value] then
      self.seen[value] = true
      add(self, value, waiting)
    end
  end
end

---@param live table
---@param copy table
---@param size integer
---@return boolean
local function is_unchanged(live, copy, size)
  for key, value in next, live do
    if copy[key] ~= value then return false end
    size = size - 1
  end
  return size == 0
end

---@return boolean changed whether there was anything to put back
function Checkpoint:restore()
  local changed = false
  for _, entry in ipairs(self.tables) do
    local live = entry.live
    if not is_unchanged(live, entry.copy, entry.size) then
      changed = true
      for key in next, live do
        rawset(live, key, nil)
      end
      for key, value in next, entry.copy do
        rawset(live, key, value)
      end
    end
  end
  for _, entry in ipairs(self.locals) do
    local _, value = debug.getupvalue(entry.holder, entry.index)
    if value ~= entry.value then
      changed = true
      debug.setupvalue(entry.holder, entry.index, entry.value)
    end
  end
  return changed
end

return Checkpoint
