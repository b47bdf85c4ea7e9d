---@meta mobwright.test
-- The module that specs require. spec.lua beside this file holds their globals.

---@alias mw.EventType
---| "spawn" # `entity` appeared.
---| "shot" # `entity`, if any, launched the projectile `other`.
---| "impact" # The projectile `entity` hit the mob `other`, or a block.
---| "attack" # `entity` swung at `other`, or at nothing.
---| "hurt" # `entity` lost `amount` to `other`; `name` is the type of damage.
---| "heal" # `entity` gained `amount`.
---| "death" # `entity` died; `other` killed it.
---| "remove" # `entity` is gone.
---| "explosion" # `amount` is its reach; `other` set it off.
---| "sound" # `name` is the sound.
---| "noise" # `entity`, if any, made the noise `name`; `amount` is its radius.
---| "emit" # A script called `world:emit`, and chose every field.
---| "goal_start" # `name` is the goal's id.
---| "goal_stop" # `name` is the goal's id.

---Something that happened in a test's world.
---@class mw.Event
---@field tick integer When.
---@field type mw.EventType What.
---@field entity mw.Entity? To whom, or by whom.
---@field other mw.Entity? Who else took part.
---@field name string? The entity's, goal's or sound's name, or the type of damage.
---@field amount number? Health lost or gained, an explosion's reach or a noise's radius.
---@field x number Where.
---@field y number Where.
---@field z number Where.

---An event fits if it agrees with every field that is given.
---@class mw.EventFields
---@field type mw.EventType? Its type.
---@field entity mw.Entity? Its `entity`.
---@field other mw.Entity? Its `other`.
---@field name string? Its `name`.
---@field amount number? Its `amount`.
---@field from integer? The first tick that counts.
---@field to integer? The last tick that counts.

---@alias mw.EventFilter mw.EventType|mw.EventFields

---A flat world's floor, and any of a scene's fields.
---@class mw.FlatOptions: mw.SceneDefinition
---@field radius integer? Cells from the origin to each edge. The default is 32.
---@field block string|false? The floor's block, by default "stone" or "ground"; false for none.

---@class mw.DummyOptions
---@field team string? The default is "players".
---@field health number? The default is 1000.
---@field size number[]? Width and height; by default 0.6 and 1.8 cells.
---@field pinned boolean? Whether nothing moves it sideways. The default is true.

---Builds, drives and reads the world of the test that is running.
---@class mw.Sim
local sim = {}

---Starts a world with a floor whose top is at y = 0.
---@param options mw.FlatOptions?
---@return mw.World
function sim.flat(options) end

---Starts a scene, and runs its `setup`.
---@param scene string|mw.Scene A name such as "arena", a module's name, or a scene.
---@param params mw.Params?
---@return mw.World
function sim.scene(scene, params) end

---Spawns a mob with no goals.
---@param place mw.Place
---@param options mw.DummyOptions?
---@return mw.Entity
---@overload fun(x: number, y: number, z: number, options: mw.DummyOptions?): mw.Entity
function sim.dummy(place, options) end

---Holds a mob's target against its own goals, while the target lives. Nil lets go.
---@param mob mw.Entity
---@param target mw.Entity?
function sim.force_target(mob, target) end

---The seed of the next world.
---@return integer
function sim.seed() end

---Sets the seed of the worlds that this test starts from now on.
---@param seed integer
function sim.set_seed(seed) end

---Holds a control until it is released.
---@param control string
---@param amount number? From 0 to 1, which is the default.
function sim.hold(control, amount) end

---Releases a control, or all of them.
---@param control string?
function sim.release(control) end

---Holds a control for the next tick only.
---@param control string
function sim.press(control) end

---Aims at a point, at where an entity's centre is now, or at nothing.
---@param x number
---@param y number
---@param z number
---@overload fun(place: mw.Place?)
function sim.aim(x, y, z) end

---Runs one tick, or a number of them. A step of 0 only applies what is queued.
---@param duration mw.Duration?
---@param each fun(tick: integer)? Called after each tick.
function sim.step(duration, each) end

---Steps until a condition holds. Going past the limit fails the test.
---@param condition fun(): any
---@param limit mw.Duration? The default is "60s".
---@return integer ticks
function sim.step_until(condition, limit) end

---Steps until a new event fits the filter. Going past the limit fails the test.
---@param filter mw.EventFilter
---@param limit mw.Duration? The default is "60s".
---@return mw.Event
function sim.wait_for(filter, limit) end

---The events so far that fit, oldest first.
---@param filter mw.EventFilter?
---@return mw.Event[]
function sim.events(filter) end

---The tick of each event so far that fits.
---@param filter mw.EventFilter?
---@return integer[]
function sim.ticks(filter) end

---The ids of a mob's running goals, in alphabetical order.
---@param mob mw.Entity
---@return string[]
function sim.goals(mob) end

---Why a goal is or is not running, such as "move is held by blaze_attack (4)".
---@param mob mw.Entity
---@param id string
---@return string
function sim.why(mob, id) end

---@class mw.GoalReport
---@field id string The goal's id.
---@field reason string A word such as "held" or "cooldown", which docs/inspector.md lists.
---@field why string What `sim.why` gives.
---@field holder string? The goal that holds its flag.
---@field ticks integer How long it has run, or what is left of its cooldown.
---@field action string? Where its action has got to.
---@field note string? What it last gave to `mob:note`.

---The same as `sim.why`, in parts.
---@param mob mw.Entity
---@param id string
---@return mw.GoalReport
function sim.inspect(mob, id) end

---The lines that the world's scripts have printed.
---@return string[]
function sim.printed() end

---What scripts have given to `world:record` under a name.
---@param name string
---@return number[] values
---@return integer[] ticks
function sim.series(name) end

---The world's hash, in hexadecimal.
---@return string
function sim.hash() end

return sim
