-- Walks straight at its target, and strikes when it is near and in sight.
local mw = require "mobwright"

local REACH, INTERVAL = math.sqrt(2.04), 20

local Chase = mw.goal("chase", {
  flags = { "move", "look" },
  needs_target = true,
  state = { timer = 0 },
})

function Chase:tick(mob, target, distance)
  local timer = self.timer - 1
  mob:look_at(target)
  mob:move_toward(target)
  if distance < REACH and timer <= 0 and mob:can_see(target) then
    timer = INTERVAL
    mob:attack(target)
  end
  self.timer = timer
end

return Chase
