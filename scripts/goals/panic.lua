-- Runs about when it has been attacked, and makes for water when it is on fire.
local mw = require "mobwright"
local travel = require "lib.travel"

local Panic = mw.goal("panic", {
  flags = { "move" },
  options = {
    speed = 1.25,
    radius = 5,
    fright = 100, -- Ticks for which an attack scares it. With 0, only fire does.
  },
  state = { x = 0, y = 0, z = 0 },
})

local ANYWHERE, WATER = { vertical = 4 }, { vertical = 4, block = "water" }

function Panic:can_start(mob)
  local attacker, ticks_ago = mob:attacker()
  local burning = mob:burning()
  if not burning and not (attacker and ticks_ago < self.fright) then return false end
  return burning and travel.choose(self, mob:random_spot(self.radius, WATER))
    or travel.choose(self, mob:random_spot(self.radius, ANYWHERE))
end

Panic.start = travel.set_out
Panic.can_continue = travel.under_way

return Panic
