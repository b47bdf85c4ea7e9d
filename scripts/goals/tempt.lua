-- Follows whoever holds out its food, which is in that mob's `memory().holding`.
local mw = require "mobwright"
local targeting = require "lib.targeting"

local Tempt = mw.goal("tempt", {
  flags = { "move", "look" },
  cooldown = 100,
  tick_every = 2,
  options = {
    speed = 1,
    food = "food",
    team = "players",
    range = "10 cells",
    within = "2.5 cells",
  },
  state = { holder = false },
})

---@param _ mw.Entity
---@param other mw.Entity
---@param food string
---@return boolean
local function holds(_, other, food)
  return other:memory().holding == food
end

function Tempt:can_start(mob)
  self.holder = targeting.find(mob, self.range, self.team, holds, self.food)
  return self.holder
end

function Tempt:tick(mob)
  if not self.holder:alive() then return end
  mob:look_at(self.holder)
  if mob:distance_to(self.holder) < self.within then
    mob:halt()
  else
    mob:navigate_to(self.holder, self.speed)
  end
end

return Tempt
