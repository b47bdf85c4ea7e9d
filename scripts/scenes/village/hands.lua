-- What the player can do besides walk and fight: spawn, build, break, use doors, feed and whistle.
local land = require "scenes.village.land"
local room = require "lib.room"

local hands = {}

-- stylua: ignore
local MOBS = {
  "zombie", "skeleton", "bomber", "spider", "blaze", "barrow_king", "sheep", "lamb", "wolf",
  "snow_golem", "iron_golem", "gloam", "cinder_moth", "ooze", "outrider", "cottager",
}
-- stylua: ignore
local BLOCKS = {
  "planks", "brick", "stone", "slab", "fence", "ice", "water", "lava", "fire", "stairs:180",
  "ladder", "door", "window", "glass", "bush",
}
local CAPTION =
  "Q < %s > E    right click: %s\nX: break a block   V: door   F: feed   G: wolves sit"
local TAMING = { radius = 3, name = "wolf" }

-- The aim lies just outside a face that the camera sees. These steps lead into the block behind
-- it; the last is for the top of a fence, which is above its cell.
local INWARD = { { 0, 0, 0 }, { 0, 0.05, 0 }, { 0.05, 0, 0 }, { 0, 0, 0.05 }, { 0, 0.55, 0 } }

---@param world mw.World
---@param step integer
local function pick(world, step)
  local memory = world:memory()
  local picked = (memory.picked + step - 1) % (#MOBS + #BLOCKS) + 1
  local name = MOBS[picked] or BLOCKS[picked - #MOBS]
  memory.picked = picked
  world:caption(
    CAPTION:format(name:match("[^:]*"):gsub("_", " "), MOBS[picked] and "spawn" or "place")
  )
end

---What the mouse points at, or with no mouse the ground ahead of the hero.
---@param world mw.World
---@param hero mw.Entity
---@return number x
---@return number y
---@return number z
local function aim(world, hero)
  local x, y, z = world:aim()
  if x then return x, y, z end
  local ahead_x, ahead_z = hero:facing()
  x, y, z = hero:position()
  return x + 1.5 * ahead_x, y + 0.01, z + 1.5 * ahead_z
end

---@param world mw.World
---@param x number
---@param y number
---@param z number
local function place(world, x, y, z)
  local picked = world:memory().picked
  local cell_x, cell_y, cell_z = math.floor(x), math.floor(y), math.floor(z)
  if not land.holds(cell_x, cell_y, cell_z) then return end
  if MOBS[picked] then
    room.spawn(world, "mobs." .. MOBS[picked], cell_x + 0.5, y, cell_z + 0.5)
  elseif world:in_box(cell_x, cell_y, cell_z, cell_x + 1, cell_y + 1, cell_z + 1)[1] then
    return
  else
    world:set_block(x, y, z, BLOCKS[picked - #MOBS])
  end
  world:sound("place", x, y, z)
end

---@param world mw.World
---@param aim_x number
---@param aim_y number
---@param aim_z number
local function break_block(world, aim_x, aim_y, aim_z)
  for _, step in ipairs(INWARD) do
    local x, y, z =
      math.floor(aim_x - step[1]), math.floor(aim_y - step[2]), math.floor(aim_z - step[3])
    if world:block(x, y, z) ~= "air" and land.holds(x, y, z) then
      world:set_block(x, y, z, "air")
      world:sound("break", x, y, z)
      return
    end
  end
end

---Opens or shuts the doors in the hero's cell and those around it.
---@param world mw.World
---@param hero mw.Entity
local function use_doors(world, hero)
  local hero_x, y, hero_z = hero:position()
  for x = math.floor(hero_x) - 1, math.floor(hero_x) + 1 do
    for z = math.floor(hero_z) - 1, math.floor(hero_z) + 1 do
      if world:open(x, y, z) or world:shut(x, y, z) then world:sound("place", x, y, z) end
    end
  end
end

---Sheep come to the food by themselves, and a wolf that is near enough is won over by it.
---@param hero mw.Entity
---@param feeding boolean
local function offer_food(hero, feeding)
  hero:memory().holding = feeding and "food" or nil
  hero:set_label(feeding and "food" or nil)
  if feeding then hero:signal(TAMING, "tame") end
end

---@param world mw.World
function hands.begin(world)
  world:memory().picked = 1
  pick(world, 0)
end

---@param world mw.World
function hands.tick(world)
  if world:pressed "previous" then pick(world, -1) end
  if world:pressed "next" then pick(world, 1) end
  local hero = world:hero()
  if not hero or not hero:alive() then return end
  if world:pressed "place" then place(world, aim(world, hero)) end
  if world:pressed "break" then break_block(world, aim(world, hero)) end
  if world:pressed "door" then use_doors(world, hero) end
  offer_food(hero, world:held "feed")
  if world:pressed "whistle" then
    hero:memory().whistled = not hero:memory().whistled
    hero:signal("players", "sit", hero:memory().whistled)
  end
end

return hands
