---@meta
-- Goals.

---What a goal may set, and each listing of it may override. The engine checks these without Lua.
---@class mw.Gates
---@field priority? number The lower number wins a flag; a tie never displaces. The default is 100.
---@field flags? string[] What it holds while it runs: "move", "look", "jump", "target" or any name.
---@field needs_target? boolean It starts and goes on only while the mob has a living target.
---@field interruptible? boolean If false, no other goal displaces it. The default is true.
---@field chance? number The odds, from 0 to 1, that a choosing pass tries it. The default is 1.
---@field cooldown? mw.Duration How long after a stop it cannot start.
---@field duration? mw.Duration The longest that it runs.
---@field tick_every? mw.Duration The time between calls of `tick`. The default is one tick.
---@field phase? string|string[] It runs only while `mob:phase()` is one of these.

-- luacheck: no max comment line length

---Gets the goal's state, the mob, and what `mob:target()` gives. If there is a target, it then gets
---what `mob:distance_to(target)` and `mob:can_see(target)` give, in far less time than those calls.
---@alias mw.GoalStep fun(self: mw.Self, mob: mw.Entity, target: mw.Entity, distance: number|any, in_sight: boolean|any)

---As a step, but any result other than nil or false means yes.
---@alias mw.GoalTest fun(self: mw.Self, mob: mw.Entity, target: mw.Entity, distance: number|any, in_sight: boolean|any): any

---A goal's callbacks, all optional. Write them as methods, or in the definition.
---@class mw.GoalCallbacks
---@field can_start? mw.GoalTest Whether to start, if the gates allow.
---@field can_continue? mw.GoalTest By default `can_start` decides, unless the goal has a `run`.
---@field start? mw.GoalStep It has started.
---@field tick? mw.GoalStep Each tick that it runs, the first included.
---@field run? mw.Action|mw.Task Runs from each start, and the goal stops when it finishes.
---@field stop? mw.GoalStep Once for each start, however the goal ends.

---What `mw.goal` takes.
---@class mw.GoalDefinition: mw.Gates, mw.GoalCallbacks
---@field options? table<string, any> Settings with their defaults, which a listing may override.
---@field state? table<string, any> Plain data. Each mob has its own copy, which outlives a stop.

---What calling a goal takes: gates, and any of that goal's options.
---@class mw.GoalSettings: mw.Gates
---@field id? string What the mob knows this listing by. The default is the goal's name.
---@field [string] any

---One mob's state for one goal. Reading it also finds the options, gates and methods.
---@class mw.Self
---@field id string The id of the listing.
---@field [string] any

---A goal. Add methods to it while its module loads. Call it with settings to list it.
---@class mw.Goal: mw.Self, mw.GoalCallbacks
---@field name string The name that it was defined with.
---@overload fun(settings: mw.GoalSettings?): mw.Listing

---A goal with its settings, for a mob's `goals` or for `mob:add_goal`.
---@class mw.Listing

---A goal, given by its id, by itself, by a listing of it or by its `self`.
---@alias mw.GoalId string|mw.Self|mw.Listing
