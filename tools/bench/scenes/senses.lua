-- Mobs that look, listen and take cover among pillars, each in every tick.
local mw = require "mobwright"
local field = require "lib.field"
local variants = require "lib.variants"

local IN_CONE = { cone = 90, visible = true }

---@param name string
---@param on_tick fun(mob: mw.Entity)
---@return bench.Variant
local function sentries(name, on_tick)
  local kind = mw.mob(name, {
    size = { 0.6, 1.8 },
    sprite = "zombie",
    on_tick = on_tick,
    on_noise = function(mob, noise)
      mob:remember("heard", noise.source, 3)
    end,
  })
  return {
    setup = function(world, size)
      for _, mob in ipairs(field.populate(world, kind, size, 4)) do
        local x, y, z = mob:position()
        world:fill(x + 2, y, z + 2, x + 2, y + 2, z + 2, "stone")
        mob:set_yaw(360 * world:random())
      end
    end,
  }
end

return variants("cone", {
  cone = sentries("looker", function(mob)
    mob:nearest(16, IN_CONE)
  end),
  noise = sentries("talker", function(mob)
    mob:world():noise(mob, 8)
  end),
  cover = sentries("hider", function(mob)
    local x, y, z = mob:eyes()
    mob:best_spot(8, nil, { hidden_from = { x + 5, y, z } })
  end),
})
