-- Scripts hold definitions as sealed tables; what the engine knows of each lies in its metatable.
local Location = require "prelude.location"
local schema = require "prelude.schema"

local token = {}

token.SEAL = "sealed"

---@param sort string such as "goal"
---@param record table
---@param meta table? more metamethods
---@return table
function token.make(sort, record, meta)
  meta = meta or {}
  meta.__metatable, meta.__name, meta.sort, meta.record = token.SEAL, sort, sort, record
  meta.__index = meta.__index or { name = record.name }
  meta.__newindex = meta.__newindex
    or function()
      error(("a %s cannot be changed once it is defined"):format(sort), 2)
    end
  meta.__tostring = function()
    return record.name and sort .. " " .. record.name or sort
  end
  return setmetatable({}, meta)
end

---The record behind a token of one sort, or nil for any other value.
---@param value any
---@param sort string
---@return any
function token.record(value, sort)
  if type(value) ~= "table" or getmetatable(value) ~= token.SEAL then return nil end
  local meta = debug.getmetatable(value)
  return meta.sort == sort and meta.record or nil
end

---A table in which a misspelt name is an error, and not nil.
---@param name string
---@param members table
---@return table
function token.strict(name, members)
  return token.make("module", { name = name, members = members }, {
    __index = function(_, key)
      if members[key] ~= nil then return members[key] end
      local advice = Location.advice(key, schema.names(members))
      error(("%s has no '%s'%s"):format(name, tostring(key), advice), 2)
    end,
    __pairs = function()
      return pairs(members)
    end,
  })
end

return token
