-- A turret for every hundred bullets, each firing a spiral of them that curve as they fly.
-- `work` counts the hits.
local mw = require "mobwright"

local LIFETIME, SPACING, MARGIN = 100, 12, 40
local MUZZLE = { height = 1 }

local Bullet = mw.projectile("bullet", {
  speed = 0.3,
  turn = math.deg(0.02),
  lifetime = LIFETIME,
  on_hit = function(shot)
    local tally = shot:world():memory()
    tally.work = tally.work + 1
  end,
})

local Spiral = mw.goal("spiral", { state = { angle = 0 } })

function Spiral:tick(mob)
  self.angle = self.angle + 0.7
  mob:shoot(Bullet, math.cos(self.angle), 0, math.sin(self.angle), MUZZLE)
end

local Turret = mw.mob("turret", { size = { 1, 2 }, pushable = false, goals = { Spiral } })

return mw.scene {
  params = {
    mobs = 1000, -- Bullets in flight at once.
    ticks = 400,
  },

  setup = function(world, params)
    local count = math.floor(params.mobs / LIFETIME)
    local per_row = math.ceil(math.sqrt(count))
    local edge = SPACING * per_row + MARGIN
    world:fill(-MARGIN, -1, -MARGIN, edge, -1, edge, "stone")
    for i = 0, count - 1 do
      world:spawn(Turret, SPACING * (i % per_row), 0, SPACING * math.floor(i / per_row))
    end
    world:memory().work = 0
  end,

  tick = function(world, params)
    if world:tick() == params.ticks then world:finish { work = world:memory().work } end
  end,
}
