-- A beetle in the middle of the view, for the tests that drive the inspector.
local mw = require "mobwright"
local controls = require "lib.controls"

local Sing = mw.goal("sing", { flags = { "look" }, priority = 1, duration = 2 })

function Sing.can_start(_, mob)
  return mob:memory().singing
end

function Sing.start(_, mob)
  mob:memory().singing = false
  print("singing at tick " .. mob:world():tick() .. ".")
end

local Draw = mw.goal("draw", { flags = { "move" }, priority = 2 })

function Draw.tick(_, mob)
  mob:draw_circle(mob, 2, 0xfe01fe)
  mob:draw_line(-1e6, 0, 0, 1e6, 0, 0, 0xfe01fe)
end

local Beetle = mw.mob("beetle", { size = { 2, 2 }, goals = { Sing, Draw } })

return mw.scene {
  rules = require "rules.voxel",
  controls = controls { "up", "strike" },

  setup = function(world)
    world:fill(-30, -1, -30, 30, -1, 30, "grass")
    world:spawn("mobs.sheep", 20, 0, -20)
    world:set_hero(world:spawn(Beetle, 0, 0, 0))
  end,

  tick = function(world)
    local said = world:hero():memory().said
    print("tick " .. world:tick() .. ".", said and "the beetle says " .. said or "")
    if world:held "up" or world:pressed "strike" then print "a control was used" end
  end,
}
