---@meta
-- The calls in which a task waits.

-- luacheck: no max comment line length

---A function that may wait. It gets what a goal's `tick` does, or in a mob's own action the mob's
---memory as `self`. It fails by returning false, and perhaps a word for why.
---@alias mw.Task fun(self: mw.Self, mob: mw.Entity, target: mw.Entity, distance: number|any, in_sight: boolean|any): ...any

---@class mw.Entity
local Entity = {}

---In a task, waits for a time.
---@param duration mw.Duration
function Entity:wait(duration) end

---In a task, waits until a test passes. It is tried at once, and then in each tick.
---@param test mw.ActionFunction It cannot itself wait.
---@param timeout mw.Duration? The default is no limit.
---@return boolean passed False if the time ran out.
function Entity:wait_until(test, timeout) end

---In a task, finds a way to a place as `navigate_to` does, and waits until the journey ends.
---@param x number
---@param y number
---@param z number
---@param options mw.Journey?
---@return boolean arrived
---@return mw.NavigationFailure|"called_off"|nil why
---@overload fun(self, to: mw.Place, options?: mw.Journey): boolean, string?
function Entity:go_to(x, y, z, options) end

---In a task, shows a clip and waits until it has played once.
---@param clip string
function Entity:play(clip) end

---In this mob's task, runs one of its definition's `actions`, and waits until that ends.
---@param name string
---@return boolean succeeded
---@return string? why
function Entity:perform(name) end

---In this mob's task, waits until it is sent a signal.
---@param name string? The default is any signal.
---@param timeout mw.Duration? The default is no limit.
---@return string? name Nil if the time ran out.
---@return any value
---@return mw.Entity? sender
function Entity:wait_signal(name, timeout) end

---@class mw.World
local World = {}

---In a task, waits for a time.
---@param duration mw.Duration
function World:wait(duration) end

---In a task, waits until a test passes. It is tried at once, and then in each tick.
---@param test fun(...): any Gets what the task's function does. It cannot itself wait.
---@param timeout mw.Duration? The default is no limit.
---@return boolean passed False if the time ran out.
function World:wait_until(test, timeout) end
