-- The outrider's mount. It does as it likes unless its phase is "ridden", and gores an attacker.
local mw = require "mobwright"
local Float = require "goals.float"
local GoHome = require "goals.go_home"
local HurtBy = require "goals.hurt_by"
local Melee = require "goals.melee"
local Stroll = require "goals.stroll"

return mw.mob("boar", {
  size = { 0.9, 0.9 },
  team = "monsters",
  attributes = { max_health = 16, speed = 0.27, attack = 3, step_height = 1 },
  goals = {
    HurtBy { priority = 1 },
    Float { priority = 0 },
    Melee { priority = 2, phase = "loose" },
    GoHome { priority = 4, phase = "loose", radius = 6 },
    Stroll { priority = 5, phase = "loose", speed = 0.8 },
  },
  on_spawn = function(mob)
    mob:set_phase "loose"
  end,
})
