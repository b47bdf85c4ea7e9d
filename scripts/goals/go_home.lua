-- Walks back when it has strayed from `mob:memory().home`, which is { x, y, z }.
local mw = require "mobwright"

local GoHome = mw.goal("go_home", {
  flags = { "move" },
  options = { speed = 1, radius = 16 },
})

function GoHome:can_start(mob)
  local home = mob:memory().home
  return home and mob:distance_to(home[1], home[2], home[3]) > self.radius
end

function GoHome:tick(mob)
  local home = mob:memory().home
  if home then mob:move_toward(home[1], home[2], home[3], self.speed) end
end

return GoHome
