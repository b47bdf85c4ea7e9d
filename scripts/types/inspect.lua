---@meta
-- Notes and shapes for the inspector. They never affect the simulation.

---@class mw.Entity
local Entity = {}

---Leaves a note beside the goal that calls this, or else on the mob, until the next replaces it.
---@param ... any Written with spaces between. With none, the note is taken away.
function Entity:note(...) end

---Draws a line between two places. A colour, 0xRRGGBB, may follow.
---@param ... mw.Place|number
function Entity:draw_line(...) end

---Draws a box between two corners. A colour may follow.
---@param ... mw.Place|number
function Entity:draw_box(...) end

---Draws a level circle.
---@param place mw.Place
---@param radius number
---@param colour integer? 0xRRGGBB. The default is white.
---@overload fun(self: mw.Entity, x: number, y: number, z: number, radius: number, colour: integer?)
function Entity:draw_circle(place, radius, colour) end

---Writes a value at a place.
---@param place mw.Place
---@param text any Cut to 47 bytes.
---@param colour integer? 0xRRGGBB. The default is white.
---@overload fun(self: mw.Entity, x: number, y: number, z: number, text: any, colour: integer?)
function Entity:draw_text(place, text, colour) end
