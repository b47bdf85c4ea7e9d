-- Sends a walker on each trip of the module `level`, which `compare` writes. README.md defines the
-- work. In the mode "walk" they go all the way, in "plan" they only get a path, and in "idle" not
-- even that.
local mw = require "mobwright"
local level = require "level" ---@type string

local WALKED, PLANS_A_TICK = 200, 10

local rows, trips = {}, {}
for line in level:gmatch "[^\n]+" do
  local x, z, to_x, to_z, shortest = line:match "(%d+) (%d+) (%d+) (%d+) (%S+)"
  if x then
    local from, to = { x + 0.5, 0, z + 0.5 }, { to_x + 0.5, 0, to_z + 0.5 }
    trips[#trips + 1] = { from = from, to = to, shortest = tonumber(shortest) }
  else
    rows[#rows + 1] = line
  end
end

---@param mob mw.Entity
local function watch(mob)
  local totals, own, status = mob:world():memory(), mob:memory(), mob:navigation()
  own.walked, own.at = own.walked + mob:distance_to(own.at), { mob:position() }
  own.waited = own.waited + (status == "searching" and 1 or 0)
  if status == "searching" or status == "moving" then return end
  totals.longest_wait = math.max(totals.longest_wait, own.waited)
  if status == "arrived" then
    totals.arrived = totals.arrived + 1
    totals.lengths = totals.lengths + own.walked / own.shortest
  end
  mob:remove()
end

local Walker = mw.mob("walker", {
  size = { 0.5, 1.8 },
  attributes = { speed = 0.35 },
  pushable = false,
})

---@param world mw.World
local function walk(world)
  for _, walker in ipairs(world:entities()) do
    watch(walker)
  end
  local trip, totals = trips[world:tick()], world:memory()
  if world:tick() <= WALKED then
    local walker = world:spawn(Walker, trip.from)
    local own = walker:memory()
    own.at, own.shortest, own.walked, own.waited = { walker:position() }, trip.shortest, 0, 0
    walker:navigate_to(trip.to)
  elseif #world:entities() == 0 then
    world:finish {
      arrived = totals.arrived / WALKED,
      length = totals.lengths / math.max(totals.arrived, 1),
      longest_wait = totals.longest_wait,
    }
  end
end

---@param world mw.World
---@param plans boolean
local function set_out(world, plans)
  for _, walker in ipairs(world:entities()) do
    if walker:navigation() ~= "searching" then walker:remove() end
  end
  local last = world:tick() * PLANS_A_TICK
  for i = last - PLANS_A_TICK + 1, math.min(last, #trips) do
    local walker = world:spawn(Walker, trips[i].from)
    if plans then walker:navigate_to(trips[i].to) end
  end
  if last > #trips and #world:entities() == 0 then world:finish() end
end

return mw.scene {
  rules = require "rules.voxel",
  params = { mode = "walk" },

  setup = function(world)
    world:fill(-1, -1, -1, #rows[1], 3, #rows, "stone")
    for z, row in ipairs(rows) do
      for first, after in row:gmatch "()%.+()" do
        world:fill(first - 1, 0, z - 1, after - 2, 3, z - 1, "air")
      end
    end
    local totals = world:memory()
    totals.arrived, totals.lengths, totals.longest_wait = 0, 0, 0
  end,

  tick = function(world, params)
    if world:finished() then return end
    if params.mode == "walk" then
      walk(world)
    else
      set_out(world, params.mode == "plan")
    end
  end,
}
