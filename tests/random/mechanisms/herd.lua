-- Mobs that move with no path, or stand still, so that they rest and are moved in groups.
local mw = require "mobwright"
local dice = require "dice"

local act = mw.actions

local Amble =
  mw.goal("amble", { flags = { "move" }, chance = 0.1, duration = 15, state = { x = 0, z = 0 } })

function Amble:start()
  self.x, self.z = dice.column()
end

function Amble:tick(mob)
  local _, y = mob:position()
  mob:move_toward(self.x, y, self.z)
  if mob:can_see(self.x, y + 1, self.z) then mob:look_at(self.x, y, self.z) end
end

local Watch = mw.goal("watch", { flags = { "look" }, cooldown = 3 })

function Watch:can_start(mob)
  local other = mob:nearest(8)
  return other ~= nil and mob:can_see(other)
end

local Cow = mw.mob("cow", {
  size = { dice.pick { 0.6, 0.9, 1.4 }, 1.4 },
  goals = { Amble, Watch },
  actions = {
    start = act.sequence {
      act.parallel { act.move(3, 0.5, 0, -0.5), act.fade(4, 0.5), act.blink(5, 2) },
      act.loop(act.race { act.wait(7), act.rotate(9, 90) }, 2),
    },
  },
  on_hurt = function(mob)
    mob:run "start"
  end,
})

return {
  setup = function(world)
    local x, z = dice.column()
    for _ = 1, math.random(5, 25) do
      dice.spawn(world, Cow, x, z, dice.pick { 2, 10 })
    end
  end,
}
