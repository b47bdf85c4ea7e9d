-- Flits round its target, and spits embers from the air. One that is batted back kills it.
local mw = require "mobwright"
local HurtBy = require "goals.hurt_by"
local NearestTarget = require "goals.nearest_target"
local Stroll = require "goals.stroll"

local Spit = mw.goal("spit", {
  flags = { "move", "look" },
  needs_target = true,
  options = { range = 7, height = 3.5, rest = "2.5s" },
})

function Spit:run(mob, target)
  local x, y, z = target:position()
  local angle = 2 * math.pi * mob:random()
  local dx, dz = self.range * math.cos(angle), self.range * math.sin(angle)
  mob:go_to({ x + dx, y + self.height, z + dz }, { within = 1.5 })
  if not mob:can_see(mob:target()) then return end

  mob:face(mob:target())
  mob:sound "charge"
  mob:play "attack"
  mob:shoot("projectiles.ember", mob:target(), { lead = 0.5, height = 0.5 })
  mob:sound "shoot"
  mob:wait(self.rest) -- It hangs still for long enough to get its ember back.
end

return mw.mob("cinder_moth", {
  size = { 0.9, 0.9 },
  team = "monsters",
  flies = true,
  attributes = { max_health = 6, speed = 0.3, follow_range = 24 },
  immune = { "burning" },
  goals = {
    HurtBy { priority = 1 },
    NearestTarget { priority = 2, team = "players" },
    Spit { priority = 2 },
    Stroll { priority = 5, vertical = 3 },
  },
})
