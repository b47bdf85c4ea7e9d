-- One version of the code: the modules of one load or reload, and what they define.
local Fingerprint = require "prelude.modules.fingerprint"
local Location = require "prelude.location"
local api = require "prelude.api"
local goals = require "prelude.goals"
local host_functions = require "prelude.host_functions"
local kinds = require "prelude.kinds"
local names = require "prelude.modules.names"
local native = require "prelude.native"
local parts_of = require "prelude.modules.parts"
local sandbox = require "prelude.sandbox"
local scenes = require "prelude.scenes"
local schema = require "prelude.schema"
local search = require "prelude.modules.search"
local token = require "prelude.token"

---A module that is being loaded.
---@class prelude.Loading
---@field name string
---@field defined table[] its goals and kinds so far
---@field listings integer how many it has made

---What an older program came to need as it ran.
---@alias prelude.Past { late_modules: string[], failed: table<string, boolean>? }

---@class prelude.Program
---@field environment table
---@field strings table the metatable that strings have in its code
---@field modules table<string, any> what each returned
---@field failed table<string, boolean> those that did not run to their end
---@field texts table<string, string> each file's source
---@field chunks table<string, function> each module's file, compiled
---@field loading prelude.Loading[] innermost last
---@field late_modules string[] those first required after the scene had loaded
---@field goals table<string, prelude.Goal>
---@field kinds table<string, prelude.Kind>
---@field listings table<string, prelude.Listing> those that modules made while loading, by key
---@field plain_listings table<any, prelude.Listing> for add_goal, by a bare goal or its module
---@field is_twin boolean? whether it runs the text of the program before it, and so keeps its maps
---@field sheets table<string, prelude.Sheet|false> by sprite
---@field source string the scene's path or module name
---@field overrides { name: string, value: string }[]
---@field scene table
---@field params table<string, any>
---@field files table<string, string> each module's file, as messages call it
---@field module_of table<string, string> the reverse
---@field caches table<any, boolean> what the fingerprint leaves alone, such as mw.cache's tables
---@field early_kinds table<string, boolean>? those that came with the scene, once it has loaded
---@field fingerprint prelude.Fingerprint? nil while the program loads, and in a spec
---@field digest integer of every module's text, in any order
---@field scripts table<string, prelude.Script> by path, those that have been run
---@field eager table<string, boolean>? after a restore, the kinds to compile at once
---@field old_defaults table<string, table>? after a restore under other code, its goals' state
---@field old_names prelude.Names? during a reload, those of the program before
---@field relisted prelude.Listing[]? during a reload, those that keep an old listing's settings
---@field reviewed table<string, true> the files and names that have been checked for slips
---@field vocabulary table<string, table<string, true>> by sort, the names that those files give
---@field effort { words: integer, comparisons: integer } how many those are, and the work on them
---@field definition table? what the scene's file returned
local Program = {}
Program.__index = Program

local DEEPEST_REQUIRE = 40

-- The globals that are modules too, as in stock Lua.
local STANDARD = { _G = true, math = true, string = true, table = true, utf8 = true }

-- The scene's name as a module. Snapshots and hashes hold it, so it must not be the scene's path.
local SCENE = "(scene)"

-- The random stream of the scene and the modules that it requires. Each late one has its own.
local SCENE_STREAM = -1

---@return prelude.Program
function Program.new()
  local program = setmetatable({
    modules = {},
    texts = {},
    chunks = {},
    loading = {},
    late_modules = {},
    goals = {},
    kinds = {},
    listings = {},
    plain_listings = {},
    sheets = {},
    failed = {},
    files = {},
    module_of = {},
    scripts = {},
    reviewed = {},
    vocabulary = { team = {} },
    effort = { words = 0, comparisons = 0 },
    digest = 0,
    caches = setmetatable({}, { __mode = "k" }),
  }, Program)
  program.modules.mobwright = api(program)
  for name, members in pairs(host_functions.modules()) do
    program.modules[name] = token.strict(name, members)
  end
  program.environment, program.strings = sandbox.environment(function(name)
    return program:require(name)
  end)
  for _, global in pairs(program:globals()) do
    if type(global) == "function" then program.caches[global] = true end
  end
  return program
end

---@return table<string, any>
function Program:globals()
  return debug.getmetatable(self.environment).__index
end

---@param subject string
---@return prelude.Location
function Program:here(subject)
  return Location.of_caller(self.texts, subject)
end

---Whether the code that runs now is a callback, as opposed to a module that is loading.
---@return boolean
function Program:is_playing()
  return #self.loading == 0
end

