-- Runs from whoever has attacked it, and makes for water when it is on fire.
local mw = require "mobwright"
local travel = require "lib.travel"

local Panic = mw.goal("panic", {
  flags = { "move" },
  options = {
    speed = 1.25,
    radius = "5 cells",
    vertical = "4 cells",
    refuge = "water", -- The block that it makes for when it burns, if the rules have it.
    fright = 100, -- Ticks for which an attack scares it. With 0, only fire does.
  },
  state = { x = 0, y = 0, z = 0 },
})

function Panic:can_start(mob)
  local attacker, ticks_ago = mob:attacker()
  local burning = mob:burning()
  if not burning and not (attacker and ticks_ago < self.fright) then return false end
  if burning and mob:world():has_block(self.refuge) then
    local refuge = { vertical = self.vertical, block = self.refuge }
    if travel.choose(self, mob:random_spot(self.radius, refuge)) then return true end
  end
  if attacker and attacker:alive() then
    if travel.choose_flight(self, mob, attacker) then return true end
    if travel.choose_dash(self, mob, attacker) then return true end
  end
  return travel.choose(self, mob:random_spot(self.radius, { vertical = self.vertical }))
end

-- One that burns must get right in, and not stop on the bank.
function Panic:start(mob)
  local within = mob:burning() and mob:world():cell_size() / 20 or nil
  mob:navigate_to(self.x, self.y, self.z, { speed = self.speed, within = within })
end

Panic.can_continue = travel.under_way

return Panic
