-- Great numbers of mobs and projectiles, each doing one simple thing.
local mw = require "mobwright"
local field = require "lib.field"
local variants = require "lib.variants"

local act = mw.actions

---@param name string
---@param goal mw.GoalDefinition
---@return mw.Mob
local function mob_with(name, goal)
  return mw.mob(name, { size = { 0.6, 1.8 }, sprite = "zombie", goals = { mw.goal(name, goal) } })
end

local Waiter = mob_with("waiter", { run = act.loop(act.wait "10s") })
local Asker = mob_with("asker", {
  tick = function(_, mob)
    mob:nearest(16)
  end,
})
local Seeker = mob_with("seeker", {
  tick = function(_, mob)
    mob:nearest(16, "players")
  end,
})
local Shot = mw.projectile("shot", { sprite = "arrow", speed = 1, gravity = 0.05, lifetime = 20 })

---@param kind mw.Mob|string
---@param gap number
---@return bench.Variant
local function spread(kind, gap)
  return {
    setup = function(world, size)
      field.populate(world, kind, size, gap)
    end,
  }
end

---Pens mobs in one cell.
---@param kind mw.Mob
---@param width number Of the square that they start in.
---@return bench.Variant
local function penned(kind, width)
  return {
    setup = function(world, size)
      world:fill(-1, -1, -1, 1, 2, 1, "stone")
      world:fill(0, 0, 0, 0, 2, 0, "air")
      for _ = 1, size do
        world:spawn(kind, 0.3 + width * world:random(), 0, 0.3 + width * world:random())
      end
    end,
  }
end

---Each tick, replaces as many mobs as the size.
---@param dismiss fun(mob: mw.Entity)
---@return bench.Variant
local function churn(dismiss)
  return {
    setup = spread("mobs.zombie", 4).setup,
    tick = function(world)
      for _, mob in ipairs(world:entities()) do
        dismiss(mob)
        world:spawn("mobs.zombie", field.anywhere(world))
      end
    end,
  }
end

return variants("idle", {
  empty = {},
  idle = spread(field.Dummy, 2),
  waiting = spread(Waiter, 2),
  zombies = spread("mobs.zombie", 4),
  one_cell = penned(field.Dummy, 0.4),
  one_cell_nearest = penned(Asker, 0.4),
  one_point_nearest = penned(Asker, 0),
  one_cell_nobody = penned(Seeker, 0.4),
  spawn_and_remove = churn(function(mob)
    mob:remove()
  end),
  spawn_and_die = churn(function(mob)
    mob:set_health(0)
  end),

  listing = {
    setup = spread(field.Dummy, 2).setup,
    tick = function(world)
      world:entities()
    end,
  },

  -- Each query comes right after a change to what it searches.
  defect_and_ask = {
    setup = spread(field.Dummy, 4).setup,
    tick = function(world)
      for _, mob in ipairs(world:entities()) do
        mob:set_team(world:tick() % 2 == 0 and "players" or "monsters")
        mob:nearest(8)
      end
    end,
  },

  projectiles = {
    setup = spread(field.Dummy, 8).setup,
    tick = function(world, size)
      for _ = 1, size do
        local x, y, z = field.anywhere(world, 2)
        world:launch(Shot, x, y, z, world:random() - 0.5, 0.2, world:random() - 0.5)
      end
    end,
  },

  explosions = {
    setup = function(world, size)
      field.populate(world, field.Dummy, 10 * size, 4)
    end,
    tick = function(world, size)
      for _ = 1, size do
        local x, y, z = field.anywhere(world, 0.5)
        world:explode(x, y, z, 3)
      end
    end,
  },

  -- All within sight of the camera.
  on_stage = {
    setup = function(world, size)
      field.populate(world, "mobs.zombie", size, 20 / math.sqrt(size))
    end,
  },
})
