-- Finds its way to its target, however far, and strikes when it is near and in sight.
local mw = require "mobwright"

local REACH, INTERVAL = math.sqrt(2.04), 20

local Hunt = mw.goal("hunt", {
  flags = { "move", "look" },
  needs_target = true,
  state = { timer = 0 },
})

function Hunt:tick(mob, target, distance)
  local timer = self.timer - 1
  mob:navigate_to(target)
  if distance < REACH then
    mob:look_at(target)
    if timer <= 0 and mob:can_see(target) then
      timer = INTERVAL
      mob:attack(target)
    end
  end
  self.timer = timer
end

return Hunt