---@param registry table<string, prelude.Goal|prelude.Kind>
---@param record prelude.Goal|prelude.Kind
function Program:define(registry, record)
  local module, twin = self.loading[#self.loading], registry[record.name]
  if not module then
    record.location:fail "define it at the top level of a module, where a reload can find it"
  elseif twin then
    record.location:fail(
      "that name is already defined at %s:%d",
      twin.location.file,
      twin.location.line
    )
  end
  record.module, registry[record.name] = module.name, record
  table.insert(module.defined, { registry = registry, record = record })
end

---@param listing prelude.Listing
function Program:note_listing(listing)
  local module = self.loading[#self.loading]
  if not module then return end
  module.listings = module.listings + 1
  listing.key = ("%s %d %s"):format(module.name, module.listings, listing.settings.id)
  self.listings[listing.key] = listing
end

---@param name string a module's
---@return boolean
function Program:can_find(name)
  return name == SCENE or search.module(self.scripts, name) ~= nil
end

---@param source string a path that ends in ".lua", or a module name
---@param overrides { name: string, value: string }[]
---@param past prelude.Past?
---@param twin prelude.Program? one whose text is to be run again, in place of what is on disk now
---@return prelude.Program? program nil if there is no such scene
---@return string? fault what is wrong with the call, as opposed to the scripts
local function load_program(source, overrides, past, twin)
  local program, is_path = Program.new(), source:find "%.lua$" ~= nil
  program.source, program.overrides = source, overrides
  if twin then
    program.scripts, program.sheets = twin.scripts, twin.sheets
    program.reviewed, program.vocabulary = twin.reviewed, twin.vocabulary
    program.is_twin = true
  end
  local script = (is_path and search.file or search.module)(program.scripts, source)
  if not script then return nil, ("cannot find the scene %s"):format(source) end
  local file = script.file
  program.definition = program:run(SCENE, script.text, file)
  program.scripts[script.path] = script
  program.files.scene, program.files.params = file, file
  local scene = token.record(program.definition, "scene")
    or error(("%s:1: expected the file to return mw.scene { ... }"):format(file), 0)
  local fault
  scene.title = scene.title or file:match "([^/]*)%.lua$"
  program.scene = scene
  program:linked_kinds() -- A restart must find these mistakes before it empties the world.
  program.params, fault = scenes.params(scene, overrides)
  program.early_kinds = {}
  for name in pairs(program.kinds) do
    program.early_kinds[name] = true
  end
  if past then program:require_late(past.late_modules, past.failed) end
  program.fingerprint = Fingerprint.new(program)
  if not twin then native.review(program) end
  return program, fault
end

---As `load_program`, apart from the world.
---@param source string
---@param overrides { name: string, value: string }[]
---@param past prelude.Past?
---@param twin prelude.Program?
---@return prelude.Program? program
---@return string? fault
function Program.load(source, overrides, past, twin)
  return native.isolate(SCENE_STREAM, false, function()
    return load_program(source, overrides, past, twin)
  end)
end

---Runs this program's text once more, as a restore would, but with nothing printed.
---@return prelude.Program? nil if that fails
function Program:load_twin()
  local worked, twin = native.isolate(SCENE_STREAM, true, function()
    return pcall(load_program, self.source, self.overrides, self, self)
  end)
  return worked and twin or nil
end

---Loads those of some modules that are still there.
---@param modules string[]
---@param failed table<string, boolean>? those that may fail, as they did before
function Program:require_late(modules, failed)
  for _, name in ipairs(modules) do
    if failed and failed[name] then
      pcall(self.require, self, name)
    elseif self:can_find(name) then
      self:require(name)
    end
  end
end

---What another program needs to find some of this one's kinds.
---@param kind_names string[]
---@return { name: string, sort: string, module: string? }[]
function Program:describe_kinds(kind_names)
  local list = {}
  for i, name in ipairs(kind_names) do
    local kind = self.kinds[name]
    list[i] =
      { name = name, sort = kind.sort, module = kind.module ~= SCENE and kind.module or nil }
  end
  return list
end

---Whether this program has such a kind, once the module that used to define it has been loaded.
---@param old { name: string, sort: string, module: string? }
---@return boolean
function Program:require_kind(old)
  if not self.kinds[old.name] and old.module then self:require_late { old.module } end
  return self.kinds[old.name] ~= nil and self.kinds[old.name].sort == old.sort
end

---Calls a function as the top level of a module, where alone definitions may be made.
---@param name string
---@param chunk function
---@return any
---@return boolean has_definitions
function Program:run_as_module(name, chunk)
  local module = { name = name, defined = {}, listings = 0 }
  table.insert(self.loading, module)
  local value = native.call_and_finally(chunk, name, function()
    table.remove(self.loading)
  end)
  for _, definition in ipairs(module.defined) do
    if definition.registry == self.goals then goals.finish(definition.record) end
  end
  return value, #module.defined > 0
end

---Runs a module's source, and gives what it returns, or true for nothing.
---@param name string
---@param text string
---@param file string
---@param environment table? for a file that is no module, and so need return nothing
---@return any
function Program:run(name, text, file, environment)
  self.texts[file], self.files[name], self.module_of[file] = text, file, name
  self.digest = self.digest + native.digest(text)
  local chunk, fault = native.load(text, "@" .. file, environment or self.environment, self.strings)
  -- Lua cuts a long file name short, and gives none for a binary chunk.
  if not chunk then error(file .. (fault and fault:match ":%d+: .*" or ":1: " .. fault), 0) end
  self.chunks[name] = chunk
  local value, has_definitions = self:run_as_module(name, chunk)
  local is_blank = not text:find "%S" -- As a file is for a moment, while some editors save it.
  if value == nil and (has_definitions or is_blank or name == SCENE) and not environment then
    local _, lines = text:gsub("\n", "")
    error(("%s:%d: the module returned nothing; end it with `return`"):format(file, lines + 1), 0)
  end
  return value == nil or value
end

---@param name any
---@return any
function Program:require(name)
  local value = self.modules[name]
  if value ~= nil then return value end
  local location = self:here "require"
  if not schema.name(name, location):find "^[^./\\][^/\\]*$" or name:find "%.%." then
    location:expected('a module name such as "mobs.zombie"', name)
  end
  for i, module in ipairs(self.loading) do
    if module.name == name then
      local cycle = {}
      for j = i, #self.loading do
        cycle[#cycle + 1] = self.loading[j].name
      end
      local advice = "where a definition is expected, its module's name will do"
      location:fail("a cycle: %s -> %s (%s)", table.concat(cycle, " -> "), name, advice)
    end
  end
  if #self.loading >= DEEPEST_REQUIRE then
    location:fail("modules are nested more than %d deep", DEEPEST_REQUIRE)
  end
  local script = search.module(self.scripts, name)
  if not script then
    local missing = "no module '%s': there is no %s or %s in the project or the stock library"
    return STANDARD[name] and self:globals()[name]
      or location:fail(missing, name, search.paths(name))
  end
  -- A module that failed has left its definitions half made, so it is not run again.
  if self.failed[name] then location:fail("module '%s' failed to load earlier", name) end
  local is_late = self.scene and #self.loading == 0
  if is_late then table.insert(self.late_modules, name) end
  self.failed[name], self.scripts[script.path] = true, script
  if self.fingerprint then self.fingerprint:expect_module() end
  local function run()
    self.modules[name] = self:run(name, script.text, script.file)
  end
  if is_late and self.early_kinds then
    native.isolate(native.digest(name), false, run)
  else
    run()
  end
  self.failed[name] = nil
  if self.fingerprint then self.fingerprint:add(name, self.modules[name]) end
  if is_late and (self.fingerprint or not self.early_kinds) then native.review(self) end
  return self.modules[name]
end

---The graph of all that the modules hold now.
---@param unseen table<any, boolean>? what to leave out, in place of `caches`
---@return prelude.Graph
---@return integer[] groups of its roots
function Program:new_graph(unseen)
  local graph = native.new_graph(parts_of, unseen or self.caches)
  local params = self.definition and self.params -- In a spec, each test has its own.
  return graph,
    {
      graph:add(self.modules),
      graph:add { scene = self.definition, params = params, _G = self:globals() },
      graph:add { ['getmetatable("")'] = self.strings },
    }
end

---@return prelude.Names
function Program:names()
  return self.fingerprint and self.fingerprint:names() or names.NONE
end

---The definition that a value stands for: itself, its module's name, or an older version of it.
---@param value any
---@param sort string
---@param registry table<string, prelude.Goal|prelude.Kind>
---@param location prelude.Location
---@return any
function Program:resolve(value, sort, registry, location)
  local record = token.record(type(value) == "string" and self:require(value) or value, sort)
  if not record then
    location:expected(("a %s, or the name of a module that returns one"):format(sort), value)
  end
  if not registry[record.name] and record.module then self:require(record.module) end
  return registry[record.name] or location:fail("%s '%s' is no longer defined", sort, record.name)
end

---@param value any
---@param location prelude.Location
---@return prelude.Listing
function Program:resolve_listing(value, location)
  local listing = token.record(value, "listing")
  if not listing then
    return goals.list(self:resolve(value, "goal", self.goals, location), {}, location)
  end
  if self.goals[listing.goal.name] == listing.goal then return listing end
  return self:successor(listing)
    or location:fail("goal '%s' is no longer defined", listing.goal.name)
end

---This program's version of an older program's listing, or nil if its goal has been deleted.
---@param old prelude.Listing
---@return prelude.Listing?
function Program:successor(old)
  local name = old.goal.name
  if not self.goals[name] and old.goal.module ~= SCENE then self:require(old.goal.module) end
  local goal, same = self.goals[name], self.listings[old.key]
  if same and same.goal == goal then return same end
  local listing = goal and goals.list_again(goal, old)
  if listing and self.relisted then table.insert(self.relisted, listing) end
  return listing
end

---Makes a kind ready to compile. A projectile may name those that it hits by their modules.
---@param kind prelude.Kind
function Program:link(kind)
  local victims = kind.hits and kind.hits.name or {}
  for i, name in ipairs(victims) do
    if not self.kinds[name] and name:find "^[%w_]+%.[%w_.]+$" and self:can_find(name) then
      victims[i] = self:resolve(name, "mob", self.kinds, kind.location:field "hits").name
    end
  end
  kinds.link(kind, self.scene.rules)
end

---Every kind in order of name, checked against the scene's rules.
---@return prelude.Kind[]
function Program:linked_kinds()
  local list = {}
  for i, name in ipairs(schema.names(self.kinds)) do
    list[i] = self.kinds[name]
    self:link(list[i])
  end
  return list
end

return Program
