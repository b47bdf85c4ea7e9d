-- Walks at its target, and strikes when it is within reach.
local mw = require "mobwright"

local Melee = mw.goal("melee", {
  flags = { "move", "look" },
  needs_target = true,
  options = { speed = 1, interval = 20 },
  state = { ready_at = 0 },
})

function Melee:tick(mob)
  local target = mob:target()
  mob:look_at(target, 30, 30)
  mob:move_toward(target, self.speed)

  local now = mob:world():tick()
  if now < self.ready_at then return end
  local reach = math.sqrt((2 * mob:size()) ^ 2 + target:size())
  if mob:distance_to(target) <= reach and mob:can_see(target) then
    self.ready_at = now + self.interval
    mob:attack(target)
  end
end

return Melee
