-- Birds keep apart, match headings and stay together, on the engine's steering. `work` is how many
-- neighbours they minded in all, going by a count in every tenth tick.
local mw = require "mobwright"

local COUNT_EVERY = 10

local Flock = mw.goal("flock", { flags = { "move" } })

function Flock:start(mob)
  mob:set_yaw(360 * mob:random())
  mob:steer {
    radius = 4,
    separation = 0.56,
    alignment = 0.06,
    cohesion = 0.09,
    cruise = 1,
    area = mob:world():memory().sky,
  }
end

local Bird = mw.mob("bird", {
  size = { 0.3, 0.3 },
  flies = true,
  pushable = false,
  attributes = { speed = 0.373 }, -- 0.3 cells a tick.
  goals = { Flock },
})

return mw.scene {
  params = { mobs = 1000, ticks = 400 },

  setup = function(world, params)
    local memory, span = world:memory(), 1.8 * math.sqrt(params.mobs)
    memory.sky, memory.birds, memory.work = { { 2, 12, 2 }, { 2 + span, 18, 2 + span } }, {}, 0
    for i = 1, params.mobs do
      local x, y, z = 2 + span * world:random(), 12 + 6 * world:random(), 2 + span * world:random()
      memory.birds[i] = world:spawn(Bird, x, y, z)
    end
  end,

  tick = function(world, params)
    local memory = world:memory()
    if world:tick() % COUNT_EVERY == 0 then
      local seen = 0
      for _, bird in ipairs(memory.birds) do
        seen = seen + bird:flockmates()
      end
      memory.work = memory.work + COUNT_EVERY * seen
    end
    if world:tick() == params.ticks then world:finish { work = memory.work } end
  end,
}
