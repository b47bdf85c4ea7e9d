---@meta
-- Notes and shapes for the inspector. They never affect the simulation.

---@class mw.Entity
local Entity = {}

---Leaves a note beside the goal that calls this, or else on the mob, until the next replaces it.
---@param ... any Written with spaces between. With none, the note is taken away.
function Entity:note(...) end

---Draws a line between two places, each an entity or `x, y, z`. A colour, 0xRRGGBB, may follow.
---@param ... mw.Entity|number
function Entity:draw_line(...) end

---Draws a box between two corners, each an entity or `x, y, z`. A colour may follow.
---@param ... mw.Entity|number
function Entity:draw_box(...) end

---Draws a level circle.
---@param x number
---@param y number
---@param z number
---@param radius number
---@param colour integer? 0xRRGGBB. The default is white.
---@overload fun(self: mw.Entity, centre: mw.Entity, radius: number, colour: integer?)
function Entity:draw_circle(x, y, z, radius, colour) end

---Writes a value at a place.
---@param x number
---@param y number
---@param z number
---@param text any Cut to 47 bytes.
---@param colour integer? 0xRRGGBB. The default is white.
---@overload fun(self: mw.Entity, at: mw.Entity, text: any, colour: integer?)
function Entity:draw_text(x, y, z, text, colour) end
