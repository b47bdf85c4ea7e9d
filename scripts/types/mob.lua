---@meta
-- Kinds of mob.

---@alias mw.Axis "x"|"y"|"z"

---A kind of mob, for `world:spawn`.
---@class mw.Mob
---@field name string The name that it was defined with.

---A mob's base values. The rules give the defaults and ranges. Any other name is a new attribute.
---@class mw.Attributes
---@field max_health? number Its health when it spawns, and the most that it can have.
---@field speed? number How hard it walks; with `movement.direct`, units a tick.
---@field attack? number The damage that `mob:attack` deals.
---@field follow_range? number How far the stock goals look for a target, and follow one.
---@field armor? number Points that lessen damage.
---@field knockback_resistance? number The share of knockback that it ignores, from 0 to 1.
---@field step_height? number The highest ledge that it walks up.
---@field jump_strength? number Its upward speed as it jumps.
---@field [string] number

---`why` is nil if the action succeeded.
---@alias mw.OnActionEnd fun(mob: mw.Entity, name: string, outcome: mw.Outcome, why: string?)

---What `mw.mob` takes.
---@class mw.MobDefinition
---@field size [number, number] The width and height of its box, which is as deep as it is wide.
---@field eye_height? number Above its feet. The default is `look.eye_height` times its height.
---@field team? string The team that it starts in.
---@field sprite? string Its sheet under assets/sprites. The default is its name.
---@field attributes? mw.Attributes Its base values.
---@field goals? (mw.Listing|mw.Goal|string)[] Listings, goals or the names of goals' modules.
---@field actions? table<string, mw.Action|mw.Task> Its own, by name, for `run` and `perform`.
---@field clips? table<string, mw.Duration> Lengths of clips, in place of those in its sheet.
---@field immune? string[] Types of damage that it ignores.
---@field hurt_by? table<string, number> Damage each tick from touching these blocks.
---@field lock? mw.Axis[] Axes that it never moves along, as well as those of the rules.
---@field solid? boolean It blocks mobs, sight and shots, and carries those that stand on it.
---@field pushable? boolean Whether other mobs push it. The default is true, unless it is solid.
---@field pushes? boolean Whether it pushes other mobs. The default is true.
---@field hovers? boolean It sinks slowly, and rises to a height near its target's eyes.
---@field flies? boolean Outside fluids it has no weight, and moves in any direction.
---@field swims? boolean Inside fluids it has no weight, and moves in any direction.
---@field costs? table<string, number|false> Its own `cost` for blocks, by name; false closes one.
---@field climbs? boolean It goes up a wall that it walks into.
---@field opens_doors? boolean Its paths go through shut doors, which it opens as it comes to them.
---@field shuts_doors? boolean It opens doors, and shuts behind it those that it has opened.
---@field on_spawn? fun(mob: mw.Entity) At the first act after `world:spawn`.
---@field on_tick? fun(mob: mw.Entity) Each tick that it lives, after its goals.
---@field on_idle? fun(mob: mw.Entity) Each tick that it lives and no action runs, after `on_tick`.
---@field on_action_end? mw.OnActionEnd One of its own actions has ended, in any way.
---@field on_turn? mw.OnTurn Its turn on the timeline has come.
---@field on_signal? mw.OnSignal It has been sent a signal.
---@field on_noise? fun(mob: mw.Entity, noise: mw.Noise) It has heard a noise.
---@field before_hurt? mw.BeforeHurt A hit is about to land.
---@field on_hurt? fun(mob: mw.Entity, hit: mw.Hit) A hit has landed on it, a fatal one included.
---@field on_hit? fun(mob: mw.Entity, victim: mw.Entity, hit: mw.Hit) Its hit or shot has landed.
---@field on_death? fun(mob: mw.Entity, hit: mw.Hit) It has died, and its goals have stopped.

---Gets the timeline's clock. Returns the delay until the mob's next turn, or nil for no more.
---@alias mw.OnTurn fun(mob: mw.Entity, now: integer): integer?

---Gets the signal's name and value, and its sender unless the world sent it.
---@alias mw.OnSignal fun(mob: mw.Entity, name: string, value: any, sender: mw.Entity?)

---May change the hit's `amount` and `knockback`, or return false to cancel it.
---@alias mw.BeforeHurt fun(mob: mw.Entity, hit: mw.Hit): boolean?

---A number of world units, or a length such as "1.5 cells", which suits any rules.
---@alias mw.Length number|string
