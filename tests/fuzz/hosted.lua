-- The scene that record_host plays.
local game = require "game"
local mw = require "mobwright"

local pace = game.roll() / 10

return mw.scene {
  rules = mw.rules("rules.voxel", { tick_rate = 1 }), -- So that a snapshot is soon recorded.
  tick = function(world)
    for _, mob in ipairs(world:entities()) do
      local roll, _, _, same = game.roll(mob, "pace")
      if mob:id() == 2 then same:set_velocity(roll * pace / 10, 0, 0) end
    end
  end,
}
