-- The scene edits the goals, teams, attributes and places of any mob.
local dice = require "dice"
local LookAround = require "goals.look_around"
local Panic = require "goals.panic"
local Stroll = require "goals.stroll"

local DEEDS = {
  function(mob)
    local goal = dice.pick { Stroll, Panic, LookAround }
    mob:add_goal(goal { id = "extra " .. math.random(3), priority = math.random(9) })
  end,
  function(mob)
    mob:remove_goal(dice.pick { "extra 1", "extra 2", "stroll", "melee" })
  end,
  function(mob)
    mob:interrupt()
  end,
  function(mob)
    mob:set_team("team " .. math.random(200))
  end,
  function(mob)
    mob:add_modifier("speed", "haste " .. math.random(9), { multiply = 0.5, duration = 9 })
  end,
  function(mob, world)
    mob:teleport(dice.place(world))
  end,
  function(mob, world)
    mob:navigate_to(dice.place(world))
  end,
  function(mob)
    mob:set_velocity(dice.pick { -0.0, 0.4 }, dice.pick { -3, -0.01, 0.5 }, 0)
  end,
  function(mob)
    mob:set_invulnerable(not mob:invulnerable())
  end,
  function(mob)
    mob:jump()
  end,
  function(mob)
    mob:ignite(30)
  end,
  function(mob)
    mob:hurt(dice.pick { 1, 30 })
  end,
}

return {
  tick = function(world)
    local mob = dice.mob(world)
    if mob then dice.pick(DEEDS)(mob, world) end
  end,
}
