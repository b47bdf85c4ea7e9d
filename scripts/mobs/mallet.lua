-- A pick-up: a hero who touches it, and has only her fists, takes it.
local mw = require "mobwright"

return mw.mob("mallet", {
  size = { 20, 32 },

  on_spawn = function(mob)
    mob:set_invulnerable(true)
  end,

  on_tick = function(mob)
    for _, hero in ipairs(mob:in_box({}, { name = "hero" })) do
      if not hero:memory().weapon then
        hero:memory().weapon = "mallet"
        mob:sound "pickup"
        mob:remove()
        return
      end
    end
  end,
})
