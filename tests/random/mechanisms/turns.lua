-- Mobs that take turns on the timeline, and signal to one another.
local mw = require "mobwright"
local dice = require "dice"

local Duellist = mw.mob("duellist", {
  size = { 0.6, 1.8 },
  team = "duellists",
  on_spawn = function(mob)
    mob:schedule_turn(math.random(10))
  end,
  on_turn = function(mob, now)
    mob:signal({ team = "duellists", radius = 20 }, "taunt", { at = now, by = mob })
    return math.random(3, 30)
  end,
  on_signal = function(mob, name, value, sender)
    mob:memory()[name] = value
    if dice.chance(0.1) then mob:hurt(1, sender, { type = "insult " .. math.random(200) }) end
    -- A long enough chain of these is still waiting when the tick ends.
    if dice.chance(0.25) and sender and sender:alive() then mob:signal(sender, "retort", value) end
  end,
})

return {
  setup = function(world)
    for _ = 1, math.random(2, 5) do
      dice.spawn(world, Duellist)
    end
  end,
  tick = function(world)
    world:advance_timeline(math.random(0, 4))
  end,
}
