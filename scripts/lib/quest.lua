-- What the 2D adventures share: things to pick up, a hero who comes back, and a score.
local mw = require "mobwright"

local quest = {}

---A kind of mob that the hero takes by touching it. The world's memory counts those taken, by name.
---@param name string
---@param effect fun(hero: mw.Entity)?
---@return mw.Mob
function quest.pickup(name, effect)
  return mw.mob(name, {
    size = { 20, 24 },
    flies = true,
    pushable = false,
    pushes = false,
    on_spawn = function(mob)
      mob:set_invulnerable(true)
    end,
    on_tick = function(mob)
      local memory, hero = mob:world():memory(), mob:world():hero()
      if not (hero and hero:alive() and mob:touches(hero)) then return end
      memory[name] = (memory[name] or 0) + 1
      if effect then effect(hero) end
      mob:sound "pickup"
      mob:remove()
    end,
  })
end

quest.Gem = quest.pickup "gem"
quest.Key = quest.pickup "key"
quest.Potion = quest.pickup("potion", function(hero)
  hero:heal(50)
end)

---Gives the hero. If there is none, a new one appears at the map's object "start".
---@param world mw.World
---@param kind mw.Mob
---@return mw.Entity
function quest.hero(world, kind)
  local memory, hero = world:memory(), world:hero()
  if hero then return hero end
  local start = world:map().named.start
  hero = world:spawn(kind, start.x, start.y, start.z)
  hero:set_facing(1, 0)
  world:set_hero(hero)
  memory.lives = (memory.lives or 0) + 1
  return hero
end

---From above, opens both leaves of the door that the hero is about to walk into, if it is of a kind
---of block. Says whether it did.
---@param hero mw.Entity
---@param block string
---@return boolean
function quest.open_ahead(hero, block)
  local world, x, _, z = hero:world(), hero:position()
  local cell, ahead_x, ahead_z = world:cell_size(), hero:facing()
  local column, row = x / cell + ahead_x / 2, z / cell + ahead_z / 2
  if world:block(column, 0, row) ~= block then return false end
  for beside = -1, 1 do
    world:open(column + beside, 0, row)
  end
  hero:sound "break"
  return true
end

---Ends the scene, with the time that it took and the lives that it used as its results.
---@param world mw.World
---@param news string
function quest.win(world, news)
  local seconds, lives = world:tick() / world:tick_rate(), world:memory().lives
  world:caption(("%s\n%.1f seconds, on life %d. R plays again."):format(news, seconds, lives))
  world:finish { seconds = seconds, lives = lives }
end

return quest
