---@meta
-- mw.actions.

---A tree of actions, for a goal's `run` or a mob's `actions`. It runs, and then succeeds or fails.
---@class mw.Action

---Gets what a goal's callbacks do. In a mob's own action, `self` is the mob's memory.
---@alias mw.ActionFunction fun(self: mw.Self, mob: mw.Entity, target: mw.Entity): ...any

---How an action ended.
---@alias mw.Outcome "succeeded"|"failed"|"cancelled"

-- luacheck: no max comment line length

---Gets what an action's other functions do, and then how the action ended and why.
---@alias mw.CleanUp fun(self: mw.Self, mob: mw.Entity, target: mw.Entity?, outcome: mw.Outcome, why: string?)

---Builds actions. Where an argument may be a function, that is called each time the action begins.
---@class mw.Actions
local actions = {}

---Runs each in turn, and fails as soon as one fails.
---@param children (mw.Action|mw.Task)[]
---@return mw.Action
function actions.sequence(children) end

---Runs each in turn until one succeeds, and fails if none does.
---@param children (mw.Action|mw.Task)[]
---@return mw.Action
function actions.fallback(children) end

---Runs all together until all have succeeded. If one fails, it cancels the rest and fails.
---@param children (mw.Action|mw.Task)[]
---@return mw.Action
function actions.parallel(children) end

---Runs all together, ends as the first to finish does, and cancels the rest.
---@param children (mw.Action|mw.Task)[]
---@return mw.Action
function actions.race(children) end

---Repeats an action, and fails if it fails. With no end, it starts at most one round a tick.
---@param action mw.Action|mw.Task
---@param times (number|mw.ActionFunction)? The default is for ever.
---@return mw.Action
function actions.loop(action, times) end

---Runs one of them, picked with the mob's random stream each time that it begins.
---@param children (mw.Action|mw.Task)[]
---@param weights number[]? The odds of each. The default is even odds.
---@return mw.Action
function actions.random(children, weights) end

---Runs an action while a test is true. It tests first in each tick, and on false cancels and fails.
---@param test mw.ActionFunction
---@param action mw.Action|mw.Task
---@return mw.Action
function actions.guard(test, action) end

---Runs an action, and calls a function once however that ends, even if it is cancelled.
---@param action mw.Action|mw.Task
---@param clean_up mw.CleanUp
---@return mw.Action
function actions.finally(action, clean_up) end

---Runs an action. It fails if that succeeds, and succeeds if that fails.
---@param action mw.Action|mw.Task
---@return mw.Action
function actions.invert(action) end

---Runs an action, and succeeds even if that fails.
---@param action mw.Action|mw.Task
---@return mw.Action
function actions.optional(action) end

---Calls a function in each tick, starting with this one, until it is cancelled.
---@param callback mw.ActionFunction
---@return mw.Action
function actions.each_tick(callback) end

---Succeeds at once if the test is true, and otherwise fails.
---@param test mw.ActionFunction
---@return mw.Action
function actions.condition(test) end

---Calls a function, and succeeds at once whatever it returns.
---@param callback mw.ActionFunction
---@return mw.Action
function actions.call(callback) end

---Succeeds exactly this much later.
---@param duration mw.Duration|mw.ActionFunction
---@return mw.Action
function actions.wait(duration) end

---Tests each tick, and succeeds once the test is true. Fails if the time runs out first.
---@param test mw.ActionFunction
---@param timeout (mw.Duration|mw.ActionFunction)?
---@return mw.Action
function actions.wait_until(test, timeout) end

---Plays a clip, and waits for its length. The clip shows until the next one or the tree's end.
---@param clip string|mw.ActionFunction
---@param loop boolean? Repeats the clip, and does not wait.
---@return mw.Action
function actions.animate(clip, loop) end

---Waits until the clip that is playing next comes to a frame, or not at all if it never will again.
---@param frame integer|string|mw.ActionFunction Its number from 1, or a tag or a slice.
---@return mw.Action
function actions.wait_frame(frame) end

---Moves the mob by x, y and z in equal steps, as far as terrain and bounds allow.
---@param duration mw.Duration|mw.ActionFunction
---@param x number|mw.ActionFunction A function returns all three numbers.
---@param y number?
---@param z number?
---@return mw.Action
function actions.move(duration, x, y, z) end

---Changes the mob's opacity evenly. If it is cancelled, it jumps to its end.
---@param duration mw.Duration|mw.ActionFunction
---@param to number|mw.ActionFunction From 0 to 1.
---@param from (number|mw.ActionFunction)? The default is the opacity that it has.
---@return mw.Action
function actions.fade(duration, to, from) end

---Finds its way to a place. It succeeds on arrival, and fails if the journey ends in any other way.
---@param place number[]|mw.ActionFunction A function returns any place, or nil to fail.
---@param options { speed?: number|mw.ActionFunction, within?: number|mw.ActionFunction, avoid?: boolean }?
---@return mw.Action
---@overload fun(x: number, y: number, z: number, options: table?): mw.Action
function actions.navigate(place, options) end

---Turns the mob's sprite clockwise on the screen. If it is cancelled, it jumps to its end.
---@param duration mw.Duration|mw.ActionFunction
---@param degrees number|mw.ActionFunction
---@return mw.Action
function actions.rotate(duration, degrees) end

---Hides and shows the mob a number of times, and leaves it showing.
---@param duration mw.Duration|mw.ActionFunction
---@param times number|mw.ActionFunction
---@return mw.Action
function actions.blink(duration, times) end
