---@meta
-- Projectiles: defining, aiming and redirecting them.

---A kind of projectile, for `mob:shoot` and `world:launch`.
---@class mw.Projectile
---@field name string The name that it was defined with.

---What `mw.projectile` takes. Each tick it moves, accelerates, feels drag, falls and turns.
---@class mw.ProjectileDefinition
---@field size? mw.Length Its width. The default is twice `radius`, or else "0.25 cells".
---@field radius? mw.Length How near a mob its centre must come to hit. The default is 0.
---@field hits? string|mw.Victims A team or a filter. By default it hits every mob.
---@field sprite? string Its sheet under assets/sprites. The default is its name.
---@field speed? mw.Length At launch, in units a tick.
---@field spread? number Error in its aim, in units of the rules' `projectile.spread`.
---@field acceleration? mw.Length Speed gained each tick along its aim.
---@field gravity? mw.Length Downward speed gained each tick.
---@field drag? number The share of its velocity that it keeps each tick. The default is 1.
---@field fluid_drag? number The same in a fluid. The default is `drag`.
---@field turn? number Degrees a tick, as yaw counts them; or anticlockwise, if seen from the side.
---@field homing? number The most degrees a tick that it turns toward its `target`.
---@field seek? mw.Length How far a homing shot looks for a target when it has none.
---@field battable? boolean Whether a mob's `attack` bats it back.
---@field pierce? integer How many mobs it passes through.
---@field lifetime? mw.Duration The longest that it flies. The default is "60s".
---@field on_spawn? fun(shot: mw.Entity) At the first act after its launch.
---@field on_tick? fun(shot: mw.Entity) Each tick, after the mobs have thought.
---@field on_hit? fun(shot: mw.Entity, victim: mw.Entity) It has met a mob. Deal any damage here.
---@field on_hit_block? mw.OnHitBlock It has met a block, or what stops it as one does.
---@field on_expire? fun(shot: mw.Entity) Its lifetime is over.

---Gets the shot, the cell's x, y and z, and the normal of the face that it met.
---@alias mw.OnHitBlock fun(shot: mw.Entity, x: integer, y: integer, z: integer, ...: integer)

---The mobs that a projectile hits. It passes through the rest, unless they are solid.
---@class mw.Victims
---@field team? string|string[] In this team, or one of these.
---@field relation? mw.Relation So regarded by its own team, which is its shooter's.
---@field name? string|string[] Of this definition, or one of these.
---@field vulnerable? boolean Not invulnerable.

---Which of the curves that lead to a place a shot takes.
---@alias mw.Arc
---| "low" # The flatter one. This is the default.
---| "high" # The steeper one, as from a mortar.
---| "none" # It is aimed as if it did not fall.

---What `shoot`, `launch` and `redirect` all take.
---@class mw.ShotOptions
---@field speed? number In place of the projectile's own.
---@field spread? number In place of the projectile's own.
---@field turn? number In place of the projectile's own.
---@field lead? boolean|number Aims where an entity will be; with a number, that share of the way.
---@field arc? mw.Arc How it allows for its fall, if it is aimed at a place.

---What `shoot` takes.
---@class mw.ShootOptions: mw.ShotOptions
---@field height? number Of the muzzle, above the feet. The default is just below the eyes.
---@field forward? number How far the muzzle is ahead of the mob's centre.

---What `launch` and `redirect` take.
---@class mw.LaunchOptions: mw.ShotOptions
---@field shooter? mw.Entity The mob that gets the blame, and whose team the shot joins.

---@class mw.Entity
local Entity = {}

---Launches a projectile at an entity or `{ x, y, z }`. Three numbers are a direction of any length.
---@param projectile mw.Projectile|string A definition, or its module's name.
---@param at mw.Place
---@param options mw.ShootOptions?
---@return mw.Entity shot
---@return boolean? reaches For a place, whether the shot can fly that far.
---@overload fun(self, projectile: mw.Projectile|string, dx: number, ...: any): mw.Entity
function Entity:shoot(projectile, at, options) end

---Launches this projectile afresh from where it is, by default at its present speed.
---@param at mw.Place
---@param options mw.LaunchOptions?
---@return boolean flies False if its flight was already over.
---@overload fun(self, dx: number, dy: number, dz: number, options: mw.LaunchOptions?): boolean
function Entity:redirect(at, options) end

---The mob that shot this projectile, if one did. It may be dead or gone.
---@return mw.Entity?
function Entity:shooter() end

---@class mw.World
local World = {}

---Launches a projectile from a point or an entity's eyes. It is aimed as for `shoot`.
---@param projectile mw.Projectile|string A definition, or its module's name.
---@param from mw.Place
---@param at mw.Place
---@param options mw.LaunchOptions?
---@return mw.Entity shot
---@return boolean? reaches For a place, whether the shot can fly that far.
---@overload fun(self, projectile: mw.Projectile|string, ...: any): mw.Entity
function World:launch(projectile, from, at, options) end
