---@meta
-- Moving, looking and jumping. An order to move or jump lasts for one tick.

---@class mw.Entity
local Entity = {}

---Turns toward a place and walks straight at it, for this tick.
---@param place mw.Place
---@param speed number? Multiplies the `speed` attribute. The default is 1.
---@overload fun(self: mw.Entity, x: number, y: number, z: number, speed: number?)
function Entity:move_toward(place, speed) end

---Turns its body the way its head looks, and steps relative to that, for this tick.
---@param forward number From -1 to 1.
---@param left number From -1 to 1.
---@param speed number? Multiplies `speed`. The default is the rules' `movement.strafe_modifier`.
function Entity:strafe(forward, left, speed) end

---Walks as a player does, for this tick, without turning. A length over 1 counts as 1.
---@param x number
---@param z number
---@param sprint boolean?
function Entity:walk(x, z, sprint) end

---Takes back its order to move.
function Entity:halt() end

---Jumps in this tick from the ground or a ladder, or swims up if it is in a fluid.
function Entity:jump() end

---Takes hold of a ladder that it touches or stands on, and climbs, for this tick. It then holds on
---until it jumps, drops, walks off or reaches the ground.
---@param rate number From -1, down, to 1, up: a share of the rules' `movement.climb_speed`.
function Entity:climb(rate) end

---Lets go of a ladder, and falls through one-way floors, in this tick.
---@return boolean drops Whether it holds a ladder now, or stands on such a floor alone.
function Entity:drop() end

---Whether it holds on to a ladder.
---@return boolean
function Entity:on_ladder() end

---Whether it touches a block that is closed to it, such as fire.
---@return boolean
function Entity:in_hazard() end

---Whether it would have room at a place, and come to no harm there or by the drop below. On an
---axis that is locked, its own position counts.
---@param place mw.Place
---@return boolean
---@overload fun(self: mw.Entity, x: number, y: number, z: number): boolean
function Entity:is_safe_at(place) end

---Whether it would come to rest unharmed, if it were given a velocity now and did not steer.
---@param x number
---@param y number
---@param z number
---@return boolean
function Entity:lands_safely(x, y, z) end

---Turns its head toward an entity's eyes or a point, for the rules' `look.ticks`.
---@param place mw.Place
---@param yaw number? The most degrees a tick. The default is the rules' `look.max_yaw`.
---@param pitch number? The most degrees a tick. The default is the rules' `look.max_pitch`.
---@overload fun(self: mw.Entity, x: number, y: number, z: number, yaw: number?, pitch: number?)
function Entity:look_at(place, yaw, pitch) end

---Turns its body and head toward a place at once.
---@param place mw.Place
---@overload fun(self: mw.Entity, x: number, y: number, z: number)
function Entity:face(place) end

---The way its body faces, as a unit vector.
---@return number x
---@return number z
function Entity:facing() end

---Turns its body and head along a direction at once. With 0, 0 the body stays as it is.
---@param x number
---@param z number
function Entity:set_facing(x, z) end

---The way its body faces, in degrees: 0 is +z, and -90 is +x.
---@return number
function Entity:yaw() end

---Turns its body and head to a yaw at once.
---@param degrees number
function Entity:set_yaw(degrees) end

---The way its head looks, in degrees. A negative pitch is upward.
---@return number yaw
---@return number pitch
function Entity:head() end
