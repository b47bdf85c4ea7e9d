-- Targets whoever has just hurt one of its wards.
local mw = require "mobwright"
local targeting = require "lib.targeting"

local Defend = mw.goal("defend", {
  flags = { "target" },
  chance = 1 / 5,
  options = {
    wards = "players", -- A team, or any filter.
    range = "16 cells",
    grudge = 100, -- Ticks for which a blow counts.
    must_see = true,
    patience = 30,
  },
  state = { found = false, unseen = 0 },
})

---@param mob mw.Entity
---@param ward mw.Entity
---@param grudge number
---@return boolean
local function was_wronged(mob, ward, grudge)
  local culprit = targeting.culprit(mob, ward, grudge)
  return culprit and mob:distance_to(culprit) <= mob:attribute "follow_range"
end

function Defend:can_start(mob)
  local ward = targeting.find(mob, self.range, self.wards, was_wronged, self.grudge)
  self.found = ward and ward:attacker()
  return self.found
end

Defend.start = targeting.start
Defend.can_continue = targeting.can_continue
Defend.stop = targeting.stop

return Defend
