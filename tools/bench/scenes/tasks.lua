-- Mobs that wait in a task, and the same mobs in a tree: for long, and for one tick at a time.
local mw = require "mobwright"
local field = require "lib.field"
local variants = require "lib.variants"

local act = mw.actions

---@param name string
---@param run mw.Action|mw.Task
---@return bench.Variant
local function waiters(name, run)
  local goals = { mw.goal(name, { run = run }) }
  local kind = mw.mob(name, { size = { 0.6, 1.8 }, sprite = "zombie", goals = goals })
  return {
    setup = function(world, size)
      field.populate(world, kind, size, 2)
    end,
  }
end

---@param self mw.Self
local function count(self)
  self.rounds = (self.rounds or 0) + 1
end

---@param name string
---@param ticks integer
---@return bench.Variant
local function in_tree(name, ticks)
  return waiters(name, act.loop(act.sequence { act.call(count), act.wait(ticks) }))
end

---@param name string
---@param ticks integer
---@return bench.Variant
local function in_task(name, ticks)
  return waiters(name, function(self, mob)
    while true do
      count(self)
      mob:wait(ticks)
    end
  end)
end

return variants("waiting", {
  waiting = in_task("waiting", 1000000),
  waiting_trees = in_tree("waiting_tree", 1000000),
  waking = in_task("waking", 1),
  waking_trees = in_tree("waking_tree", 1),
})
