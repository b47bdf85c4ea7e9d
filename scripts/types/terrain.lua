---@meta
-- Setting and probing blocks. Cells are counted in cells, rounded down; points are in world units.

---@class mw.World
local World = {}

---Sets every cell between two corners, both included: at the next act, or at once in `setup`.
---@param x1 number
---@param y1 number
---@param z1 number
---@param x2 number
---@param y2 number
---@param z2 number
---@param block string One of the rules' blocks, or "air".
function World:fill(x1, y1, z1, x2, y2, z2, block) end

---Sets one cell: at the next act, or at once in `setup`.
---@param x number
---@param y number
---@param z number
---@param block string One of the rules' blocks, or "air".
function World:set_block(x, y, z, block) end

---The block in a cell, and its height in cells: 0 if things pass through it.
---@param x number
---@param y number
---@param z number
---@return string name
---@return number height
function World:block(x, y, z) end

---Opens the door at a cell, with the doors directly above and below it, as `set_block` would.
---@param x number
---@param y number
---@param z number
---@return boolean opened False if no shut door is there.
function World:open(x, y, z) end

---Shuts the door at a cell, with the doors directly above and below it, as `set_block` would.
---@param x number
---@param y number
---@param z number
---@return boolean shut False if no open door is there, or a mob is in its way.
function World:shut(x, y, z) end

---How the door at a cell stands, or nil if there is none.
---@param x number
---@param y number
---@param z number
---@return "open"|"shut"|nil
function World:door(x, y, z) end

---Whether there is a type of block with a name.
---@param name string
---@return boolean
function World:has_block(name) end

---World units in a cell.
---@return number
function World:cell_size() end

---Where the line between two places first meets a solid block, and that face's normal; or nil.
---An entity stands for its eyes.
---@param x1 number
---@param y1 number
---@param z1 number
---@param x2 number
---@param y2 number
---@param z2 number
---@return number? x
---@return number y
---@return number z
---@return number nx
---@return number ny
---@return number nz
---@overload fun(self, from: mw.Place, to: mw.Place): number?, number, number
function World:raycast(x1, y1, z1, x2, y2, z2) end

---Whether nothing solid is in the box between two points. One-way floors do not count.
---@param x1 number
---@param y1 number
---@param z1 number
---@param x2 number
---@param y2 number
---@param z2 number
---@return boolean
---@overload fun(self, from: mw.Place, to: mw.Place): boolean
function World:is_free(x1, y1, z1, x2, y2, z2) end
