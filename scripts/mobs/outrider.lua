-- Rides a boar at its target, spears it in passing, and wheels. With no boar it fights on foot.
local mw = require "mobwright"
local HurtBy = require "goals.hurt_by"
local Melee = require "goals.melee"
local NearestTarget = require "goals.nearest_target"
local Stroll = require "goals.stroll"

local Joust = mw.goal("joust", {
  flags = { "move", "look" },
  needs_target = true,
  options = { speed = 1.5, lance = 1.8, run_out = 6 },
  state = { mount = false },
})

function Joust:can_start(mob)
  self.mount = mob:carrier() or self.mount
  return mob:carrier()
end

Joust.can_continue = Joust.can_start

function Joust:run(mob, target)
  self.mount:set_phase "ridden"
  if not self.mount:go_to(target, { speed = self.speed, within = self.lance }) then return end
  mob:attack(target, { damage = 2 * mob:attribute "attack", lift = 0.15 })
  local x, y, z = mob:position()
  local dx, dz = mob:facing()
  self.mount:go_to({ x + self.run_out * dx, y, z + self.run_out * dz }, { speed = self.speed })
end

function Joust:stop()
  if self.mount:alive() then self.mount:set_phase "loose" end
end

return mw.mob("outrider", {
  size = { 0.6, 1.3 },
  team = "monsters",
  attributes = { max_health = 12, speed = 0.26, attack = 2.5, follow_range = 20 },
  goals = {
    HurtBy { priority = 1 },
    NearestTarget { priority = 2, team = "players" },
    Joust { priority = 1 },
    Melee { priority = 2 },
    Stroll { priority = 5 },
  },

  on_spawn = function(mob)
    local boar = mob:world():spawn("mobs.boar", mob)
    boar:set_team(mob:team())
    boar:memory().home = mob:memory().home
    mob:attach(boar, { up = 0.72 })
  end,

  on_tick = function(mob)
    mob:animate(mob:carrier() and (mob:is_running(Joust) and "tilt" or "ride") or nil, true)
  end,
})
