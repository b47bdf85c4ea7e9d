---@meta
-- An entity's size and sprite, and what carries it.

---Where an attached entity is, from its carrier's position and the way that faces.
---@class mw.Attachment
---@field ahead? number The default is 0.
---@field left? number The default is 0.
---@field up? number By default a mob is on top of a mob, and a projectile at its centre.
---@field turns? boolean Whether it faces as its carrier does. The default is true.

---@class mw.Entity
local Entity = {}

---Gives a living mob a size at the next act, or with no arguments its kind's. Its eyes keep their
---share of its height, and it is moved off any wall or ceiling that it would reach into.
---@param width number?
---@param height number?
---@return boolean fits If false, there is no room, and nothing changes.
function Entity:set_size(width, height) end

---The name of its sheet under assets/sprites.
---@return string
function Entity:sprite() end

---Gives it another sheet, or with nil its kind's.
---@param name string?
function Entity:set_sprite(name) end

---Has another entity carry it, from the next act until it detaches or teleports, or either dies.
---@param carrier mw.Entity
---@param where mw.Attachment?
function Entity:attach(carrier, where) end

---Lets it go at the next act, clear of any wall. It keeps its velocity.
function Entity:detach() end

---What it is attached to.
---@return mw.Entity?
function Entity:carrier() end

---The entities that are attached to it, by id.
---@return mw.Entity[]
function Entity:attached() end

---The solid mob that it stands on.
---@return mw.Entity?
function Entity:standing_on() end
