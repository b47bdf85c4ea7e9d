-- Mobs whose goals and actions are tasks, which wait in every kind of call and in many places.
local mw = require "mobwright"
local dice = require "dice"

local act = mw.actions

local function count_on_closing(mob)
  return setmetatable({}, {
    __close = function()
      mob:memory().closed = (mob:memory().closed or 0) + 1
    end,
  })
end

local function pause(mob, ...)
  mob:wait(math.random(0, 3))
  return ...
end

local STEPS = {
  function(mob)
    local x, _, z = mob:position()
    return mob:go_to(dice.place(mob:world(), math.floor(x), math.floor(z), 2))
  end,
  function(mob)
    local tries = 0
    return mob:wait_until(function()
      tries = tries + 1
      return tries > math.random(6)
    end, 4)
  end,
  function(mob)
    local name, value = mob:wait_signal(dice.pick { "hail", "other" }, 5)
    return name and value.count
  end,
  function(mob)
    return mob:perform(dice.pick { "flourish", "dawdle" })
  end,
  function(mob)
    mob:play "nod"
  end,
  function(mob)
    local total = 0
    for key, value in pairs { pause(mob, 1), far = pause(mob, 2.5), pause(mob, 3, 4) } do
      total = total + pause(mob, value, key)
    end
    return total
  end,
  function(mob)
    return pcall(function()
      -- A loop closes its fourth value.
      for word in ("one two"):gmatch "%a+", nil, nil, count_on_closing(mob) do
        if pause(mob, dice.chance(0.3)) then error(word, 0) end
      end
    end)
  end,
}

local Errand = mw.goal("errand", { flags = { "move" }, duration = 30, state = { results = {} } })

function Errand:run(mob)
  local done = 0
  function self.count()
    return done
  end
  for round = 1, math.random(4) do
    self.results[round] = { dice.pick(STEPS)(mob) }
    done = done + 1
  end
end

local Runner = mw.mob("runner", {
  size = { 0.6, 1.8 },
  clips = { nod = 3 },
  goals = { Errand },
  actions = {
    flourish = act.race {
      act.fade(6, 0.5),
      function(_, mob)
        return dice.chance(0.8) and STEPS[6](mob)
      end,
    },
    dawdle = function(_, mob)
      STEPS[7](mob)
    end,
  },
})

return {
  setup = function(world)
    local x, z = dice.column()
    for _ = 1, math.random(2, 6) do
      dice.spawn(world, Runner, x, z, 5)
    end
  end,
  tick = function(world)
    local mob = dice.mob(world)
    if not mob or mob:name() ~= "runner" then return end
    if dice.chance(0.5) then mob:run "dawdle" end
    world:signal(mob, "hail", { count = world:tick() })
  end,
  run = function(world)
    for _ = 1, 8 do
      world:wait(math.random(8))
      local mob = dice.mob(world)
      if mob then STEPS[1](mob) end
    end
  end,
}
