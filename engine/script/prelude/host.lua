-- The functions that C calls.
local Place = require "prelude.place"
local Program = require "prelude.program"
local goals = require "prelude.goals"
local kinds = require "prelude.kinds"
local native = require "prelude.native"
local scenes = require "prelude.scenes"
local schema = require "prelude.schema"
local token = require "prelude.token"

local host = { new_self = goals.new_self, adopt = goals.adopt, successor = Program.successor }

---@param source string a path that ends in ".lua", or a module name
---@param overrides { name: string, value: string }[]
---@return prelude.Program? program nil if there is no such scene
---@return string? fault what is wrong with the call, as opposed to the scripts
function host.load(source, overrides)
  local is_path = source:find "%.lua$" ~= nil
  local text, file = native.read_script(is_path and source or Program.path_of(source), is_path)
  if not text or not file then return nil, ("cannot find the scene %s"):format(source) end
  local program = Program.new()
  program.source, program.overrides = source, overrides
  program.definition = program:run(source, text, file)
  program.files.scene, program.files.params = file, file
  local scene = token.record(program.definition, "scene")
    or error(("%s:1: expected the file to return mw.scene { ... }"):format(file), 0)
  local fault
  scene.title = scene.title or file:match "([^/]*)%.lua$"
  program.scene = scene
  program:linked_kinds() -- A restart must find these mistakes before it empties the world.
  program.params, fault = scenes.params(scene, overrides)
  program:take_census()
  return program, fault
end

---@param old prelude.Program
---@param living string[] the names of the kinds that have entities
---@return prelude.Program
function host.reload(old, living)
  local program, fault = host.load(old.source, old.overrides)
  if not program then error(fault, 0) end
  for _, name in ipairs(old.late_modules) do
    if native.read_script(Program.path_of(name)) then program:require(name) end
  end
  for _, name in ipairs(living) do
    local kind = old.kinds[name]
    if not program.kinds[name] and kind.module ~= old.source then
      if not native.read_script(Program.path_of(kind.module)) then
        kind.place:fail "the file is gone, but some are still in the world; put it back, or restart"
      end
      program:require(kind.module)
    end
    if not program.kinds[name] or program.kinds[name].sort ~= kind.sort then
      kind.place:fail "no longer defined, but some are still in the world; put it back, or restart"
    end
  end
  return program
end

---Raises if state has crept into the modules. Returns how many values it compared.
---@param program prelude.Program
---@return integer
function host.audit(program)
  if not program.census then return 0 end
  program:note_change()
  local change = program.change
  program.change = nil
  if not change then return program.census.size end
  local harm = "has changed since its module loaded, and a reload, save or rewind would lose that"
  local advice = "keep state in self, mob:memory() or world:memory(), or a cache in mw.cache()"
  error(("%s %s; %s"):format(change, harm, advice), 0)
end

---@param program prelude.Program
---@return prelude.Kind[]
function host.kinds(program)
  return program:linked_kinds()
end

---@param program prelude.Program
---@param value any
---@param sort "mob"|"projectile"
---@return prelude.Kind
function host.kind(program, value, sort)
  local place = program:here(sort == "mob" and "spawn" or "launch")
  local kind = program:resolve(value, sort, program.kinds, place)
  kinds.link(kind, program.scene.rules)
  return kind
end

---@param program prelude.Program
---@param value any
---@return prelude.Listing
function host.listing(program, value)
  return program:resolve_listing(value, program:here "add_goal")
end

---The id that a goal, a listing or a goal's `self` stands for; nil for anything else.
---@param value table
---@return string?
function host.goal_id(value)
  local goal, listing = token.record(value, "goal"), token.record(value, "listing")
  if goal or listing then return goal and goal.name or listing.settings.id end
  return getmetatable(value) == false and value.id or nil
end

---The length of a mob's clip: a duration that its definition gives, or else the sheet's
---milliseconds.
---@param program prelude.Program
---@param name string the kind's
---@param clip string
---@return any duration
---@return integer? milliseconds
function host.clip_length(program, name, clip)
  local kind = program.kinds[name]
  local given = {}
  for i, entry in ipairs(kind.clips) do
    if entry.name == clip then return entry.value end
    given[i] = entry.name
  end
  local sprite = kind.sprite or name
  if program.sheets[sprite] == nil then
    program.sheets[sprite] = native.read_clips(sprite) or false
  end
  local lengths = program.sheets[sprite]
  if not lengths then
    local guess = native.suggest(clip, given)
    local advice = guess and ("did you mean '%s'?"):format(guess)
      or "add the sheet, or give the clip's length in `clips`"
    kind.place:fail("no clip '%s': there is no assets/sprites/%s.json; %s", clip, sprite, advice)
  elseif not lengths[clip] then
    local advice = Place.advice(clip, schema.names(lengths))
    kind.place:fail("assets/sprites/%s.json has no clip '%s'%s", sprite, clip, advice)
  end
  return nil, lengths and lengths[clip] or nil
end

---Runs a line from the host: an expression, or statements.
---@param program prelude.Program
---@param source string
---@return string
function host.eval(program, source)
  local is_expression = load("return " .. source, "=eval", "t", {}) ~= nil
  local body = (is_expression and "return " or "") .. source
  local chunk, fault = load("local world, mw = ...; " .. body, "=eval", "t", program.environment)
  if not chunk then error(fault, 0) end
  local results = table.pack(chunk(native.world, program.modules.mobwright))
  for i = 1, results.n do
    results[i] = native.library._G.tostring(results[i])
  end
  return table.concat(results, "\t", 1, results.n)
end

return host
