-- What scripts have put in a definition. The module graph cannot see that, for it lies behind a
-- sealed table. Names in saves depend on the keys and their order.
local native = require "prelude.native"

---@alias prelude.Visit fun(value: any, key: any)

---@param entries { name: string, value: any }[]
---@param visit prelude.Visit
local function visit_entries(entries, visit)
  for _, entry in ipairs(entries) do
    visit(entry.value, entry.name)
  end
end

---@param action prelude.Action
---@param visit prelude.Visit
local function visit_action(action, visit)
  local kind = native.action_kinds[action.kind]
  for i in ipairs(kind.parameters) do
    if type(action.arguments[i]) == "function" then visit(action.arguments[i], kind.name) end
  end
  for _, child in ipairs(action.children) do
    visit_action(child, visit)
  end
end

---@param fields table
---@param visit prelude.Visit
---@param only type?
local function visit_fields(fields, visit, only)
  for key, value in pairs(fields) do
    if not only or type(value) == only then visit(value, key) end
  end
end

---@param goal prelude.Goal
---@param visit prelude.Visit
local function visit_goal(goal, visit)
  visit_fields(goal.members, visit)
  visit_entries(goal.spec.options, visit)
  if goal.spec.run then visit_action(goal.spec.run, visit) end
end

---@param listing prelude.Listing
---@param visit prelude.Visit
local function visit_listing(listing, visit)
  visit_goal(listing.goal, visit)
  visit_fields(listing.given, visit)
end

---A mob, a projectile or a scene.
---@param record table
---@param visit prelude.Visit
local function visit_callbacks(record, visit)
  visit_fields(record, visit, "function")
  for _, listing in ipairs(record.goals or {}) do
    visit_listing(listing, visit)
  end
  for _, action in ipairs(record.actions or {}) do
    visit_action(action.value, visit)
  end
end

---The engine's module, or the host's.
---@param record table
---@param visit prelude.Visit
local function visit_module(record, visit)
  visit_fields(record.members, visit, "function")
end

---@type table<string, fun(record: any, visit: prelude.Visit)>
local DEFINITIONS = {
  action = visit_action,
  goal = visit_goal,
  listing = visit_listing,
  mob = visit_callbacks,
  module = visit_module,
  projectile = visit_callbacks,
  scene = visit_callbacks,
}

---@param sealed table
---@return any[] parts a key, its value, the next key, and so on
return function(sealed)
  local meta, parts = debug.getmetatable(sealed), {}
  if not DEFINITIONS[meta.sort] then return parts end
  DEFINITIONS[meta.sort](meta.record, function(value, key)
    local count = #parts
    if value ~= nil then
      parts[count + 1], parts[count + 2] = key, value
    end
  end)
  return parts
end
