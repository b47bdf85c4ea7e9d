-- Puts a definition from the manual to work for half a minute. Any error in a script fails it.
-- Whatever is not a scene gets a flat world, with a player three cells away who hurts it once.
local mw = require "mobwright"
local sim = require "mobwright.test"

local defined = mw.cache()

-- `mw`, noting what a block defines and does not return.
local harness = { mw = {} }
for name, member in pairs(mw) do
  harness.mw[name] = name == "actions" and member
    or function(...)
      defined[#defined + 1] = member(...)
      return defined[#defined]
    end
end

local function bearer(name, goals)
  return mw.mob("bearer_of_" .. name, { size = { 0.6, 1.8 }, team = "monsters", goals = goals })
end

local function meet(kind, options)
  local mob = sim.flat(options):spawn(kind, 0.5, 0, 0.5)
  local player = sim.dummy(3.5, 0, 0.5)
  mob:set_target(player)
  sim.step "15s"
  if mob:alive() then mob:hurt(1, player) end
  sim.step "15s"
end

local SORTS = {}

function SORTS.mob(kind)
  return function()
    meet(kind)
  end
end

function SORTS.goal(goal)
  return SORTS.mob(bearer(goal.name, { goal }))
end

SORTS["function"] = function(fragment)
  local goal = mw.goal("fragment", { start = fragment, cooldown = "60s" })
  local play = SORTS.goal(goal)
  return function()
    play()
    assert(sim.events({ type = "goal_start", name = "fragment" })[1], "the fragment never ran")
  end
end

function SORTS.projectile(projectile)
  local kind = bearer(projectile.name, {})
  return function()
    local mob = sim.flat():spawn(kind, 0.5, 0, 0.5)
    sim.dummy(3.5, 0, 0.5)
    mob:shoot(projectile, 1, 0, 0)
    mob:shoot(projectile, -1, -1, 0)
    sim.step "30s"
  end
end

function SORTS.scene(scene)
  return function()
    sim.scene(scene)
    sim.step "30s"
  end
end

-- Rules are played under. Any other table is a library, for which loading is all that can be done.
function SORTS.table(value)
  return function()
    if value.tick_rate then meet("mobs.zombie", { rules = value, block = false }) end
  end
end

function harness.try(it, returned)
  defined[#defined + 1] = returned
  for i, value in ipairs(defined) do
    local sort = tostring(value):match "^%a+"
    it(("%s %d works"):format(sort, i), assert(SORTS[sort], "cannot try a " .. sort)(value))
  end
end

return harness
