---@meta
-- Tiled maps.

---Names of layers, of classes or of bool properties. Each is listed, or is the key for the name of
---a block, "one_way", "climbable" or false.
---@alias mw.MapWalls table<integer|string, string|boolean>

---@class mw.MapOptions
---@field view? "side"|"top" By default "side" if the scene's camera is, and else "top".
---@field x? integer The cell of the first column.
---@field y? integer The cell of a side view's bottom row, or of the foot of a floor plan's walls.
---@field z? integer The cell of a floor plan's first row, or of all of a side view.
---@field solid? string For solid tiles that name no block. By default the first plain one.
---@field floor? string The block under a floor plan's tiles, or "air". By default `solid`.
---@field wall_height? integer Cells in a floor plan's wall, from 1 to 16. By default 2.
---@field walls? string|mw.MapWalls What is solid. By default, tiles with collision shapes.
---@field front? string The first layer that is drawn in front of the mobs.
---@field project? string Tiled's project file. By default those nearest to the map.
---@field spawn? boolean False spawns no mobs.
---@field mobs? table<string, mw.Mob|string|false> The mob for a class of object; false for none.

---@class mw.MapObject
---@field id integer Tiled's id, which properties of the type object refer to.
---@field name string Empty if it has none.
---@field class string Its class or type, its template's, or its tile's. Empty if it has none.
---@field layer string The name of its layer.
---@field shape "rectangle"|"ellipse"|"capsule"|"point"|"polygon"|"polyline"|"text"|"tile" Its form.
---@field x number With y and z, the bottom centre of its box; in a floor plan, the centre.
---@field y number See x.
---@field z number See x.
---@field box number[] The box around it: x1, y1, z1, x2, y2, z2.
---@field width number Of that box.
---@field height number Of that box, along the map's columns.
---@field rotation number Degrees clockwise. The box and the points are already turned.
---@field visible boolean Whether Tiled shows it and its layer.
---@field flipped boolean Whether it is a tile that is flipped horizontally.
---@field points? { x: number, y: number, z: number }[] Of a polygon or a polyline.
---@field text? string Of a text object.
---@field properties table<string, any> Its own, over its template's, its tile's and its class's.
---@field mob? mw.Entity What `load_map` spawned for it.

---@class mw.Map
---@field path string As it was given to `load_map`.
---@field box number[] x1, y1, z1, x2, y2, z2. An infinite map reaches as far as its tiles.
---@field width number Of that box.
---@field height number Of that box, along the map's columns.
---@field properties table<string, any> The map's custom properties.
---@field objects mw.MapObject[] In the order of the file.
---@field named table<string, mw.MapObject> The first object of each name.

---@class mw.World
local World = {}

---Makes a Tiled map the world's level, in place of any other, and spawns its mobs. Blocks are set
---at the next act, or at once in `setup`.
---@param path string From the project's folder, or else the stock one.
---@param options? mw.MapOptions
---@return mw.Map
function World:load_map(path, options) end

---A new description of the world's map as its file now is, or nil if it has none.
---@return mw.Map
function World:map() end
