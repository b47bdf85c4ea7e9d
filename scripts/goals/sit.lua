-- Sits for as long as `memory().sitting` is true; or with `at_will`, as the gates say.
local mw = require "mobwright"

local Sit = mw.goal("sit", {
  flags = { "move", "jump" },
  options = { at_will = false },
})

function Sit:can_start(mob)
  return (self.at_will or mob:memory().sitting) and mob:on_ground()
end

function Sit:start(mob)
  mob:animate("sit", true)
end

function Sit:stop(mob)
  mob:animate(nil)
end

return Sit
