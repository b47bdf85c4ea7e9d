-- Targets whoever comes near `mob:memory().home`, and lets them go once they are driven off.
-- List it with a goal that attacks, and with `go_home`.
local mw = require "mobwright"
local targeting = require "lib.targeting"

local Guard = mw.goal("guard", {
  flags = { "target" },
  chance = 1 / 5,
  options = {
    against = "monsters", -- A team, or a filter that needs no mob to ask.
    accept = false, -- A function(mob, other) that has the last word.
    radius = "8 cells",
    leash = "12 cells", -- How far from home it chases them.
  },
  state = { found = false, unseen = 0 },
})

function Guard:can_start(mob)
  local home = mob:memory().home
  if not home then return false end
  local intruders = mob:world():nearby(home, self.radius, self.against)
  for _, other in ipairs(intruders) do
    if
      other ~= mob
      and not other:invulnerable()
      and (not self.accept or self.accept(mob, other))
      and targeting.may_pick(mob, other)
    then
      self.found = other
      return true
    end
  end
  return false
end

function Guard:can_continue(mob, target)
  local home = mob:memory().home
  return home
    and target
    and target:distance_to(home) <= self.leash
    and not targeting.is_thwarted(mob)
end

Guard.start = targeting.start
Guard.stop = targeting.stop

return Guard
