-- Now and then walks to a spot nearby.
local mw = require "mobwright"
local travel = require "lib.travel"

local Stroll = mw.goal("stroll", {
  flags = { "move" },
  chance = 1 / 60,
  options = { speed = 1, radius = "10 cells", vertical = "7 cells" },
})

function Stroll:start(mob)
  local x, y, z = mob:random_spot(self.radius, { vertical = self.vertical })
  if x then mob:navigate_to(x, y, z, self.speed) end
end

Stroll.can_continue = travel.under_way

return Stroll
