-- Usage: lua5.4 main.lua ROOT
-- Prints docs/reference.md.
local root = assert(arg[1], "usage: main.lua ROOT")
package.path = root .. "/tools/?.lua"
local annotations = require "reference.annotations"

local HEAD = [[
# Lua reference

<!-- Written by tools/reference/build from scripts/types. Edit those files, not this one. -->

Every function, method and field that scripts can use, from the annotations that your editor reads.
A type that ends in `?` may be nil or left out. [Scripting](scripting.md) shows how the parts fit.
]]

-- A file that is not named here follows those that are.
local SECTIONS = {
  { "mobwright", "The module" },
  { "goal", "Goals" },
  { "actions", "Actions" },
  { "mob", "Mobs" },
  { "scene", "Scenes" },
  { "entity", "Entities" },
  { "body", "Bodies" },
  { "attributes", "Attributes and teams" },
  { "movement", "Movement" },
  { "navigation", "Navigation" },
  { "senses", "Senses" },
  { "combat", "Combat" },
  { "projectiles", "Projectiles" },
  { "mind", "A mob's goals and actions" },
  { "tasks", "Waiting in a task" },
  { "world", "The world" },
  { "terrain", "Terrain" },
  { "map", "Maps" },
  { "stage", "Input and output" },
  { "rules", "Rules" },
  { "spec", "Specs" },
  { "test", "Test worlds" },
}

local HOLDERS = { ["mw.Actions"] = "mw.actions", mw = "mw" }

local lines = {}

---@param format string
---@param ... any
local function put(format, ...)
  lines[#lines + 1] = format:format(...)
end

---@param type string
---@return string
local function short(type)
  return (type:gsub("mw%.(%u)", "%1"))
end

---@param text string
---@return string
local function cell(text)
  return (text:gsub("|", "\\|"))
end

---@param members reference.Member[]
---@return string
local function list(members)
  local words = {}
  for i, member in ipairs(members) do
    words[i] = (member.name and member.name .. ": " or "") .. short(member.type)
  end
  return table.concat(words, ", ")
end

---@param item reference.Item
local function put_function(item)
  local holder = item.owner and (HOLDERS[item.owner] or short(item.owner):lower())
  local name = (holder and holder .. (item.is_method and ":" or ".") or "") .. item.name
  put("### %s\n", name)
  put(
    "    %s(%s)%s",
    name,
    list(item.members),
    item.results[1] and " -> " .. list(item.results) or ""
  )
  for _, overload in ipairs(item.overloads) do
    local parameters, results = short(overload):match "^fun(%b()):? ?(.*)"
    parameters = parameters:gsub("^%(self[^,)]*,? ?", "(")
    put("    %s%s%s", name, parameters, results ~= "" and " -> " .. results or "")
  end
  put("\n%s\n", item.doc)
  local count = #lines
  for _, members in ipairs { item.members, item.results } do
    for _, member in ipairs(members) do
      if member.doc ~= "" then put("- `%s`: %s", member.name or "result", member.doc) end
    end
  end
  if #lines > count then put "" end
end

---@param item reference.Item
local function put_type(item)
  -- A class is opened again, bare, in each file that gives it methods.
  if item.sort == "class" and item.doc == "" and #item.members == 0 then return end
  put("### %s\n", short(item.name))
  if item.type and item.type ~= "" then put("    %s\n", short(item.type)) end
  if item.doc ~= "" then put("%s\n", item.doc) end
  if item.parents[1] then
    put("It also has the fields of `%s`.\n", short(table.concat(item.parents, "` and `")))
  end
  if #item.members == 0 then return end
  local has_names = item.sort == "class"
  put(has_names and "| field | type | meaning |\n|---|---|---|" or "| value | meaning |\n|---|---|")
  for _, member in ipairs(item.members) do
    local name = has_names and ("| `%s` "):format(member.name) or ""
    put("%s| `%s` | %s |", name, cell(short(member.type)), cell(member.doc))
  end
  put ""
end

local files, titles = {}, {}
local all = annotations.read(root)
for _, section in ipairs(SECTIONS) do
  titles[section[1]] = section[2]
  for _, file in ipairs(all) do
    if file.name == section[1] then files[#files + 1] = file end
  end
end
for _, file in ipairs(all) do
  if not titles[file.name] then
    files[#files + 1], titles[file.name] = file, file.name:gsub("^%l", string.upper)
  end
end

put("%s", HEAD)
for _, file in ipairs(files) do
  local title = titles[file.name]
  put("- [%s](#%s)", title, title:lower():gsub("[^%w ]", ""):gsub(" ", "-"))
end
put ""
for _, file in ipairs(files) do
  put("## %s\n", titles[file.name])
  for _, item in ipairs(file.items) do
    (item.sort == "function" and put_function or put_type)(item)
  end
end
io.write((table.concat(lines, "\n"):gsub("\n+$", "\n")))
