-- Usage, from the root: lua5.4 tests/docs/annotations.lua MOBWRIGHT
-- Checks that scripts/types names all that the engine has, and nothing else.
local Project = require "tests.docs.project"
local annotations = require "tools.reference.annotations"

-- Given a field that it does not know, each of these calls lists those that it does.
local TABLES = {
  ["mw.GoalDefinition"] = "mw.goal('g', %s)",
  ["mw.GoalSettings"] = "mw.goal('plain')(%s)",
  ["mw.MobDefinition"] = "mw.mob('m', %s)",
  ["mw.ProjectileDefinition"] = "mw.projectile('p', %s)",
  ["mw.SceneDefinition"] = "mw.scene(%s)",
  ["mw.Rules"] = "mw.rules('rules.voxel', %s)",
}
local OPTIONS = {
  ["mw.AttackOptions"] = "mob:attack(mob, %s)",
  ["mw.Audience"] = "mob:signal(%s, 'hello')",
  ["mw.BestSpotOptions"] = "mob:best_spot(1, nil, %s)",
  ["mw.DummyOptions"] = "sim.dummy(0, 0, 0, %s)",
  ["mw.EventFields"] = "sim.events(%s)",
  ["mw.FacingBox"] = "mob:in_box(%s)",
  ["mw.FilterFields"] = "mob:nearest(1, %s)",
  ["mw.HitOptions"] = "mob:hurt(1, nil, %s)",
  ["mw.LaunchOptions"] = "world:launch('projectiles.arrow', 0, 0, 0, 1, 0, 0, %s)",
  ["mw.Modifier"] = "mob:add_modifier('speed', 'haste', %s)",
  ["mw.NavigateOptions"] = "mob:navigate_to(0, 0, 0, %s)",
  ["mw.ShootOptions"] = "mob:shoot('projectiles.arrow', 1, 0, 0, %s)",
  ["mw.SpotOptions"] = "mob:random_spot(1, %s)",
}
local MODULES = { mw = "mw", ["mw.Actions"] = "mw.actions", ["mw.Sim"] = "sim" }
local HANDLES = { ["mw.Entity"] = "mob", ["mw.World"] = "world" }

local PROBE = [[
local mw = require "mobwright"
local sim = require "mobwright.test"
local found = {}
local function note(class, name) found[#found + 1] = "has " .. class .. " " .. name end
local function fields(class, call)
  local _, fault = pcall(call)
  for name in (tostring(fault):match "expected one of (.*)" or error(fault)):gmatch "[%%w_]+" do
    note(class, name)
  end
end
%s
it("probes", function()
  local world = sim.flat()
  local mob = sim.dummy(0, 0, 0)
  %s
  print(table.concat(found, "\n"))
end)
]]

local faults = {}

local function add(sets, class, name, value)
  sets[class] = sets[class] or {}
  sets[class][name] = value
end

-- Each class's functions and fields, its parents' included, with the type of each field.
local function read_annotated()
  local own, parents = {}, {}
  for _, file in ipairs(annotations.read ".") do
    for _, item in ipairs(file.items) do
      if item.sort == "function" and item.doc == "" then
        faults[#faults + 1] = ("%s.lua: %s has no doc line"):format(file.name, item.name)
      end
      if item.owner then add(own, item.owner, item.name, "function") end
      for _, field in ipairs(item.sort == "class" and item.members or {}) do
        if not field.name:find "^%[" then add(own, item.name, field.name, field.type) end
      end
      if item.parents[1] then parents[item.name] = item.parents end
    end
  end
  local function inherit(class, from)
    for _, parent in ipairs(parents[from] or {}) do
      for name, type in pairs(own[parent] or {}) do
        add(own, class, name, type)
      end
      inherit(class, parent)
    end
  end
  for class in pairs(parents) do
    inherit(class, class)
  end
  return own
end

-- Handles are sealed, so the names to try on them come from the lists in C.
local function read_bound()
  local bound = {}
  local sources = assert(io.popen "cat engine/script/*.c engine/script/*/*.c"):read "a"
  for list, body in sources:gmatch "luaL_Reg mw_([%w_]*)methods%[%] = (%b{})" do
    for name in body:gmatch '{"([%w_]+)",' do
      add(bound, list:find "^world_" and "mw.World" or "mw.Entity", name, true)
    end
  end
  return bound
end

local annotated, bound = read_annotated(), read_bound()
local loading, running, probed = {}, {}, {}

local function probe_fields(statements, class, call)
  probed[class] = true
  local wrong = call:format "{ zzzzzzzzzzzz = 0 }"
  table.insert(statements, ("fields(%q, function() %s end)"):format(class, wrong))
end

-- The rules' groups are found through the annotations, so a new one needs no line here.
local function probe_groups(class, call)
  for name, type in pairs(annotated[class]) do
    local group = type:match "^(mw%.%a+)%?$"
    local entry = type:match "^table<string, (mw%.%a+)>"
    if annotated[group or entry] then
      local inner = call:format((group and "{ %s = %%s }" or "{ %s = { x = %%s } }"):format(name))
      probe_fields(loading, group or entry, inner)
      probe_groups(group or entry, inner)
    end
  end
end

for class, call in pairs(TABLES) do
  probe_fields(loading, class, call)
end
probe_groups("mw.Rules", TABLES["mw.Rules"])
for class, call in pairs(OPTIONS) do
  probe_fields(running, class, call)
end
for class, module in pairs(MODULES) do
  probed[class] = true
  table.insert(running, ("for name in pairs(%s) do note(%q, name) end"):format(module, class))
end
for class, handle in pairs(HANDLES) do
  probed[class] = true
  for name in pairs(bound[class]) do
    table.insert(running, ("assert(%s[%q]); note(%q, %q)"):format(handle, name, class, name))
  end
end

local project = Project.new(arg[1])
project:write(
  "probe_spec.lua",
  PROBE:format(table.concat(loading, "\n"), table.concat(running, "\n"))
)
local worked, output = project:test "probe_spec.lua"
if not worked then project:conclude { output } end

local real, count = {}, 0
for class, name in output:gmatch "has (%S+) (%S+)" do
  add(real, class, name, true)
  count = count + 1
end

local function compare(class, names, others, complaint)
  for name in pairs(names or {}) do
    if not (others or {})[name] then faults[#faults + 1] = complaint:format(class, name) end
  end
end

for class in pairs(probed) do
  compare(class, real[class], annotated[class], "%s: the engine has '%s', with no annotation")
  compare(class, annotated[class], real[class], "%s: '%s' is annotated, but the engine lacks it")
end
table.sort(faults)
if faults[1] then
  table.insert(faults, "Mend scripts/types, and then run tools/reference/build.")
end
print(("compared %d names"):format(count))
project:conclude(faults)
