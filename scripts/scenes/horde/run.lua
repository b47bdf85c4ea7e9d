-- Runs from one spot to the next, and never rests.
local mw = require "mobwright"

return mw.goal("run", {
  flags = { "move" },
  run = mw.actions.navigate(function(_, mob)
    return mob:random_spot(32)
  end),
})
