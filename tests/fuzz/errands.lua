-- The scene of the corpus's saves that hold tasks. Each mob waits in another sort of place.
local mw = require "mobwright"

local act = mw.actions

local function closer(mob)
  return setmetatable({}, {
    __close = function()
      mob:memory().closed = true
    end,
  })
end

local function pause(mob, ...)
  mob:wait(2)
  return ...
end

local function until_tick(tick)
  return function(mob)
    mob:wait_until(function()
      return mob:world():tick() % tick == 0
    end, 9)
  end
end

local WAYS = {
  function(mob)
    for i = 1, 3 do
      for x = 0.5, 2 do
        pause(mob, i, x)
      end
    end
  end,
  function(mob)
    local list = { 1, pause(mob, 2), key = pause(mob, "v"), pause(mob, 3, 4) }
    for _, value in pairs(list) do
      mob:note(pause(mob, value))
    end
  end,
  function(mob)
    local count = 0
    mob:memory().count = function()
      return count
    end
    for _ in ("a b"):gmatch "%a", nil, nil, closer(mob) do
      count = count + 1
      pcall(xpcall, pause, print, mob)
    end
  end,
  function(mob)
    for key in pause, mob do
      if key then break end
    end
    mob:play "nod"
    return mob:perform "flourish"
  end,
  function(mob)
    mob:go_to(mob:random(-3, 3), 0, 2)
    mob:wait_signal("hail", 3)
  end,
  until_tick(5),
}

local Errand = mw.goal("errand", { flags = { "move" }, duration = 9 })

function Errand:run(mob)
  WAYS[mob:id() % #WAYS + 1](mob)
  self.done = true
end

local Runner = mw.mob("runner", {
  size = { 0.6, 1.8 },
  clips = { nod = 2 },
  goals = { Errand },
  actions = {
    flourish = act.parallel {
      act.fade(4, 0.5),
      function(_, mob)
        pause(mob)
      end,
    },
  },
})

return mw.scene {
  run = function(world)
    world:fill(-4, -1, -4, 4, -1, 4, "stone")
    local last
    for i = 1, #WAYS do
      last = world:spawn(Runner, i - 3, 0, 0)
    end
    while true do
      last:run "flourish"
      world:signal(world:entity(4), "hail", { 1 })
      world:wait(3)
      last:go_to(0, 0, world:random(-2, 2))
    end
  end,
}
