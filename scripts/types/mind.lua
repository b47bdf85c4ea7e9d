---@meta
-- A mob's goals, its own actions, its phase and its markers.

---@class mw.Entity
local Entity = {}

---Gives this mob a goal at the next act, in place of any with the same id.
---@param goal mw.Listing|mw.Goal|string A listing, a goal or the name of a goal's module.
function Entity:add_goal(goal) end

---Stops a goal and takes it from this mob, at the next act.
---@param goal mw.GoalId
function Entity:remove_goal(goal) end

---Stops a goal at the next act, even one that is not interruptible.
---@param goal mw.GoalId? With no argument, every running goal.
function Entity:interrupt(goal) end

---Whether it has a goal.
---@param goal mw.GoalId
---@return boolean
function Entity:has_goal(goal) end

---Whether a goal of its is running.
---@param goal mw.GoalId
---@return boolean
function Entity:is_running(goal) end

---Starts one of its definition's `actions`, and cancels the one that runs. A corpse may do so too.
---@param name string
function Entity:run(name) end

---Cancels the action that `run` started.
function Entity:cancel() end

---The name of the action that `run` started, until that ends.
---@return string?
function Entity:action() end

---Whether any action runs: its own, or a goal's.
---@return boolean
function Entity:is_acting() end

---Its phase, if it has one.
---@return string?
function Entity:phase() end

---Sets the phase that goals' `phase` gates look at, or with nil clears it.
---@param phase string?
function Entity:set_phase(phase) end

---Warns of an attack with a circle on the ground, until the goal that calls this stops.
---@param place mw.Place
---@param radius number
---@param duration mw.Duration The time until the attack lands.
---@overload fun(self, x: number, y: number, z: number, radius: number, duration: mw.Duration)
function Entity:mark(place, radius, duration) end
