-- Walks back when it has strayed from `mob:memory().home`, which is { x, y, z }.
local mw = require "mobwright"
local travel = require "lib.travel"

local GoHome = mw.goal("go_home", {
  flags = { "move" },
  cooldown = "2s", -- So that a mob with no way home has time for other things.
  options = { speed = 1, radius = "16 cells" },
})

function GoHome:can_start(mob)
  local home = mob:memory().home
  return home and mob:distance_to(home) > self.radius
end

-- It goes well inside, or its first step would take it out again.
function GoHome:start(mob)
  local home = mob:memory().home
  mob:navigate_to(home, { speed = self.speed, within = self.radius / 2 })
end

GoHome.can_continue = travel.under_way

return GoHome
