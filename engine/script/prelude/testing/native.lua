---@meta
-- What C hands the test runner. This file holds its types only.

---@class testing.Native
local driver = {}

---Calls a function under a test's limits, and catches even an endless loop.
---@param fn function
---@return string? message if it failed
---@return string? traceback
function driver.protect(fn) end

---Empties the world, and starts the program's scene in it.
---@param program prelude.Program
---@param seed integer
---@return string? fault
function driver.start(program, seed) end

---Applies what is queued.
---@return string? fault
function driver.settle() end

---Runs a tick.
---@return string? fault
function driver.step() end

---Whether one of those three is running, so that the caller is one of the world's scripts.
---@return boolean
function driver.is_driving() end

---How many effects and hits wait for an act, and events and recorded values to be drained.
---@return integer
function driver.backlog() end

---Moves the world's events and recorded values to the ends of these lists.
---@param events testing.Event[]
---@param samples testing.Sample[]
function driver.drain(events, samples) end

---Adds a control to those of the scene.
---@param name string
function driver.bind(name) end

---@param name string
---@param value number
function driver.set_input(name, value) end

---@param ... number a point, or nothing
function driver.set_aim(...) end

---@return integer
function driver.hash() end

---Warns of any value in state that cannot be saved.
---@return integer ticks until the next check is due
function driver.check_state() end

---@alias testing.GoalReport { id: string, reason: string, why: string, note: string? }

---Why each of a mob's goals is or is not running. Nil for a projectile, or a mob that is gone.
---@param mob mw.Entity
---@return testing.GoalReport[]?
function driver.goals(mob) end

---@param outcome "passed"|"failed"|"pending"
---@param name string
---@param line integer
---@param message string?
---@param context string?
---@param seed integer?
function driver.report(outcome, name, line, message, context, seed) end

return driver
