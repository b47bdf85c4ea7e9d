-- Crowds that cross: `--set layout=ring` or `passage`. README.md defines the work.
local mw = require "mobwright"

local WIDTH, WITHIN = 0.6, 0.5
local LEAST_STEP = 0.02 -- A shorter one has no heading to speak of.

local Walker = mw.mob("walker", { size = { WIDTH, 1.8 }, sprite = "zombie" })

---Up to a quarter of a cell either way. The generator is C++'s minstd_rand, which detour.cpp uses.
---@param world mw.World
---@return number
local function shift(world)
  local memory = world:memory()
  memory.random = memory.random * 48271 % 2147483647
  return memory.random % 1001 / 2000 - 0.25
end

---@param world mw.World
---@param x number
---@param z number
---@param to_x number
---@param to_z number
local function send(world, x, z, to_x, to_z)
  local walker = world:spawn(Walker, x + shift(world), 0, z + shift(world))
  walker:navigate_to(to_x, 0, to_z, { within = WITHIN })
  table.insert(world:memory().walking, walker)
end

---@type table<string, fun(world: mw.World)>
local layouts = {}

function layouts.ring(world)
  world:fill(-56, -1, -56, 55, -1, 55, "grass")
  for i = 0, 249 do
    local x, z = 48 * math.cos(i * math.pi / 125), 48 * math.sin(i * math.pi / 125)
    send(world, x, z, -x, -z)
  end
end

function layouts.passage(world)
  world:fill(-34, -1, -13, 33, -1, 13, "grass")
  world:fill(-10, 0, -13, 9, 1, -2, "brick")
  world:fill(-10, 0, 2, 9, 1, 13, "brick")
  for i = 0, 49 do
    local back, z = 1.5 * math.floor(i / 5), 1.5 * (i % 5) - 2.5
    send(world, -15 - back, z, 28.5 - back, z)
    send(world, 15 + back, z, back - 28.5, z)
  end
end

---Counts a walker's step if it turns back on the last one, and if it ends inside another walker.
---@param walker mw.Entity
---@param totals table
local function watch(walker, totals)
  local last, x, _, z = walker:memory(), walker:position()
  local step_x, step_z = x - (last.x or x), z - (last.z or z)
  last.x, last.z = x, z
  if step_x ^ 2 + step_z ^ 2 > LEAST_STEP ^ 2 then
    if last.step_x and step_x * last.step_x + step_z * last.step_z < 0 then
      totals.reversals = totals.reversals + 1
    end
    last.step_x, last.step_z = step_x, step_z
  end
  if walker:nearest(0.75 * WIDTH) then totals.overlaps = totals.overlaps + 1 end
end

return mw.scene {
  rules = require "rules.voxel",
  params = { layout = "ring", draw = 1, watch = true, limit = 1500 },

  setup = function(world, params)
    local totals = world:memory()
    totals.walking, totals.arrived, totals.reversals, totals.overlaps = {}, 0, 0, 0
    totals.random = params.draw
    assert(layouts[params.layout], "the layout is ring or passage")(world)
    totals.count = #totals.walking
  end,

  tick = function(world, params)
    local totals = world:memory()
    local walking = totals.walking
    for i = #walking, 1, -1 do
      local status = walking[i]:navigation()
      if params.watch then watch(walking[i], totals) end
      if status == "arrived" then totals.arrived = totals.arrived + 1 end
      if status == "arrived" or status == "failed" then table.remove(walking, i) end
    end
    if (#walking == 0 or world:tick() == params.limit) and not world:finished() then
      world:finish {
        arrived = totals.arrived,
        took = world:tick(),
        reversals = totals.reversals / totals.count,
        overlaps = totals.overlaps / totals.count,
      }
    end
  end,
}
