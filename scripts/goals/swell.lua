-- Stands by its target and burns a fuse, which runs back if the target gets away.
local mw = require "mobwright"

local Swell = mw.goal("swell", {
  flags = { "move" },
  options = { start_at = "3 cells", escape_at = "7 cells", fuse = 30, power = 3 },
  state = { burnt = 0 },
})

function Swell:can_start(mob, target)
  if self.burnt > 0 then return true end
  return target and mob:distance_to(target) < self.start_at and mob:can_see(target)
end

function Swell:tick(mob, target)
  if not target or mob:distance_to(target) > self.escape_at or not mob:can_see(target) then
    self.burnt = math.max(self.burnt - 1, 0)
    mob:animate(nil)
    return
  end
  if mob:clip() ~= "swell" then
    mob:animate "swell"
    mob:sound "fuse"
  end
  self.burnt = self.burnt + 1
  if self.burnt >= self.fuse then
    local x, y, z = mob:position()
    mob:world():explode(x, y, z, self.power, mob)
    mob:remove()
  end
end

function Swell:stop(mob)
  self.burnt = 0
  mob:animate(nil)
end

return Swell
