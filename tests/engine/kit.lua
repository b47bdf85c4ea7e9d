-- What the fixture puts in scope for a test's definitions, and for the lines that it evaluates.
local mw = require "mobwright"

local kit = { mw = mw, act = mw.actions }
local kinds = {}

kit.scene = {
  setup = function(world)
    world:fill(-40, -1, -40, 40, -1, 40, "stone")
  end,
}

-- A mob of a player's size, unless it says otherwise.
function kit.mob(name, definition)
  definition.size = definition.size or { 0.6, 1.8 }
  kinds[name] = mw.mob(name, definition)
  return kinds[name]
end

function kit.projectile(name, definition)
  kinds[name] = mw.projectile(name, definition)
  return kinds[name]
end

-- A goal that prints "+name" as it starts and "-name" as it stops. Its default priority is 0.
function kit.goal(name, definition)
  definition.priority = definition.priority or 0
  for callback, sign in pairs { start = "+", stop = "-" } do
    local own = definition[callback]
    definition[callback] = function(self, mob)
      print(sign .. name)
      if own then own(self, mob) end
    end
  end
  kinds[name] = mw.goal(name, definition)
  return kinds[name]
end

-- A function that prints a word.
function kit.say(word)
  return function()
    print(word)
  end
end

-- The ids in a list of entities, as "1,2,3".
function kit.ids(entities)
  local ids = {}
  for i, entity in ipairs(entities) do
    ids[i] = entity:id()
  end
  return table.concat(ids, ",")
end

-- The globals of an evaluated line. Those that it sets are kept in the world's memory.
function kit.scope(world)
  local memory = world:memory()
  local extra = {
    spawn = function(kind, x, y, z)
      return world:spawn(kinds[kind] or kind, x or 0.5, y or 0, z or 0.5)
    end,
  }
  return setmetatable({}, {
    __index = function(_, name)
      if memory[name] ~= nil then return memory[name] end
      return extra[name] or kinds[name] or kit[name] or _G[name]
    end,
    __newindex = memory,
  })
end

kit.mob("dummy", {})

return kit
