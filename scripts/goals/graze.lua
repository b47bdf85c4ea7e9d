-- Now and then eats the grass that it stands on, which heals it. `memory().meals` counts them.
local mw = require "mobwright"

local Graze = mw.goal("graze", {
  flags = { "move", "look", "jump" },
  chance = 1 / 100,
  options = { block = "grass", heal = 1 },
})

function Graze:can_start(mob)
  local x, y, z = mob:position()
  local cell = mob:world():cell_size()
  return mob:on_ground() and mob:world():block(x / cell, y / cell - 0.5, z / cell) == self.block
end

function Graze:run(mob)
  mob:animate("graze", true)
  mob:wait(40)
  mob:heal(self.heal)
  mob:memory().meals = (mob:memory().meals or 0) + 1
end

function Graze:stop(mob)
  mob:animate(nil)
end

return Graze
