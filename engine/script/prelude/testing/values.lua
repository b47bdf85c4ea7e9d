-- Showing, copying and comparing the values that tests assert on.

local values = {}

local WIDEST, LONGEST_TEXT, DEEPEST = 160, 400, 4
local ESCAPES = { ["\n"] = "\\n", ["\t"] = "\\t", ['"'] = '\\"', ["\\"] = "\\\\" }

---Short, unless that would make it look like another number.
---@param number number
---@return string
local function show_number(number)
  local short = number ~= number and "nan" or tostring(number)
  return (tonumber(short) or number) == number and short or ("%.17g"):format(number)
end

---@param text string
---@return string
local function show_text(text)
  local shown = text:sub(1, LONGEST_TEXT):gsub('[%c"\\]', function(character)
    return ESCAPES[character] or ("\\%03d"):format(character:byte())
  end)
  return ('"%s"%s'):format(shown, #text > LONGEST_TEXT and "..." or "")
end

---@param a any
---@param b any
---@return boolean
local function precedes(a, b)
  if type(a) ~= type(b) then return type(a) < type(b) end
  if type(a) == "number" then return a < b end
  return tostring(a) < tostring(b)
end

---@param key any
---@return boolean
local function is_name(key)
  return type(key) == "string" and key:find "^[%a_][%w_]*$" ~= nil
end

---Definitions and the world are sealed tables, which say what they are and have no contents.
---@param value any
---@return boolean
local function has_contents(value)
  return type(value) == "table" and type(getmetatable(value)) ~= "string"
end

---@param value any
---@param depth integer?
---@return string
function values.show(value, depth)
  if type(value) == "string" then return show_text(value) end
  if type(value) == "number" then return value ~= value and "nan" or show_number(value) end
  if type(value) == "function" then return "a function" end
  if not has_contents(value) then return tostring(value) end
  depth = depth or 1
  if depth > DEEPEST then return "{...}" end
  local keys, items, width = {}, {}, 0
  for key in next, value do
    keys[#keys + 1] = key
  end
  table.sort(keys, precedes)
  for i, key in ipairs(keys) do
    if width > WIDEST / depth then
      items[i] = ("... %d more"):format(#keys - i + 1)
      break
    end
    local label = is_name(key) and key or ("[%s]"):format(values.show(key, depth + 1))
    items[i] = (key == i and "" or label .. " = ") .. values.show(value[key], depth + 1)
    width = width + #items[i] + 2
  end
  return #items == 0 and "{}" or ("{ %s }"):format(table.concat(items, ", "))
end

---Shows the arguments or results of a call.
---@param list table as `table.pack` gives them
---@return string
function values.show_list(list)
  local items = {}
  for i = 1, list.n do
    items[i] = values.show(list[i], 2)
  end
  return ("(%s)"):format(table.concat(items, ", "))
end

---@param value any
---@param event string
---@return boolean
local function has_metamethod(value, event)
  local meta = debug.getmetatable(value)
  return meta ~= nil and rawget(meta, event) ~= nil
end

---A string, or a number or a value with `__tostring` as one; nil for anything else.
---@param value any
---@return string?
function values.text_of(value)
  local is_text = type(value) == "string" or type(value) == "number"
  return (is_text or has_metamethod(value, "__tostring")) and tostring(value) or nil
end

---@param value any
---@return boolean
function values.is_callable(value)
  return type(value) == "function" or has_metamethod(value, "__call")
end

---Copies a table and those within it. Keys, metatables and sealed tables are shared.
---@param value any
---@param copies table<table, table>? those made so far
---@return any
function values.copy(value, copies)
  if not has_contents(value) then return value end
  copies = copies or {}
  if copies[value] then return copies[value] end
  local copy = {}
  copies[value] = copy
  for key, item in next, value do
    copy[key] = values.copy(item, copies)
  end
  return setmetatable(copy, debug.getmetatable(value))
end

---What both an assertion and a matcher can ask of one value, by name.
---@type table<string, { wording: string, test: fun(value: any): any }>
values.PREDICATES = {}

---@param name string
---@param wording string
---@param test fun(value: any): any
local function predicate(name, wording, test)
  values.PREDICATES[name] = { wording = wording, test = test }
end

for name, wanted in pairs { ["true"] = { true }, ["false"] = { false }, ["nil"] = {} } do
  predicate(name, name, function(value)
    return value == wanted[1]
  end)
end
for name in ("boolean function number string table thread userdata"):gmatch "%a+" do
  predicate(name, "a " .. name, function(value)
    return type(value) == name
  end)
end
predicate("truthy", "truthy", function(value)
  return value
end)
predicate("falsy", "falsy", function(value)
  return not value
end)

---A place at which two tables disagree.
---@class testing.Difference
---@field path string such as `.goals[2]`
---@field expected any
---@field actual any

---Compares by contents, and gives the differences in order of their keys. As in luassert, `__eq`
---counts for inner tables only.
---@param expected any
---@param actual any
---@param tolerance number? how far numbers may be apart
---@return testing.Difference[]
function values.differences(expected, actual, tolerance)
  local found, visited = {}, {}
  local function compare(a, b, path)
    if rawequal(a, b) or path ~= "" and a == b then return end
    if not (has_contents(a) and has_contents(b)) then
      local numbers = tolerance and type(a) == "number" and type(b) == "number"
      if numbers and math.abs(a - b) <= tolerance then return end
      found[#found + 1] = { path = path, expected = a, actual = b }
      return
    end
    visited[a] = visited[a] or {}
    if visited[a][b] then return end
    visited[a][b] = true
    local keys = {}
    for key, item in next, a do
      if not rawequal(item, rawget(b, key)) then keys[#keys + 1] = key end
    end
    for key in next, b do
      if rawget(a, key) == nil then keys[#keys + 1] = key end
    end
    table.sort(keys, precedes)
    for _, key in ipairs(keys) do
      local step = is_name(key) and "." .. key or ("[%s]"):format(values.show(key))
      compare(rawget(a, key), rawget(b, key), path .. step)
    end
  end
  compare(expected, actual, "")
  return found
end

---Finds a value that a table holds twice.
---@param list table
---@param deep any whether tables with the same contents count as one value
---@return boolean found
---@return any value
function values.repeated(list, deep)
  local seen, tables = {}, {}
  for _, item in pairs(list) do
    if seen[item] then return true, item end
    if type(item) == "table" and (deep or has_metamethod(item, "__eq")) then
      for _, other in ipairs(tables) do
        if item == other or deep and #values.differences(item, other) == 0 then
          return true, item
        end
      end
      tables[#tables + 1] = item
    end
    if item == item then seen[item] = true end
  end
  return false, nil
end

return values
