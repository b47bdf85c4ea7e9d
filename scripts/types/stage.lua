---@meta
-- What passes between a scene and its host: input, the hero, captions, sounds and recorded values.

---@alias mw.Camera "isometric"|"lane"|"side"|"top"

---@class mw.World
local World = {}

---The scene's `camera`.
---@return mw.Camera
function World:camera() end

---How far a control is held, from 0 to 1. One that the scene has not bound is never held.
---@param control string
---@return number
function World:input(control) end

---Whether a control is held at least half way.
---@param control string
---@return boolean
function World:held(control) end

---Whether a control went down just before this tick.
---@param control string
---@return boolean
function World:pressed(control) end

---The point that the player aims at, or nil if there is none.
---@return number? x
---@return number y
---@return number z
function World:aim() end

---The entity that the camera follows, alive or dead, until it is removed.
---@return mw.Entity?
function World:hero() end

---Has the camera follow an entity, or with nil none.
---@param hero mw.Entity?
function World:set_hero(hero) end

---Shows lines of text in the window, or with nil takes them away.
---@param text string? At most 4,096 bytes.
function World:caption(text) end

---Plays a sound at a place.
---@param name string A name under assets/sounds.
---@param place mw.Place
---@overload fun(self: mw.World, name: string, x: number, y: number, z: number)
function World:sound(name, place) end

---What an event for the host holds, beside its name.
---@class mw.EmitOptions
---@field entity mw.Entity? Whom it concerns.
---@field other mw.Entity? Who else took part.
---@field amount number? The default is 0.
---@field at mw.Place? The default is where `entity` is, or else the origin.

---Gives the host an event of your own, which a test sees too. It changes nothing in the world.
---@param name string
---@param options mw.EmitOptions?
function World:emit(name, options) end

---Records this tick's value of a series, for `run --trace` and `run --plot`.
---@param name string
---@param value number
---@param axis string? A label, such as a unit. Series with the same one share a scale.
function World:record(name, value, axis) end
