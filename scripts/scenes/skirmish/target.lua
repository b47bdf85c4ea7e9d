-- Targets the nearest mob of a team if it is in sight, until it is too far or long unseen.
local mw = require "mobwright"

local RANGE, PATIENCE = 16, 30

local Target = mw.goal("target", {
  flags = { "target" },
  chance = 1 / 5,
  options = { team = "" },
  state = { unseen = 0 },
})

function Target:can_start(mob)
  local found = mob:nearest(RANGE, self.team)
  if not found or not mob:can_see(found) then return false end
  self.unseen = 0
  mob:set_target(found)
  return true
end

function Target:can_continue(_, target, distance, in_sight)
  if not target then return false end
  local unseen = in_sight and 0 or self.unseen + 1
  self.unseen = unseen
  return unseen < PATIENCE and distance <= RANGE
end

function Target:stop(mob)
  mob:set_target(nil)
end

return Target
