-- Targets the nearest mob in sight that fits, until it is out of range or long unseen.
local mw = require "mobwright"
local targeting = require "lib.targeting"

local NearestTarget = mw.goal("nearest_target", {
  flags = { "target" },
  chance = 1 / 5,
  options = {
    team = false, -- A team or a list of teams. With no `team` and no `name`, any enemy.
    name = false, -- A mob's name or a list of names.
    accept = false, -- A function(mob, other) that has the last word.
    must_see = true,
    patience = 30, -- Choosing passes out of sight.
  },
  state = { found = false, unseen = 0 },
})

---@param mob mw.Entity
---@param other mw.Entity
---@param accept (fun(mob: mw.Entity, other: mw.Entity): any)|false
---@return boolean
local function fits(mob, other, accept)
  return (not accept or accept(mob, other)) and targeting.may_pick(mob, other)
end

function NearestTarget:can_start(mob)
  local filter = {
    team = self.team,
    name = self.name,
    relation = not (self.team or self.name) and "enemy",
    visible = self.must_see,
    vulnerable = true,
  }
  self.found = targeting.find(mob, mob:attribute "follow_range", filter, fits, self.accept)
  return self.found
end

NearestTarget.start = targeting.start
NearestTarget.can_continue = targeting.can_continue
NearestTarget.stop = targeting.stop

return NearestTarget
