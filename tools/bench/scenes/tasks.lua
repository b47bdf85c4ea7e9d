-- Mobs that wait in a task, and the same mobs in a tree: for long, and for one tick at a time.
local mw = require "mobwright"
local field = require "lib.field"

local act = mw.actions

---@param self mw.Self
local function count(self)
  self.rounds = (self.rounds or 0) + 1
end

---@param ticks integer
---@return mw.Action
local function tree(ticks)
  return act.loop(act.sequence { act.call(count), act.wait(ticks) })
end

---@param ticks integer
---@return mw.Task
local function task(ticks)
  return function(self, mob)
    while true do
      count(self)
      mob:wait(ticks)
    end
  end
end

local RUNS = {
  waiting = task(1000000),
  waiting_trees = tree(1000000),
  waking = task(1),
  waking_trees = tree(1),
}

local kinds = {}
for name, run in pairs(RUNS) do
  local goals = { mw.goal(name, { run = run }) }
  kinds[name] = mw.mob(name, { size = { 0.6, 1.8 }, sprite = "zombie", goals = goals })
end

return mw.scene {
  params = { case = "waiting", mobs = 100 },
  setup = function(world, params)
    local kind = kinds[params.case] or error("no case is named " .. params.case)
    field.populate(world, kind, params.mobs, 2)
  end,
}
