---@meta
-- What an entity is, where it is, and how it looks.

---A handle to a mob or a projectile. Handles compare with `==` and work as table keys. `id`,
---`name`, `alive` and `exists` always work; other methods raise an error once it is removed.
---@class mw.Entity
local Entity = {}

---Its number: 1 for the first spawned, and so on. None is used twice.
---@return integer
function Entity:id() end

---The name of its definition.
---@return string
function Entity:name() end

---False from its death or removal on.
---@return boolean
function Entity:alive() end

---Whether it is still in the world, alive or as a corpse.
---@return boolean
function Entity:exists() end

---The world that it is in.
---@return mw.World
function Entity:world() end

---Its own table of plain data, which all its goals and callbacks share.
---@return table
function Entity:memory() end

---Ends its life at the next act, with no `on_death`, and removes it at the end of the tick.
function Entity:remove() end

---The centre of a mob's feet, or of a projectile.
---@return number x
---@return number y
---@return number z
function Entity:position() end

---The point that it sees from.
---@return number x
---@return number y
---@return number z
function Entity:eyes() end

---The centre of its box.
---@return number x
---@return number y
---@return number z
function Entity:center() end

---The size of its box.
---@return number width
---@return number height
function Entity:size() end

---Puts it at a place at the next act; or at once in `setup`, or if it has only just spawned.
---@param place mw.Place
---@overload fun(self: mw.Entity, x: number, y: number, z: number)
function Entity:teleport(place) end

---Its stored velocity, in units a tick. Timed moves and `movement.direct` walking are not in it.
---@return number x
---@return number y
---@return number z
function Entity:velocity() end

---Sets its velocity at once.
---@param x number
---@param y number
---@param z number
function Entity:set_velocity(x, y, z) end

---Adds to its velocity at once.
---@param x number
---@param y number
---@param z number
function Entity:add_velocity(x, y, z) end

---Whether it stands on a block, or on the floor of the bounds.
---@return boolean
function Entity:on_ground() end

---Whether a block or the bounds cut its last move short, along x or z.
---@return boolean
function Entity:at_wall() end

---The fluid that it is in, if any, and how deep.
---@return string? block
---@return number depth
function Entity:fluid() end

---As `math.random`, from its own stream: in [0, 1), from 1 to `m`, or from `m` to `n`.
---@return number
---@overload fun(self: mw.Entity, m: integer, n: integer?): integer
function Entity:random() end

---A number from a triangular distribution, from its own stream.
---@param middle number
---@param half_width number
---@return number
function Entity:triangle(middle, half_width) end

---Plays a sound where it is, unless it is silent.
---@param name string A name under assets/sounds.
function Entity:sound(name) end

---Whether `sound` does nothing.
---@return boolean
function Entity:silent() end

---Makes `sound` do nothing, or work again.
---@param silent boolean
function Entity:set_silent(silent) end

---Whether a script has lit it.
---@return boolean
function Entity:lit() end

---Shows flames on it that do no harm, or puts them out.
---@param lit boolean
function Entity:set_lit(lit) end

---Puts text over it, or with nil takes the text away.
---@param text string? At most 128 bytes.
function Entity:set_label(text) end

---From 0 to 1. It is 0 while a blink hides it.
---@return number
function Entity:opacity() end

---Sets how solid it looks.
---@param opacity number From 0 to 1.
function Entity:set_opacity(opacity) end

---How far its sprite is turned, in degrees clockwise.
---@return number
function Entity:rotation() end

---The clip that a script chose, if any.
---@return string?
function Entity:clip() end

---Which frame of that clip shows now, from 1 for its tag's first. Nil if no script chose a clip.
---@return integer?
function Entity:frame() end

---Where one of Aseprite's slices is in the frame that shows now, for `in_box` and `touches`. Nil if
---this frame does not have it. With no clip chosen, it is that of the sheet's first frame.
---@param name string
---@return mw.FacingBox?
function Entity:slice(name) end

---Shows a clip, without waiting for it. With nil, the window chooses from what the entity does.
---@param clip string?
---@param loop boolean?
function Entity:animate(clip, loop) end
