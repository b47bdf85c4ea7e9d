-- Reads the LuaLS annotations under scripts/types: the few forms that those files use.
local annotations = {}

---A field, a parameter, a result or one of an alias's choices.
---@class reference.Member
---@field name string?
---@field type string
---@field doc string

---A class, an alias or a function.
---@class reference.Item
---@field sort "class"|"alias"|"function"
---@field name string
---@field doc string
---@field owner string? the class of a function that is not global
---@field is_method boolean?
---@field type string? what an alias stands for
---@field parents string[]
---@field members reference.Member[] fields, choices or parameters
---@field results reference.Member[]
---@field overloads string[]

---@class reference.File
---@field name string without its folder or extension
---@field items reference.Item[]

local DEPTHS = { ["("] = 1, ["{"] = 1, ["["] = 1, ["<"] = 1 }
DEPTHS[")"], DEPTHS["}"], DEPTHS["]"], DEPTHS[">"] = -1, -1, -1, -1

---A type ends at a space that is in no brackets, and follows nothing that asks for more.
---@param text string
---@return string type
---@return string rest
local function split_type(text)
  local depth = 0
  for i = 1, #text do
    depth = depth + (DEPTHS[text:sub(i, i)] or 0)
    if depth == 0 and text:sub(i, i) == " " and not text:sub(i - 1, i - 1):find "[:,|]" then
      return text:sub(1, i - 1), text:sub(i + 1)
    end
  end
  return text, ""
end

---@param item reference.Item
---@param text string
local function add_member(item, text)
  local name, optional, rest = text:match "^(%S-)(%??) (.*)"
  local type, doc = split_type(rest)
  if optional ~= "" then type = (type:find "^fun%(" and "(%s)?" or "%s?"):format(type) end
  table.insert(item.members, { name = name, type = type, doc = doc })
end

---@type table<string, fun(item: reference.Item, text: string)>
local TAGS = { field = add_member, param = add_member }

function TAGS.meta() end
function TAGS.generic() end

function TAGS.class(item, text)
  item.sort, item.name = "class", text:match "^[%w_.]+"
  for parent in (text:match ":(.*)" or ""):gmatch "[%w_.]+" do
    table.insert(item.parents, parent)
  end
end

function TAGS.alias(item, text)
  item.sort, item.name, item.type = "alias", text:match "^(%S+) ?(.*)"
end

function TAGS.overload(item, text)
  table.insert(item.overloads, text)
end

TAGS["return"] = function(item, text)
  local type, rest = split_type(text)
  local name, doc = rest:match "^([%l_%d]*) ?#? ?(.*)"
  table.insert(item.results, { name = name ~= "" and name or nil, type = type, doc = doc })
end

---@param item reference.Item
---@param line string
---@param classes table<string, string> the class of each local so far
---@return boolean understood
local function read_line(item, line, classes)
  local tag, text = line:match "^%-%-%-@(%a+) ?(.*)"
  local choice, meaning = line:match "^%-%-%-| (%S+) ?#? ?(.*)"
  local holder, joint, name = line:match "^function ([%w_]-)([.:]?)([%w_]+)%("
  if tag then
    if not TAGS[tag] then return false end
    TAGS[tag](item, text)
  elseif choice then
    table.insert(item.members, { type = choice, doc = meaning })
  elseif line:find "^%-%-%-" then
    item.doc = (item.doc == "" and "" or item.doc .. " ") .. line:sub(4)
  elseif name then
    item.sort, item.name, item.owner = "function", name, classes[holder]
    item.is_method = joint == ":"
  elseif line:find "^local " then
    classes[line:match "^local ([%w_]+)"] = item.name
  end
  return true
end

---@param path string
---@return reference.File
local function read_file(path)
  local file = { name = path:match "([^/]*)%.lua$", items = {} }
  local classes, number = {}, 0
  local item
  for line in io.lines(path) do
    number = number + 1
    item = item or { doc = "", parents = {}, members = {}, results = {}, overloads = {} }
    local was_known = item.sort
    if not read_line(item, line, classes) then
      error(("%s:%d: tools/reference does not know this annotation"):format(path, number), 0)
    end
    if item.sort and not was_known then table.insert(file.items, item) end
    if not line:find "^%-%-%-" then item = nil end
  end
  return file
end

---Quotes a word for the shell.
---@param word string
---@return string
function annotations.quote(word)
  return "'" .. word:gsub("'", [['\'']]) .. "'"
end

---Reads every type file of a checkout, in order of name.
---@param root string
---@return reference.File[]
function annotations.read(root)
  local folder = root .. "/scripts/types"
  local listing = assert(io.popen("LC_ALL=C ls " .. annotations.quote(folder)))
  local files = {}
  for name in listing:lines() do
    if name:find "%.lua$" then files[#files + 1] = read_file(folder .. "/" .. name) end
  end
  listing:close()
  return files
end

return annotations
