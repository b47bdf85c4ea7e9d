---@meta mobwright
-- The module that every script requires. The files beside this one hold the rest of the API.

---A number of ticks, or a time such as `"1.5s"` or `"250ms"`. Either is rounded up to whole ticks.
---@alias mw.Duration number|string

---An entity, or a point as `{ 1, 2, 3 }` or `{ x = 1, y = 2, z = 3 }`. A call that takes a place
---also takes three numbers for it. An entity stands for its feet, unless the call says its eyes.
---@alias mw.Place mw.Entity|number[]|{ x: number, y: number, z: number }

---Makes definitions. Each is checked where it is written, and cannot be changed afterwards.
---@class mw
---@field actions mw.Actions The functions that build trees of actions.
local mw = {}

---Defines a goal. Call it at the top level of a module.
---@param name string Unique among goals.
---@param definition mw.GoalDefinition?
---@return mw.Goal
function mw.goal(name, definition) end

---Defines a kind of mob. Call it at the top level of a module.
---@param name string Unique among mobs and projectiles.
---@param definition mw.MobDefinition
---@return mw.Mob
function mw.mob(name, definition) end

---Defines a kind of projectile. Call it at the top level of a module.
---@param name string Unique among mobs and projectiles.
---@param definition mw.ProjectileDefinition
---@return mw.Projectile
function mw.projectile(name, definition) end

---Declares a table that a module may change after it has loaded. What it holds is lost at every
---reload, save and rewind, so it must never affect a result.
---@generic T: table
---@param contents T? An empty table if left out.
---@return T
function mw.cache(contents) end

---Checks a table of rules, and returns a copy with the changes merged in. Lists are replaced whole.
---@param base mw.Rules|string Rules, or the name of a module that returns them.
---@param changes mw.Rules?
---@return mw.Rules
function mw.rules(base, changes) end

---Defines a scene, which its file must return.
---@param definition mw.SceneDefinition
---@return mw.Scene
function mw.scene(definition) end

return mw
