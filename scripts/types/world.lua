---@meta
-- The world's clock, memory and chance, spawning, teams and bounds.

---The world that a scene runs in. Its callbacks get it, and so does `entity:world()`.
---@class mw.World
local World = {}

---The number of the present tick: 0 in `setup`, and then 1, 2 and so on.
---@return integer
function World:tick() end

---A duration as a whole number of ticks.
---@param duration mw.Duration
---@return integer
function World:ticks(duration) end

---Ticks a second.
---@return number
function World:tick_rate() end

---The scene's own table of plain data.
---@return table
function World:memory() end

---The scene's parameters, with the host's overrides.
---@return mw.Params
function World:params() end

---As `math.random`, from the world's stream: in [0, 1), from 1 to `m`, or from `m` to `n`.
---@return number
---@overload fun(self: mw.World, m: integer, n: integer?): integer
function World:random() end

---Makes a mob with its feet at a place. Queries find it from the next act, or at once in `setup`.
---@param mob mw.Mob|string A definition, or its module's name.
---@param place mw.Place
---@return mw.Entity
---@overload fun(self: mw.World, mob: mw.Mob|string, x: number, y: number, z: number): mw.Entity
function World:spawn(mob, place) end

---Sets how two teams regard each other. At first a team is its own ally and every other's enemy.
---@param team string
---@param other string
---@param relation mw.Relation
function World:set_relation(team, other, relation) end

---Keeps mobs' positions between two corners; the bottom is a floor. With no arguments, frees them.
---@param from mw.Place
---@param to mw.Place
---@overload fun(self, x1: number, y1: number, z1: number, x2: number, y2: number, z2: number)
---@overload fun(self: mw.World)
function World:set_bounds(from, to) end

---The least and the greatest corner of the bounds, or nothing if there are none.
---@return number x1
---@return number y1
---@return number z1
---@return number x2
---@return number y2
---@return number z2
function World:bounds() end

---Says that the scene is over, which ends a run or a sweep's run after this tick. The window plays
---on. Only the first call counts.
---@param results table<string, number|boolean|string>? Up to 64, which `run` and `sweep` report.
function World:finish(results) end

---Whether `finish` has been called.
---@return boolean
function World:finished() end
