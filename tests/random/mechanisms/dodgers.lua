-- Trees that are cut short in every way, by their own mob and by others, and that clean up.
local mw = require "mobwright"
local dice = require "dice"

local act = mw.actions

local function duck(_, mob)
  mob:set_immune(mob:random(9))
end

local function stand_up(self, mob, _, outcome, why)
  self.last = outcome .. " " .. tostring(why)
  mob:set_immune(0)
end

local function keeps_nerve(_, mob)
  return mob:random() < 0.9
end

local function startle(_, mob)
  local other = mob:nearest(6, { name = "dodger" })
  if other and mob:random() < 0.2 then other:run "dodge" end
end

local roll = act.random({ act.move(4, 1, 0, 0), act.move(6, -1, 0, 1), act.wait(3) }, { 2, 2, 1 })
local dodge = act.finally(act.guard(keeps_nerve, act.sequence { act.call(duck), roll }), stand_up)

local Fidget = mw.goal("fidget", {
  chance = 0.3,
  duration = 7,
  state = { last = "" },
  run = act.race { act.each_tick(startle), act.loop(act.optional(act.invert(dodge))) },
})

local Dodger = mw.mob("dodger", {
  size = { 0.6, 1.8 },
  goals = { Fidget },
  actions = { dodge = dodge },
  on_hurt = function(mob)
    mob:run "dodge"
  end,
  on_action_end = function(mob, name, outcome)
    if outcome == "failed" then mob:run(name) end
  end,
})

return {
  setup = function(world)
    local x, z = dice.column()
    for _ = 1, math.random(3, 8) do
      dice.spawn(world, Dodger, x, z, 3)
    end
  end,
}
