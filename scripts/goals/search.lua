-- With no target, stares at the place that made it suspicious, goes there, and then tries some
-- spots nearby that it cannot see into. Fresh news starts it over.
local mw = require "mobwright"
local suspicion = require "lib.suspicion"
local vector = require "lib.vector"

local Search = mw.goal("search", {
  flags = { "move", "look" },
  options = {
    level = 0.3, -- The least suspicion that starts it.
    speed = 1,
    radius = "6 cells",
    spots = 2,
    pause = "0.7s", -- Of each look.
  },
  state = { lead = false },
})

function Search:can_start(mob, target)
  return not target and suspicion.of(mob) >= self.level
end

function Search:can_continue(mob, target)
  local _, place = suspicion.of(mob)
  return not target and (not self.lead or not place or place == self.lead)
end

---@param mob mw.Entity
function Search:look_about(mob)
  local ahead = vector(mob:gaze()):flat() * self.radius
  for _, turn in ipairs { -80, 80 } do
    suspicion.peer(mob, ahead:turned(turn) + mob, self.pause)
  end
end

function Search:run(mob)
  self.lead = false
  local memory = mob:memory()
  local lead
  while memory.last_known and memory.last_known ~= lead do
    lead = memory.last_known
    suspicion.peer(mob, lead, self.pause)
  end
  if not lead then return end
  self.lead = lead
  mob:go_to(lead, self.speed)
  self:look_about(mob)
  for _ = 1, self.spots do
    local x, y, z = mob:best_spot(self.radius, function(_, _, _, cost)
      return mob:random() - cost / self.radius
    end, { hidden_from = mob })
    if not x then break end
    mob:go_to(x, y, z, self.speed)
    self:look_about(mob)
  end
  suspicion.fade(mob, 1)
end

return Search
