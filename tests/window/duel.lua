-- The stock player and blaze on a floor, with prints for the tests that drive the window.
local mw = require "mobwright"
local controls = require "lib.controls"

-- Prints a line whenever it differs from the last on its subject.
local function report(world, subject, line)
  if world:memory()[subject] ~= line then print(line) end
  world:memory()[subject] = line
end

-- Where the hero has gone, as the screen shows it.
local function whereabouts(hero)
  local x, y, z = hero:position()
  if y > 0.5 then return "in the air" end
  if x - z > 2 then return "to the right" end
  return x + z < -2 and "up the screen" or "near the start"
end

return mw.scene {
  rules = require "rules.voxel",
  controls = controls { "up", "down", "left", "right", "jump", "strike" },

  setup = function(world)
    world:fill(-30, -1, -30, 30, -1, 30, "grass")
    world:set_bounds(-20, 0, -20, 20, 20, 20)
    world:set_hero(world:spawn("mobs.player", 0, 0, 0))
    world:hero():set_invulnerable(true)
    local blaze = world:spawn("mobs.blaze", -4, 0, 4)
    blaze:set_health(13)
    blaze:set_attribute("speed", 0)
    world:memory().blaze = blaze
    -- An invulnerable hero is no target, so the blaze gets another that outlasts any test.
    local decoy = world:spawn("mobs.player", -10, 0, 10)
    decoy:remove_goal "player_control"
    decoy:set_attribute("max_health", 1000)
    decoy:set_health(1000)
    print "set up"
  end,

  tick = function(world)
    print("tick " .. world:tick() .. ".")
    report(world, "hero", "the hero is " .. whereabouts(world:hero()))
    report(world, "strike", world:held "strike" and "striking" or "at ease")
    local x, y, z = world:aim()
    local side = x and x > z and "right" or "left"
    report(world, "aim", x and ("aiming %s at height %.2f"):format(side, y) or "not aiming")
  end,
}
