-- Locations in users' scripts, and errors that point at them.
local native = require "prelude.native"

---A definition, or one of the fields within it.
---@class prelude.Location
---@field file string
---@field line integer where the definition begins
---@field text string the whole file
---@field subject string such as `mob "blaze"`
---@field depth integer 0 for a definition. A field has only this, `parent` and `key`.
---@field parent prelude.Location?
---@field key any
local Location = {}
Location.__index = Location

---The innermost location in a user's script on the call stack.
---@param texts table<string, string> each file's source
---@param subject string
---@return prelude.Location
function Location.of_caller(texts, subject)
  local location = { file = "?", line = 0, text = "", subject = subject, depth = 0 }
  for level = 2, 200 do
    local frame = debug.getinfo(level, "Sl")
    if not frame then break end
    if frame.what ~= "C" and not frame.source:find "^=prelude" then
      location.file, location.line = frame.source:sub(2), frame.currentline
      location.text = texts[location.file] or ""
      break
    end
  end
  return setmetatable(location, Location)
end

---Every value that is checked gets one of these, and hardly any is read, so it is kept small.
---@param key any
---@return prelude.Location
function Location:field(key)
  return setmetatable({ parent = self, key = key, depth = self.depth + 1 }, Location)
end

---@return any[] keys the path from the definition to the field
---@return prelude.Location definition
function Location:trace()
  local keys, location = {}, self
  while location.parent do
    keys[location.depth], location = location.key, location.parent --[[@as prelude.Location]]
  end
  return keys, location
end

---Lua knows only the line of the call, so the field's own is looked for in the text that follows.
---@return integer
function Location:field_line()
  local keys, definition = self:trace()
  local text, start = definition.text, 1
  for _ = 2, definition.line do
    start = (text:find("\n", start, true) or #text) + 1
  end
  local found = start
  for _, key in ipairs(keys) do
    if type(key) == "string" and key:find "^[%w_]+$" then
      found = text:find("%f[%w_.]" .. key .. "%s*=[^=]", found) or found
    end
  end
  return definition.line + select(2, text:sub(start, found - 1):gsub("\n", ""))
end

---@return string
function Location:path()
  local path = ""
  for _, key in ipairs((self:trace())) do
    local is_name = type(key) == "string"
    path = path .. (is_name and (path == "" and key or "." .. key) or ("[%s]"):format(key))
  end
  return path
end

---@param format string
---@param ... any
---@return any never
function Location:fail(format, ...)
  local _, definition = self:trace()
  local what = format:format(...)
  error(("%s:%d: %s: %s"):format(definition.file, self:field_line(), definition.subject, what), 0)
end

---What a token is, such as "action" or "goal"; or nil for any other value.
---@param value any
---@return string?
function Location.sort_of(value)
  return getmetatable(value) == "sealed" and rawget(debug.getmetatable(value), "sort") or nil
end

---@param value any
---@return string
local function describe(value)
  local sort = Location.sort_of(value)
  if sort then return (sort == "action" and "an " or "a ") .. sort end
  if type(value) == "string" then return ("%q"):format(value:sub(1, 40)) end
  if value ~= value then return "nan" end
  if type(value) == "number" or type(value) == "boolean" then return tostring(value) end
  return value == nil and "nothing" or "a " .. type(value)
end

---@param wanted string
---@param value any
function Location:expected(wanted, value)
  local path = self:path()
  self:fail("%sexpected %s, got %s", path == "" and "" or path .. ": ", wanted, describe(value))
end

---The end of a message about a word that is not one of `known`.
---@param word any
---@param known string[]
---@return string
function Location.advice(word, known)
  local guess = type(word) == "string" and native.suggest(word, known)
  if guess then return ("; did you mean '%s'?"):format(guess) end
  return #known > 0 and "; expected one of " .. table.concat(known, ", ") or ""
end

return Location
