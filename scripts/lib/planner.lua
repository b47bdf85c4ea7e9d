-- A goal-oriented planner: finds the cheapest steps that turn what is true into what is wanted. It
-- works backward from what is wanted, so steps that do not bear on that cost next to nothing.
local planner = {}

local MOST_NODES = 2000

---A step may have fields of the user's own, but not what other planners call ours.
local SLIPS = { need = "needs", requires = "needs", preconditions = "needs", costs = "cost" }

---Values by name, compared with `==`. A fact that is left out is false.
---@alias lib.Facts table<string, any>

---@class lib.Step
---@field needs? lib.Facts What must be true first.
---@field gives lib.Facts What it makes true.
---@field cost? number|fun(...): number? From 0 up, and by default 1. A function's nil rules it out.
---@field run? fun(mob: mw.Entity): any For `pursue`. It may wait, and fails by returning false.

---@class lib.PlanNode
---@field wanted lib.Facts What must be true for the rest of the plan to work.
---@field cost number Of the rest.
---@field step lib.Step? The first of the rest,
---@field after lib.PlanNode? and what follows that.

---@param facts lib.Facts
---@param wanted lib.Facts
---@return boolean
local function holds(facts, wanted)
  for name, value in pairs(wanted) do
    if (facts[name] or false) ~= value then return false end
  end
  return true
end

---What must be true before a step, for what is wanted to be true after it. Nil if it is no help.
---@param wanted lib.Facts
---@param step lib.Step
---@return lib.Facts?
local function regress(wanted, step)
  local helps = false
  for name, value in pairs(step.gives) do
    if wanted[name] ~= nil and wanted[name] ~= value then return nil end
    helps = helps or wanted[name] ~= nil
  end
  if not helps then return nil end
  local before = {}
  for name, value in pairs(wanted) do
    if step.gives[name] == nil then before[name] = value end
  end
  for name, value in pairs(step.needs or {}) do
    if before[name] ~= nil and before[name] ~= value then return nil end
    before[name] = value
  end
  return before
end

---The one table that stands for some facts, in a tree of their names and values.
---@param tree table
---@param facts lib.Facts
---@return table
local function record_of(tree, facts)
  for name, value in pairs(facts) do
    tree[name] = tree[name] or {}
    tree[name][value] = tree[name][value] or {}
    tree = tree[name][value]
  end
  return tree
end

---Keeps the cheapest last, and of equals the earliest.
---@param open lib.PlanNode[]
---@param node lib.PlanNode
local function enqueue(open, node)
  local low, high = 1, #open + 1
  while low < high do
    local middle = math.floor((low + high) / 2)
    if open[middle].cost > node.cost then
      low = middle + 1
    else
      high = middle
    end
  end
  table.insert(open, low, node)
end

---@param steps lib.Step[]
---@return table<integer, number> costs By a step's place in the list, unless it is ruled out.
local function price(steps, ...)
  local costs = {}
  for i, step in ipairs(steps) do
    ---@type number|function|nil
    for slip, meant in pairs(SLIPS) do
      if step[slip] then
        error(("step %d has `%s`; did you mean `%s`?"):format(i, slip, meant), 3)
      end
    end
    local cost = step.cost or 1 ---@type any
    if type(cost) == "function" then cost = cost(...) end
    if type(step.gives) ~= "table" or cost and not (math.type(cost) and cost >= 0) then
      error(("step %d needs a table `gives`, and a `cost` from 0 up"):format(i), 3)
    end
    costs[i] = cost or nil
  end
  return costs
end

---The cheapest list of steps, which is empty if all that is wanted is so; or nil and why.
---@param steps lib.Step[]
---@param facts lib.Facts
---@param wanted lib.Facts
---@param ... any Passed on to each `cost` that is a function, once.
---@return lib.Step[]?
---@return number|"impossible"|"too_hard" cost
function planner.plan(steps, facts, wanted, ...)
  local costs, records, made = price(steps, ...), {}, 0
  ---@type lib.PlanNode[]
  local open = { { wanted = wanted, cost = 0 } }
  while open[1] do
    local node = table.remove(open)
    if holds(facts, node.wanted) then
      local plan, cost = {}, node.cost
      while node.step do
        plan[#plan + 1], node = node.step, node.after
      end
      return plan, cost
    end
    for i, step_cost in pairs(costs) do
      local before, cost = regress(node.wanted, steps[i]), node.cost + step_cost
      local record = before and record_of(records, before)
      if before and record and cost < (record[true] or math.huge) then
        record[true], made = cost, made + 1
        if made > MOST_NODES then return nil, "too_hard" end
        enqueue(open, { wanted = before, cost = cost, step = steps[i], after = node })
      end
    end
  end
  return nil, "impossible"
end

---In a task, runs steps until all that is wanted is so. It plans afresh after each, and does not
---try again one that has failed.
---@param mob mw.Entity
---@param steps lib.Step[]
---@param sense fun(mob: mw.Entity): lib.Facts What is true now.
---@param wanted lib.Facts
---@return boolean succeeded
---@return string? why As for `plan`.
function planner.pursue(mob, steps, sense, wanted)
  local left = table.move(steps, 1, #steps, 1, {})
  while true do
    local plan, why = planner.plan(left, sense(mob), wanted, mob)
    if not plan then
      return false, why --[[@as string]]
    end
    local step, began = plan[1], mob:world():tick()
    if not step then return true end
    if not step.run then error("each step needs a function `run`", 2) end
    if step.run(mob) == false then
      for i = #left, 1, -1 do
        if left[i] == step then table.remove(left, i) end
      end
    end
    -- What a step has asked for may not show until the next act.
    if mob:world():tick() == began then mob:wait(1) end
  end
end

return planner
