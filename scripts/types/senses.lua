---@meta
-- Targets, senses, queries and signals. Queries find living mobs, and never the mob that asks.

---What a mob must be for a query to find it. A field that is false is left out.
---@class mw.FilterFields
---@field team? string|string[]|false In this team, or one of these.
---@field relation? mw.Relation|false So regarded by the mob that asks. Not for the world's queries.
---@field name? string|string[]|false Of this definition, or one of these.
---@field visible? boolean In sight of the mob that asks. Not for the world's queries.
---@field cone? number|false Within this whole angle, in degrees, about the asker's gaze.
---@field watching? number|false It has the asker within this whole angle about its own gaze.
---@field projectiles? boolean Finds projectiles in place of mobs. So does the `name` of one.
---@field vulnerable? boolean Not invulnerable; or for a projectile, `battable`.
---@field except? mw.Entity|false Not this one.

---A team's name, or a table of conditions.
---@alias mw.Filter string|mw.FilterFields

---Those that a mob's signal goes to.
---@class mw.Audience: mw.FilterFields
---@field radius? number Within this distance of the sender. The default is any.

---A box that turns with a mob, to the nearest axis. What is left out is as the mob's own box.
---@class mw.FacingBox
---@field ahead? number How far it reaches ahead of the mob's centre.
---@field behind? number How far it reaches behind the mob's centre.
---@field side? number How far it reaches to each side.
---@field bottom? number The height of its bottom above the mob's feet.
---@field top? number The height of its top above the mob's feet.

---What a mob has heard. It is also the place that the noise came from.
---@class mw.Noise
---@field x number Where it was made.
---@field y number Where it was made.
---@field z number Where it was made.
---@field loudness number The share of its radius that was left: 1 at the place, and near 0 far off.
---@field name string? What `world:noise` called it.
---@field source mw.Entity? Who made it, who may be gone by now.

---Rates a spot, or with nil or false rules it out. `cost` is the length of the way there.
---@alias mw.SpotScore fun(x: number, y: number, z: number, cost: number): number|false|nil

---What a spot must be, to be scored at all. For sight, an entity stands for its eyes.
---@class mw.BestSpotOptions
---@field vertical number? How far above or below the mob it may be. The default is the radius.
---@field toward mw.Place? It is nearer to this place than the mob is.
---@field away mw.Place? It is farther from this place than the mob is.
---@field hidden_from mw.Place? The mob's eyes, and its width there, would be hidden from this.
---@field seen_from mw.Place? They would all be in sight of this.

---@class mw.Entity
local Entity = {}

---Its target, or nil if it has no living one. It is never nil in a goal with `needs_target`.
---@return mw.Entity
function Entity:target() end

---Sets its target at once, or with nil or false clears it.
---@param target mw.Entity|false|nil
function Entity:set_target(target) end

---Whether no block lies between its eyes and a point, or an entity's eyes within sight range.
---@param place mw.Place
---@param cone number? The place must also be within this whole angle, in degrees, about its gaze.
---@return boolean
---@overload fun(self: mw.Entity, x: number, y: number, z: number, cone: number?): boolean
function Entity:can_see(place, cone) end

---The way that its head points, at length 1. For a projectile, the way that it flies.
---@return number x
---@return number y
---@return number z
function Entity:gaze() end

---Has the window draw a cone about its gaze, as far as walls allow. With no arguments, stops that.
---@param angle number? The whole angle, in degrees.
---@param range number?
---@param colour integer? 0xRRGGBB. The default is white.
function Entity:show_cone(angle, range, colour) end

---Sets a key of its `memory()`, and has that key cleared after a time.
---@param key string|mw.Entity
---@param value any Anything that state may hold. With nil, the key is cleared now.
---@param duration mw.Duration? In place of any time that the key had. With none, it stays.
function Entity:remember(key, value, duration) end

---The reachable spot within a radius that scores highest, or nil. A tie goes to the nearer.
---@param radius number
---@param score mw.SpotScore? With none, it gives the nearest spot that fits the options.
---@param options mw.BestSpotOptions?
---@return number? x
---@return number y
---@return number z
function Entity:best_spot(radius, score, options) end

---The distance from its feet to a place.
---@param place mw.Place
---@return number
---@overload fun(self: mw.Entity, x: number, y: number, z: number): number
function Entity:distance_to(place) end

---The nearest mob within a radius. A tie goes to the lower id.
---@param radius number May be `math.huge`.
---@param filter mw.Filter?
---@return mw.Entity?
function Entity:nearest(radius, filter) end

---The mobs within a radius, nearest first.
---@param radius number May be `math.huge`.
---@param filter mw.Filter?
---@return mw.Entity[]
function Entity:nearby(radius, filter) end

---The mobs whose boxes overlap a box that turns with this one, by id.
---@param box mw.FacingBox
---@param filter mw.Filter?
---@return mw.Entity[]
function Entity:in_box(box, filter) end

---Whether another entity's box overlaps its own, or a box that turns with it.
---@param other mw.Entity
---@param box mw.FacingBox?
---@return boolean
function Entity:touches(other, box) end

---Has `on_signal` called at the next act, for one mob or for all that fit.
---@param to mw.Entity|string|mw.Audience A mob, a team or a filter.
---@param name string
---@param value any Anything that state may hold.
function Entity:signal(to, name, value) end

---@class mw.World
local World = {}

---The mob nearest to a place, within a radius. A tie goes to the lower id.
---@param x number
---@param y number
---@param z number
---@param radius number May be `math.huge`.
---@param filter mw.Filter?
---@return mw.Entity?
---@overload fun(self, place: mw.Place, radius: number, filter: mw.Filter?): mw.Entity?
function World:nearest(x, y, z, radius, filter) end

---The mobs within a radius of a place, nearest first.
---@param x number
---@param y number
---@param z number
---@param radius number May be `math.huge`.
---@param filter mw.Filter?
---@return mw.Entity[]
---@overload fun(self, place: mw.Place, radius: number, filter: mw.Filter?): mw.Entity[]
function World:nearby(x, y, z, radius, filter) end

---The mobs whose boxes overlap the box between two corners, by id.
---@param x1 number
---@param y1 number
---@param z1 number
---@param x2 number
---@param y2 number
---@param z2 number
---@param filter mw.Filter?
---@return mw.Entity[]
---@overload fun(self, from: mw.Place, to: mw.Place, filter: mw.Filter?): mw.Entity[]
function World:in_box(x1, y1, z1, x2, y2, z2, filter) end

---The living mobs, by id.
---@param filter mw.Filter?
---@return mw.Entity[]
function World:entities(filter) end

---The mob or projectile with an id, alive or dead; or nil if it has been removed or never was.
---@param id integer
---@return mw.Entity?
function World:entity(id) end

---Has `on_noise` called at the next act for each mob that a noise reaches. It plays no sound.
---@param place mw.Place
---@param radius number How far it carries through open air. Walls lessen that.
---@param name string? Tells listeners what sort of noise it is.
---@param source mw.Entity? Does not hear it. The default is the place, if that is an entity.
---@overload fun(self, x: number, y: number, z: number, radius: number, name?: string, source?: any)
function World:noise(place, radius, name, source) end

---The projectiles in flight.
---@return mw.Entity[]
function World:projectiles() end

---Has `on_signal` called at the next act, with no sender, for one mob or for all that fit.
---@param to mw.Entity|mw.Filter
---@param name string
---@param value any Anything that state may hold.
function World:signal(to, name, value) end
