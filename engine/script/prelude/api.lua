-- The module "mobwright", as one program's scripts see it.
local actions = require "prelude.actions"
local goals = require "prelude.goals"
local kinds = require "prelude.kinds"
local native = require "prelude.native"
local rules = require "prelude.rules"
local scenes = require "prelude.scenes"
local schema = require "prelude.schema"
local token = require "prelude.token"

local NEVER_RUN = "one that is built in a callback never runs; build it at the top level, "
  .. "and make it a goal's `run` or one of a mob's `actions`; or in a task, use mob:wait"

---@param program prelude.Program
---@return table
return function(program)
  ---@param sort string
  ---@param name any
  ---@return prelude.Location
  local function location_of(sort, name)
    schema.name(name, program:here("mw." .. sort))
    return program:here(('%s "%s"'):format(sort, name))
  end

  ---@param sort "mob"|"projectile"
  ---@param check prelude.Check
  ---@return function
  local function kind_definer(sort, check)
    return native.wrap(function(name, definition)
      local location = location_of(sort, name)
      local kind = check(definition, location)
      kind.name, kind.sort, kind.location = name, sort, location
      program:define(program.kinds, kind)
      return token.make(sort, kind)
    end)
  end

  local builders = {}
  for name, build in pairs(actions.builders) do
    builders[name] = native.wrap(function(...)
      local location = program:here("action " .. name)
      local action = build(location, ...)
      if program:is_playing() then location:fail(NEVER_RUN) end
      return action
    end)
  end

  return token.strict("mobwright", {
    actions = token.strict("mw.actions", builders),
    mob = kind_definer("mob", kinds.mob_check(program)),
    projectile = kind_definer("projectile", kinds.check_projectile),
    goal = native.wrap(function(name, definition)
      local goal, class = goals.define(program, location_of("goal", name), name, definition or {})
      program:define(program.goals, goal)
      return class
    end),
    cache = native.wrap(function(contents)
      contents = schema.table(contents == nil and {} or contents, program:here "mw.cache")
      program.caches[contents] = true
      return contents
    end),
    rules = native.wrap(function(base, changes)
      local location = program:here "rules"
      return rules.define(
        location,
        type(base) == "string" and program:require(base) or base,
        changes
      )
    end),
    scene = native.wrap(function(definition)
      return token.make("scene", scenes.define(program, program:here "scene", definition))
    end),
  })
end
