---@meta
-- Finding and following paths: docs/navigation.md.

---@alias mw.NavigationStatus
---| "idle" # It has no journey, or the journey was called off.
---| "searching" # It stands and waits for a path.
---| "moving" # It follows a path.
---| "arrived" # It came within reach of the destination.
---| "failed" # It gave up.

---@alias mw.NavigationFailure
---| "unreachable" # There is no way there for this body.
---| "held" # The order came from a goal that lacks the `move` flag, and another holds it.
---| "too_far" # The search reached its limit, and found no place that is nearer.
---| "stuck" # It had a path but made no headway.
---| "target_gone" # The entity died or was removed.

---@class mw.NavigateOptions
---@field speed number? Scales the mob's speed. The default is 1.
---@field within number? How near is there. By default half a cell, or just short of touching.
---@field avoid boolean? Whether the mob steps round others. The default is true.

---The options of a journey, or just its `speed`.
---@alias mw.Journey mw.NavigateOptions|number

---@class mw.SpotOptions
---@field vertical number? How far above or below the mob it may be. The default is the radius.
---@field toward mw.Place? It is nearer to this place than the mob is.
---@field away mw.Place? It is farther from this place than the mob is.
---@field block string? The spot is the nearest one in or on this block.

---@class mw.Entity
local Entity = {}

---Starts a journey to a place, or updates the one under way. Cheap to call every tick.
---@param x number
---@param y number
---@param z number
---@param options mw.Journey?
---@return mw.NavigationStatus status
---@return mw.NavigationFailure? reason
---@overload fun(self, to: mw.Place, options?: mw.Journey): mw.NavigationStatus, string?
function Entity:navigate_to(x, y, z, options) end

---How the journey stands, and why if it has failed.
---@return mw.NavigationStatus status
---@return mw.NavigationFailure? reason
function Entity:navigation() end

---Whether the path being followed leads all the way; nil if the mob follows none.
---@return boolean?
function Entity:path_complete() end

---The points that the mob has yet to pass, each `{ x, y, z }`.
---@return number[][]
function Entity:path() end

---Whether there is a way to a place. It answers at once.
---@param place mw.Place
---@param options mw.NavigateOptions?
---@return boolean
---@overload fun(self, x: number, y: number, z: number, options: mw.NavigateOptions?): boolean
function Entity:can_reach(place, options) end

---A random spot within `radius` that the mob can reach, or nil if it finds none.
---@param radius number
---@param options mw.SpotOptions?
---@return number? x
---@return number y
---@return number z
function Entity:random_spot(radius, options) end

---The urges of a mob that steers. Each weight is 0 unless it says otherwise.
---@class mw.Steering
---@field separation number? The weight of keeping away from its flockmates.
---@field alignment number? The weight of going the way that they do.
---@field cohesion number? The weight of making for the middle of them.
---@field cruise number? The weight of going on as it is. With this it bounces off walls and edges.
---@field pursue (mw.Entity|number[])? An entity or a point to head off.
---@field pursuit number? The weight of that. The default is 1.
---@field evade (mw.Entity|number[])? An entity or a point to keep away from.
---@field evasion number? The weight of that. The default is 1.
---@field evade_radius number? How near that must be to matter. The default is three times `radius`.
---@field radius number? How near its flockmates are. The default is 4 cells.
---@field flock ("kind"|"team")? Which steering mobs are of its flock. The default is "kind".
---@field area number[][]? Two corners of a box that it turns back into.
---@field speed number? Scales the mob's speed. The default is 1.

---Moves the mob by a weighted sum of urges, until it gets another order or its goal stops.
---@param urges mw.Steering
function Entity:steer(urges) end

---How many of its flock the mob minded in the last tick; nil if it is not steering.
---@return integer?
function Entity:flockmates() end
