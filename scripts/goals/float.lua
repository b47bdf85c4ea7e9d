-- Keeps its head above water.
local mw = require "mobwright"

local Float = mw.goal("float", {
  flags = { "jump" },
  options = { depth = "0.4 cells", effort = 0.8 },
})

function Float:can_start(mob)
  local fluid, depth = mob:fluid()
  return fluid and (depth > self.depth or fluid == "lava")
end

function Float:tick(mob)
  if mob:random() < self.effort then mob:jump() end
end

return Float
