-- Mobs that fly, and mobs that hover. These read where their target is while it moves.
local mw = require "mobwright"
local dice = require "dice"
local Stroll = require "goals.stroll"

local Bat =
  mw.mob("bat", { size = { 0.5, 0.5 }, flies = true, goals = { Stroll { chance = 0.3 } } })

local Wisp = mw.mob("wisp", {
  size = { 0.4, 0.4 },
  hovers = true,
  immune = { "fall" },
  on_tick = function(mob)
    local other = mob:target()
    if not other or dice.chance(0.05) then
      mob:set_target(dice.pick(mob:nearby(40, { name = "wisp" })))
    elseif dice.chance(0.5) then
      mob:move_toward(other)
    end
    if dice.chance(0.1) then mob:jump() end
  end,
})

return {
  setup = function(world)
    for _ = 1, math.random(6, 14) do
      local x, y, z = dice.place(world)
      world:spawn(dice.pick { Bat, Wisp, Wisp, Wisp, "mobs.blaze" }, x, y + math.random() * 4, z)
    end
  end,
}
