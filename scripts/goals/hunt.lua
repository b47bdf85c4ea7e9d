-- The leader of a pack picks the easiest prey, and calls the others to it.
local mw = require "mobwright"
local pack = require "lib.pack"
local targeting = require "lib.targeting"
local utility = require "lib.utility"

local Hunt = mw.goal("hunt", {
  flags = { "target" },
  chance = 1 / 50,
  duration = "30s",
  cooldown = "30s",
  options = {
    prey = "animals", -- A team, or any filter.
    must_see = false, -- It goes by scent.
    patience = 30,
  },
  state = { found = false, unseen = 0 },
})

---Best of all is one that is near, weak and away from its herd.
---@param prey mw.Entity
---@param hunter mw.Entity
---@param range number
---@return number
local function ease(prey, hunter, range)
  local herd = 8 * hunter:world():cell_size()
  local neighbour = prey:nearest(herd, prey:team())
  local nearness = utility.ramp(hunter:distance_to(prey), 2 * range, 0)
  local loneliness = neighbour and utility.ramp(prey:distance_to(neighbour), -herd, herd) or 1
  return prey:invulnerable() and 0 or nearness * loneliness / prey:health()
end

function Hunt:can_start(mob)
  if pack.leader(mob) ~= mob then return false end
  local range = mob:attribute "follow_range"
  local prey = utility.best(mob:nearby(range, self.prey), ease, mob, range)
  self.found = prey and targeting.may_pick(mob, prey) and prey or false
  return self.found
end

function Hunt:start(mob)
  targeting.start(self, mob)
  pack.call(mob, self.found)
end

Hunt.can_continue = targeting.can_continue
Hunt.stop = targeting.stop

return Hunt
