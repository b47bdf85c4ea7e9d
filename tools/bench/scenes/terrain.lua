-- Blocks that change: as many each tick as the size, on ground that grows with it.
local field = require "lib.field"
local variants = require "lib.variants"

---@param world mw.World
---@param size integer
local function lay(world, size)
  field.lay(world, size, 16, function() end)
end

---@param world mw.World
---@param size integer
local function edit(world, size)
  for i = 1, size do
    local x, y, z = field.anywhere(world)
    world:set_block(x, y, z, i % 2 == 0 and "stone" or "air")
  end
end

---@param world mw.World
---@param size integer
local function kindle(world, size)
  for _ = 1, size do
    local x, y, z = field.anywhere(world)
    world:set_block(x, y, z, "fire")
  end
end

return variants("edits", {
  edits = { setup = lay, tick = edit },
  timed_blocks = { setup = lay, tick = kindle },

  fills = {
    setup = lay,
    tick = function(world, size)
      for i = 1, size do
        local x, y, z = field.anywhere(world)
        world:fill(x, y, z, x + 7, y + 3, z + 7, i % 2 == 0 and "stone" or "air")
      end
    end,
  },

  edits_among_walkers = {
    setup = function(world, size)
      field.populate(world, "mobs.sheep", size, 8)
    end,
    tick = function(world, size)
      edit(world, math.ceil(size / 100))
    end,
  },
})
