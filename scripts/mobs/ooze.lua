-- Hops at its target, and splits in two when it dies. `memory().grade` is its size, from 1 to 3.
local mw = require "mobwright"
local Float = require "goals.float"
local HurtBy = require "goals.hurt_by"
local NearestTarget = require "goals.nearest_target"

local SIZES = { 0.45, 0.85, 1.5 }

local Hop = mw.goal("hop", { flags = { "move", "look" }, options = { forward = 0.3, up = 0.45 } })

function Hop:run(mob)
  mob:wait(mob:target() and mob:random(4, 12) or mob:random(30, 90))
  mob:set_yaw(360 * mob:random())
  if mob:target() then mob:face(mob:target()) end
  local dx, dz = mob:facing()
  if not mob:lands_safely(dx * self.forward, self.up, dz * self.forward) then return end
  if mob:on_ground() then mob:set_velocity(dx * self.forward, self.up, dz * self.forward) end
  repeat
    mob:walk(dx, dz) -- It presses on, to get over a step.
    mob:wait(1)
  until mob:on_ground() or mob:fluid() or mob:target() and mob:touches(mob:target())
  if mob:target() and mob:touches(mob:target(), { ahead = 1.2 }) then mob:attack(mob:target()) end
end

return mw.mob("ooze", {
  size = { SIZES[3], SIZES[3] },
  sprite = "ooze_3",
  team = "monsters",
  immune = { "fall", "poison" },
  goals = {
    HurtBy { priority = 1 },
    NearestTarget { priority = 2, team = "players" },
    Float { priority = 0 },
    Hop { priority = 1 },
  },

  on_spawn = function(mob)
    local grade = mob:memory().grade or 3
    mob:memory().grade = grade
    mob:set_size(SIZES[grade], SIZES[grade])
    mob:set_sprite("ooze_" .. grade)
    mob:set_attribute("max_health", 5 * grade)
    mob:set_attribute("attack", grade)
  end,

  on_death = function(mob)
    if mob:memory().grade == 1 then return end
    local dx, dz = mob:facing()
    for side = -0.25, 0.25, 0.5 do
      local half = mob:world():spawn("mobs.ooze", mob)
      half:memory().grade = mob:memory().grade - 1
      half:set_team(mob:team())
      half:set_velocity(side * dz, 0.3, -side * dx)
    end
  end,
})
