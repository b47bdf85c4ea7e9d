-- Many mobs after one target, packed tightly enough to push.
local dice = require "dice"

return {
  setup = function(world)
    local x, z = dice.column()
    local kind, spread = dice.pick { "mobs.zombie", "mobs.zombie", "mobs.spider" }, math.random(4)
    for _ = 1, math.random(8, 30) do
      dice.spawn(world, kind, x, z, spread):set_target(world:entities("players")[1])
    end
  end,
}
