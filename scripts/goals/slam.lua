-- Marks the ground where its target stands, and after a fair warning smashes all that is there.
local mw = require "mobwright"
local effects = require "lib.effects"
local act = mw.actions

local SWING, RECOVERY = "500ms", "300ms" -- Of the clip, before the blow and after it.

---@type mw.ActionFunction
local function warn(self, mob, target)
  self.x, self.y, self.z = target:position()
  mob:face(target)
  mob:mark(self.x, self.y, self.z, self.radius, self.warning)
  mob:sound "charge"
end

---@type mw.ActionFunction
local function until_swing(self, mob)
  return math.max(mob:world():ticks(self.warning) - mob:world():ticks(SWING), 0)
end

---@type mw.ActionFunction
local function land(self, mob)
  local cell = mob:world():cell_size()
  mob:sound "slam"
  for _, victim in ipairs(mob:world():nearby(self.x, self.y, self.z, self.radius)) do
    local is_foe = victim ~= mob and mob:relation(victim) ~= "ally" and not victim:invulnerable()
    local share = is_foe and victim:exposure(self.x, self.y, self.z) or 0
    if share > 0 then
      local blow = { type = "slam", knockback = 0.8 * cell * share, lift = 0.2 * cell * share }
      victim:hurt(self.damage * share, mob, blow)
      effects.slow(victim, self.slow, "3s")
    end
  end
end

-- It has no `needs_target`: once the ground is marked the blow falls, whatever becomes of that.
local Slam = mw.goal("slam", {
  flags = { "move", "look" },
  interruptible = false,
  cooldown = "7s",
  options = { range = "4 cells", radius = "3 cells", warning = "1.5s", damage = 12, slow = 0.3 },
  state = { x = 0, y = 0, z = 0 },
  start = warn,
  run = act.sequence {
    act.wait(until_swing),
    act.animate("slam", true),
    act.wait(SWING),
    act.call(land),
    act.wait(RECOVERY),
  },
})

function Slam:can_start(mob, target)
  return target and mob:distance_to(target) <= self.range and mob:can_see(target)
end

return Slam
