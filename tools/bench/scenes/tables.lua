-- The parts of Lua's library that the sandbox replaces, on a table with as many keys as the size.
local variants = require "lib.variants"

---@param work fun(keyed: table<string, number>, world: mw.World)
---@return bench.Variant
local function on_a_table(work)
  return {
    setup = function(world, size)
      local keyed = {}
      for i = 1, size do
        keyed["key" .. i] = world:random()
      end
      world:memory().keyed = keyed
    end,
    tick = function(world)
      work(world:memory().keyed, world)
    end,
  }
end

---@param keyed table<string, number>
---@return table<string, number>
local function copy(keyed)
  local result = {}
  for key, value in pairs(keyed) do
    result[key] = value
  end
  return result
end

return variants("pairs", {
  pairs = on_a_table(copy),

  next = on_a_table(function(keyed)
    local key = next(keyed)
    while key do
      key = next(keyed, key)
    end
  end),

  -- Takes the first key until none is left.
  drain = on_a_table(function(keyed)
    local left = copy(keyed)
    local key = next(left)
    while key do
      left[key] = nil
      key = next(left)
    end
  end),

  sort = {
    tick = function(world, size)
      local list = {}
      for i = 1, size do
        list[i] = world:random()
      end
      table.sort(list)
    end,
  },
})
