-- Targets whoever has just hurt the mob in `memory().owner`, or else whomever that has just hurt.
local mw = require "mobwright"
local targeting = require "lib.targeting"

local HelpOwner = mw.goal("help_owner", {
  flags = { "target" },
  chance = 1 / 2,
  options = { grudge = 40, must_see = false, patience = 30 },
  state = { found = false, unseen = 0 },
})

local ANYONE = { vulnerable = true }

---@param mob mw.Entity
---@param other mw.Entity
---@param grudge number
---@return boolean
local function was_struck_by_owner(mob, other, grudge)
  local attacker, ticks_ago = other:attacker()
  return attacker == mob:memory().owner
    and ticks_ago <= grudge
    and mob:relation(other) ~= "ally"
    and targeting.may_pick(mob, other)
end

function HelpOwner:can_start(mob)
  local owner = mob:memory().owner
  if not owner or not owner:alive() then return false end
  self.found = targeting.culprit(mob, owner, self.grudge)
    or targeting.find(mob, mob:attribute "follow_range", ANYONE, was_struck_by_owner, self.grudge)
  return self.found
end

HelpOwner.start = targeting.start
HelpOwner.can_continue = targeting.can_continue
HelpOwner.stop = targeting.stop

return HelpOwner
