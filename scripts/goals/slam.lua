-- Marks the ground where its target stands, and after a fair warning smashes all that is there.
local mw = require "mobwright"
local effects = require "lib.effects"

local SWING, RECOVERY = "500ms", "300ms" -- Of the clip, before the blow and after it.

-- It has no `needs_target`: once the ground is marked the blow falls, whatever becomes of that.
local Slam = mw.goal("slam", {
  flags = { "move", "look" },
  interruptible = false,
  cooldown = "7s",
  options = { range = "4 cells", radius = "3 cells", warning = "1.5s", damage = 12, slow = 0.3 },
})

function Slam:can_start(mob, target)
  return target and mob:distance_to(target) <= self.range and mob:can_see(target)
end

function Slam:run(mob, target)
  if not target then return end
  local world, spot = mob:world(), { target:position() }
  mob:face(target)
  mob:mark(spot, self.radius, self.warning)
  mob:sound "charge"
  mob:wait(math.max(world:ticks(self.warning) - world:ticks(SWING), 0))
  mob:animate("slam", true)
  mob:wait(SWING)
  self:land(mob, spot)
  mob:wait(RECOVERY)
end

function Slam:stop(mob)
  mob:animate(nil)
end

---@param mob mw.Entity
---@param spot number[]
function Slam:land(mob, spot)
  local cell = mob:world():cell_size()
  mob:sound "slam"
  for _, victim in ipairs(mob:world():nearby(spot, self.radius)) do
    local is_foe = victim ~= mob and mob:relation(victim) ~= "ally" and not victim:invulnerable()
    local share = is_foe and victim:exposure(spot) or 0
    if share > 0 then
      local blow = { type = "slam", knockback = 0.8 * cell * share, lift = 0.2 * cell * share }
      victim:hurt(self.damage * share, mob, blow)
      effects.slow(victim, self.slow, "3s")
    end
  end
end

return Slam
