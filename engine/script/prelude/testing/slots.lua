-- Where a spy can stand in for a function: a table's field, a global, or a method of one entity or
-- of the world.
local native = require "prelude.native"
local schema = require "prelude.schema"
local token = require "prelude.token"
local values = require "prelude.testing.values"

---Entities, the world and the engine's modules are sealed, so their spies lie in an *overlay*: a
---table that the metatable's `__index` looks in first, for as long as any spy is there.
---@class testing.Overlay
---@field index table|function what `__index` was
---@field fields table<any, table> by the entity or table that they belong to

---@class testing.Slots
---@field environment table the scripts' `_G`
---@field overlays table<table, testing.Overlay> by metatable
local Slots = {}
Slots.__index = Slots

---@param environment table
---@return testing.Slots
function Slots.new(environment)
  return setmetatable({ environment = environment, overlays = {} }, Slots)
end

---Indexes a table from C, so that an error is not blamed on a line of this file.
---@param map table
---@param key any
---@return any
local function index_from_c(map, key)
  return rawget(map, key) or native.wrap(debug.getmetatable(map).__index)(map, key)
end

---@param overlay testing.Overlay
---@return function
local function overlay_index(overlay)
  return function(target, key)
    local fields, index = overlay.fields[target], overlay.index
    -- `sim` and the reports of failures use the world too, and must get the real methods.
    if fields and fields[key] and not debug.getinfo(2, "S").source:find "^=prelude" then
      return fields[key]
    end
    if type(index) == "function" then return index(target, key) end
    return index_from_c(index, key)
  end
end

---The table whose own fields are a target's functions; or nil if it is sealed.
---@param target any
---@return table?
function Slots:plain_table(target)
  if rawequal(target, self.environment) then return debug.getmetatable(target).__index end
  return getmetatable(target) ~= token.SEAL and target or nil
end

---Why no spy can be put on a value, or nil if one can.
---@param target any
---@return string?
function Slots:refusal(target)
  if type(target) ~= "table" and type(target) ~= "userdata" then
    return "expected a table, an entity or the world, got " .. values.show(target)
  end
  local sort = not self:plain_table(target) and debug.getmetatable(target).sort
  if not sort or sort == "module" then return nil end
  return ("%s cannot be changed once it is defined; spy on a function that it calls, %s"):format(
    tostring(target),
    "or on the mob's methods, or read sim.events"
  )
end

---The spy or function that a target itself holds under a key, not counting what it inherits.
---@param target any
---@param key any
---@return any
function Slots:own(target, key)
  local overlay = self.overlays[debug.getmetatable(target)]
  local fields = self:plain_table(target) or overlay and overlay.fields[target]
  return fields and rawget(fields, key)
end

---What a script would find under a key.
---@param target any
---@param key any
---@return any
function Slots:get(target, key)
  return self:own(target, key) or target[key]
end

---@param target any
---@param key any
---@param value any what `own` is to give
function Slots:set(target, key, value)
  local plain = self:plain_table(target)
  if plain then
    rawset(plain, key, value)
    return
  end
  local meta = debug.getmetatable(target)
  local overlay = self.overlays[meta] or { index = meta.__index, fields = {} }
  local fields = overlay.fields[target] or {}
  fields[key] = value
  overlay.fields[target] = next(fields) ~= nil and fields or nil
  local is_used = next(overlay.fields) ~= nil
  self.overlays[meta] = is_used and overlay or nil
  meta.__index = is_used and overlay_index(overlay) or overlay.index
end

---The keys of a target's fields or methods, in order.
---@param target any
---@return any[]
function Slots:keys(target)
  local plain, meta = self:plain_table(target), debug.getmetatable(target)
  if plain then return native.keys(plain) end
  if not meta.__pairs then
    local methods = self.overlays[meta] and self.overlays[meta].index or meta.__index
    return schema.names(methods --[[@as table]])
  end
  local keys = {}
  for key in pairs(target) do
    keys[#keys + 1] = key
  end
  return keys
end

return Slots
