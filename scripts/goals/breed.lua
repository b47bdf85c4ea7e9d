-- Two of a kind that have eaten well meet, and have a young one unless the place is crowded.
local mw = require "mobwright"
local targeting = require "lib.targeting"

local Breed = mw.goal("breed", {
  flags = { "move", "look" },
  chance = 1 / 20,
  duration = "10s",
  cooldown = "5s",
  tick_every = 10,
  options = {
    speed = 1,
    young = "mobs.lamb",
    meals = 4, -- What each parent must have in `memory().meals`, and spends.
    range = "8 cells",
    crowd = 12, -- The most of its team that `follow_range` has room for.
  },
  state = { mate = false },
})

---@param _ mw.Entity
---@param other mw.Entity
---@param meals number
---@return boolean
local function is_fed(_, other, meals)
  return other:alive() and (other:memory().meals or 0) >= meals
end

function Breed:can_start(mob)
  if not is_fed(mob, mob, self.meals) then return false end
  if #mob:nearby(mob:attribute "follow_range", mob:team()) + 1 >= self.crowd then return false end
  self.mate = targeting.find(mob, self.range, { name = mob:name() }, is_fed, self.meals)
  return self.mate
end

function Breed:can_continue(mob)
  return is_fed(mob, mob, self.meals) and is_fed(mob, self.mate, self.meals)
end

function Breed:tick(mob, target)
  if not self:can_continue(mob, target) then return end
  mob:look_at(self.mate)
  if mob:navigate_to(self.mate, self.speed) ~= "arrived" then return end
  mob:memory().meals, self.mate:memory().meals = 0, 0
  mob:world():spawn(self.young, mob:position()):memory().home = mob:memory().home
end

return Breed
