-- Throws a die at tick `length`. A throw of `fails_on` is an error; one of `hangs_on` never ends.
local mw = require "mobwright"

return mw.scene {
  params = { sides = 6, word = "odd", length = 1, fails_on = 0, hangs_on = 0, module = "" },
  tick = function(world, params)
    if world:tick() ~= params.length then return end
    if params.module ~= "" then require(params.module) end
    local throw = world:random(params.sides)
    print(throw)
    if throw == params.fails_on then error('a "bad", throw', 1) end
    if throw == params.hangs_on then return end
    world:finish {
      throw = throw,
      top = throw == params.sides,
      sort = throw % 2 == 1 and params.word or "even",
    }
  end,
}
