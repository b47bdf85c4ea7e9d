---@meta
-- Health, hits, explosions and turns.

---A hit, as callbacks see it.
---@class mw.Hit
---@field amount number In `before_hurt`, the damage dealt; afterwards, the health that was lost.
---@field knockback number How hard it throws the victim back.
---@field type string Such as "melee", "projectile", "explosion", "fall", "burning" or "generic".
---@field source? mw.Entity Who is to blame: for a projectile, its shooter. It may be gone.
---@field projectile? mw.Entity The projectile that dealt it.

---What `hurt` takes.
---@class mw.HitOptions
---@field type? string Any name. By default "melee", "projectile" or "generic", as the source is.
---@field knockback? number By default the rules' `knockback.strength`, or 0 with no source.
---@field lift? number Upward speed that it adds.
---@field ignite? mw.Duration How long the victim burns.

---What `attack` takes.
---@class mw.AttackOptions: mw.HitOptions
---@field damage? number The default is the attacker's `attack` attribute.
---@field shove? number Levels of further knockback, along the way the attacker faces.

---@class mw.Entity
local Entity = {}

---Its health, from 0 to its `max_health`.
---@return number
function Entity:health() end

---Sets its health at the next act; or at once in `setup`, or if it has only just spawned. 0 kills.
---@param health number
function Entity:set_health(health) end

---Adds to its health, at the same moment as `set_health` would.
---@param amount number
function Entity:heal(amount) end

---Queues a hit on it, from any distance. Armour and the immunity window apply.
---@param amount number
---@param source mw.Entity? A mob or a projectile, which it is knocked away from.
---@param options mw.HitOptions?
function Entity:hurt(amount, source, options) end

---Swings, and queues a hit if the victim lives and the rules' reach allows. Says whether it did.
---@param victim mw.Entity? A `battable` projectile is batted back. With nil, it swings at nothing.
---@param options mw.AttackOptions?
---@return boolean
function Entity:attack(victim, options) end

---Who last hurt it, if anyone has, and when. The attacker may be dead or gone.
---@return mw.Entity? attacker
---@return integer ticks_ago
function Entity:attacker() end

---The share of its box, from 0 to 1, that no cover hides from a blast at a place.
---@param place mw.Place
---@return number
---@overload fun(self: mw.Entity, x: number, y: number, z: number): number
function Entity:exposure(place) end

---Whether it is on fire.
---@return boolean
function Entity:burning() end

---Sets it on fire, unless it already has longer to burn or is immune to "burning".
---@param duration mw.Duration
function Entity:ignite(duration) end

---Stops it burning.
function Entity:extinguish() end

---Whether it ignores all damage but the void's.
---@return boolean
function Entity:invulnerable() end

---Makes it ignore all damage but the void's, and be nobody's target; or undoes that.
---@param invulnerable boolean
function Entity:set_invulnerable(invulnerable) end

---Whether the time that `set_immune` gave it is still running.
---@return boolean
function Entity:immune() end

---Makes it ignore all damage but the void's for a time. Its enemies keep it as their target.
---@param duration mw.Duration It replaces any time that is left, so 0 ends the immunity.
function Entity:set_immune(duration) end

---Queues a call of its `on_turn` on the timeline. Of turns at one time, the first queued is first.
---@param delay integer From the timeline's present.
function Entity:schedule_turn(delay) end

---@class mw.World
local World = {}

---Queues an explosion, which hurts and throws the mobs that it reaches, and breaks no blocks.
---@param place mw.Place
---@param power number It reaches this times the rules' `explosion.reach`.
---@param source mw.Entity? Gets the blame, and is spared.
---@overload fun(self: mw.World, x: number, y: number, z: number, power: number, source: mw.Entity?)
function World:explode(place, power, source) end

---Has the turns in the next span of the timeline taken, after the scene's `tick`.
---@param span integer? The default is until no turn is left.
function World:advance_timeline(span) end

---Drops every turn, and stops the timeline's clock.
---@param now integer? What to set the clock to. By default it stays where it is.
function World:clear_timeline(now) end

---The timeline's clock, which starts at 0 and has nothing to do with ticks.
---@return integer
function World:timeline_now() end
