-- The cases of `mobwright bench all`, which loads this scene and reads the list from its memory.
-- README.md says what the fields mean.
local mw = require "mobwright"
local calls = require "lib.calls"
local stock = require "lib.stock"

local DEFAULTS = { driver = "step", param = "size", unit = "mob-tick", settle = 10, rounds = 40 }
local FIELDS = { "name", "scene", "case", "driver", "param", "unit", "size", "settle", "rounds" }

-- The sizes of the methods that a world allows only so often.
local LIMITED = { mark = 25, explode = 400 }

local lines = {}

---@param name string
---@param fields table<string, string|integer>
local function add(name, fields)
  local words = {}
  fields.name = name
  for i, key in ipairs(FIELDS) do
    words[i] = fields[key] or DEFAULTS[key] or "-"
  end
  lines[#lines + 1] = table.concat(words, " ")
end

---Adds a case of one of the scenes in this folder.
---@param scene string
---@param case string
---@param fields table<string, string|integer>
local function variant(scene, case, fields)
  fields.scene, fields.case = "tools/bench/scenes/" .. scene, case
  add(fields.name --[[@as string?]] or scene .. "/" .. case, fields)
end

---@param scene string
---@param param string
---@param size integer
local function stock_scene(scene, param, size)
  local path = "scripts/scenes/" .. scene
  add("scenes/" .. scene, { scene = path, param = param, size = size, rounds = 200 })
end

---Adds a host's call, made on a world of zombies unless the fields name another case.
---@param driver string
---@param fields table<string, string|integer>
local function host(driver, fields)
  fields.name, fields.driver = "host/" .. driver, driver
  fields.unit, fields.rounds = fields.unit or "mob", fields.rounds or 5
  variant("crowds", fields.case --[[@as string?]] or "zombies", fields)
end

for _, name in ipairs(stock.goals) do
  variant("goals", name, { size = 200, settle = 2, rounds = 100 })
end
for _, name in ipairs(stock.mobs) do
  variant("mobs", name, { size = 200, rounds = 100 })
end
variant("mobs", "village", { name = "scenes/village", size = 17, rounds = 1000 })
stock_scene("brawler", "robots", 20)
stock_scene("sidescroller", "robots", 20)
stock_scene("horde", "mobs", 200)
stock_scene("skirmish", "mobs", 1000)

variant("crowds", "idle", { size = 10000, rounds = 20 })
variant("crowds", "waiting", { size = 10000, rounds = 20 })
for _, name in ipairs { "one_cell", "one_cell_nearest", "one_point_nearest", "one_cell_nobody" } do
  variant("crowds", name, { size = 2000, settle = 2, rounds = 10 })
end
variant("crowds", "spawn_and_remove", { size = 500, unit = "spawn" })
variant("crowds", "spawn_and_die", { size = 200, unit = "spawn", settle = 25 })
variant("crowds", "listing", { size = 2000 })
variant("crowds", "defect_and_ask", { size = 1000, settle = 1, rounds = 5 })
variant("crowds", "projectiles", { size = 200, unit = "shot", settle = 20 })
variant("crowds", "explosions", { size = 20, unit = "blast", settle = 2, rounds = 20 })

for _, name in ipairs { "plan", "can_reach", "random_spot" } do
  variant("paths", name, { size = 4, unit = "call", settle = 100, rounds = 200 })
end

for _, name in ipairs { "cone", "noise", "cover" } do
  variant("senses", name, { size = 500, unit = "call", settle = 4, rounds = 10 })
end

for _, name in ipairs { "waiting", "waiting_trees", "waking", "waking_trees" } do
  variant("tasks", name, { param = "mobs", size = 10000, rounds = 20 })
end
for _, driver in ipairs { "snapshot", "hash", "restore", "reload" } do
  local fields = { driver = driver, param = "mobs", unit = "mob", size = 10000, rounds = 3 }
  fields.name = "tasks/" .. driver
  variant("tasks", "waiting", fields)
end

variant("terrain", "edits", { size = 200, unit = "block" })
variant("terrain", "fills", { size = 100, unit = "fill" })
variant("terrain", "timed_blocks", { size = 100, unit = "block", settle = 80 })
variant("terrain", "edits_among_walkers", { size = 200, rounds = 100 })

for _, name in ipairs { "pairs", "next", "drain", "sort" } do
  variant("tables", name, { size = 200, unit = "key", settle = 1, rounds = 20 })
end
for class, methods in pairs(calls) do
  for method in pairs(methods) do
    local size = LIMITED[method] or 1000
    variant(
      "methods",
      class .. ":" .. method,
      { size = size, unit = "call", settle = 8, rounds = 7 }
    )
  end
end

host("start", { size = 100, settle = 0 })
for _, driver in ipairs { "reload", "snapshot", "restore", "hash" } do
  host(driver, { size = 1000 })
end
host("views", { size = 1000, rounds = 50 })
host("transforms", { size = 1000, rounds = 50 })
host("poses", { size = 1000, rounds = 20 })
host("spawn", { size = 1000, settle = 0 })
host("chunks", { size = 20, unit = "chunk", case = "empty", settle = 0 })
host("seek", { size = 300, settle = 60 })
host("map", { size = 20000, unit = "tile", case = "empty", settle = 0 })
host("tests", { size = 100, unit = "test", case = "empty", settle = 0, rounds = 1 })
host("draw", { size = 1000, case = "on_stage", settle = 1 })

return mw.scene {
  setup = function(world)
    world:memory().cases = lines
  end,
}
