---@meta
-- A mob's attributes and team.

---@alias mw.Relation "ally"|"neutral"|"enemy"

---A value is (base + each `add`) * (1 + the sum of `multiply_base`) * each (1 + `multiply`).
---@class mw.Modifier
---@field add? number Added to the base.
---@field multiply_base? number A share, summed with the others of its sort.
---@field multiply? number A share, applied on top of all the others.
---@field duration? mw.Duration How long it lasts. The default is until it is removed.

---@class mw.Entity
local Entity = {}

---An attribute's value, with its modifiers and inside its range.
---@param name string
---@return number
function Entity:attribute(name) end

---An attribute's value without its modifiers.
---@param name string
---@return number
function Entity:base_attribute(name) end

---Sets an attribute's base for this mob, which then no longer follows the definition at a reload.
---@param name string
---@param base number
function Entity:set_attribute(name, base) end

---Modifies an attribute. It replaces any modifier of the same name on that attribute.
---@param attribute string
---@param name string
---@param modifier mw.Modifier
function Entity:add_modifier(attribute, name, modifier) end

---Takes a modifier away, and says whether it was there.
---@param attribute string
---@param name string
---@return boolean
function Entity:remove_modifier(attribute, name) end

---Its team, if it has one. A projectile starts in its shooter's.
---@return string?
function Entity:team() end

---Moves it to a team, or with nil to none.
---@param team string?
function Entity:set_team(team) end

---How its team regards the other's.
---@param other mw.Entity
---@return mw.Relation
function Entity:relation(other) end
