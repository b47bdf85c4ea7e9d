-- Harmless until it is looked at. Then it shrieks, and steps out of the air behind whoever looks.
local mw = require "mobwright"
local Escape = require "goals.escape"
local HurtBy = require "goals.hurt_by"
local Melee = require "goals.melee"
local NearestTarget = require "goals.nearest_target"
local Stroll = require "goals.stroll"

local STARE, BEHIND = 16, 2.5 -- The whole angle of a look that it minds; where it appears.

---@param mob mw.Entity
---@param other mw.Entity
local function is_stared_at(mob, other)
  return other:can_see(mob, STARE)
end

---Teleports to a point if it can stand there, and otherwise to some spot nearby.
---@param mob mw.Entity
local function blink(mob, x, y, z)
  if not (x and mob:is_safe_at(x, y, z)) then
    x, y, z = mob:random_spot(10)
  end
  if x then mob:teleport(x, y, z) end
  mob:sound "blink"
end

local Slip = mw.goal("slip", { flags = { "move", "look" }, needs_target = true, cooldown = "3s" })

function Slip:can_start(mob, target)
  return is_stared_at(mob, target)
end

function Slip:run(mob, target)
  mob:face(target)
  mob:sound "shriek"
  mob:play "shriek"
  local x, y, z = mob:target():position()
  local ahead_x, ahead_z = mob:target():facing()
  blink(mob, x - BEHIND * ahead_x, y, z - BEHIND * ahead_z)
end

return mw.mob("gloam", {
  size = { 0.6, 2.6 },
  team = "shades",
  attributes = { max_health = 30, speed = 0.28, attack = 5, follow_range = 24 },
  goals = {
    HurtBy { priority = 1 },
    NearestTarget { priority = 2, team = "players", accept = is_stared_at },
    Escape { priority = 0 },
    Slip { priority = 1 },
    Melee { priority = 2 },
    Stroll { priority = 5, speed = 0.6 },
  },
  before_hurt = function(mob, hit)
    if hit.projectile then blink(mob) end
    return not hit.projectile
  end,
})
