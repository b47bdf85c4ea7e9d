-- 1,000 small tests, for timing `mobwright test`. The filter "sample" picks 100 of them.
local sim = require "mobwright.test"

for number = 1, 1000 do
  local label = number % 10 == 0 and "sample dummy " or "dummy "
  it("a blaze fires a burst at " .. label .. number, function()
    local blaze = sim.flat():spawn("mobs.blaze", 0.5, 0, 0.5)
    sim.force_target(blaze, sim.dummy(3 + number / 100, 0, 0.5))
    sim.step(100)
    assert.are.same({ 61, 67, 73 }, sim.ticks { type = "shot", entity = blaze })
  end)
end
