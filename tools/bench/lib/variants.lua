-- A scene that runs one of several workloads: `--set case=NAME --set size=N`.
local mw = require "mobwright"

---@class bench.Variant
---@field setup? fun(world: mw.World, size: integer)
---@field tick? fun(world: mw.World, size: integer)

---@param default string
---@param variants table<string, bench.Variant>
---@return mw.Scene
return function(default, variants)
  ---@param stage "setup"|"tick"
  local function run(stage)
    return function(world, params)
      local variant = variants[params.case] or error("no case is named " .. params.case)
      if variant[stage] then variant[stage](world, params.size) end
    end
  end

  return mw.scene {
    rules = require "rules.voxel",
    params = { case = default, size = 100 },
    setup = run "setup",
    tick = run "tick",
  }
end
