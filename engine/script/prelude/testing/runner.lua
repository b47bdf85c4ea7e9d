-- Runs the tests of one spec, and reports each to the host.
local Checkpoint = require "prelude.testing.checkpoint"
local Program = require "prelude.program"
local Spec = require "prelude.testing.spec"
local Spies = require "prelude.testing.spies"
local Stage = require "prelude.testing.stage"
local luassert = require "prelude.testing.luassert"
local names = require "prelude.modules.names"
local native = require "prelude.native"
local selection = require "prelude.testing.selection"
local sim = require "prelude.testing.sim"
local token = require "prelude.token"

---@class testing.Failure
---@field message string
---@field context string?
---@field seed integer?

---@class testing.Runner
---@field driver testing.Native
---@field program prelude.Program
---@field spec testing.Spec
---@field stage testing.Stage
---@field file string as messages call it
---@field spies testing.Spies
---@field chosen testing.Selection
---@field first_seed integer
---@field seed_count integer 0 if each test has its own seeds
---@field loaded string[] the modules, and the bodies of groups, in the order that they ran
---@field checkpoint testing.Checkpoint? of the modules, as tests are to find them
---@field names prelude.Names
---@field named testing.Checkpoint? the one that those were made under,
---@field named_count integer? how much had loaded,
---@field named_run any and the `run` of the scene
local Runner = {}
Runner.__index = Runner

---Runs some of the spec's code.
---@param fn function
---@return testing.Failure?
function Runner:protect(fn)
  local message, traceback = self.driver.protect(fn)
  if not message or not traceback then return nil end
  self.program.loading = {} -- An endless loop is stopped with no chance to tidy up.
  local only_frame = traceback:match "^\n[^\n]*\n +([^\n]*:%d+:)[^\n]*$"
  local adds_nothing = message:find("\n  stack traceback:", 1, true)
    or only_frame and message:sub(1, #only_frame) == only_frame
  local log = self.stage.seed and self.stage.log
  return {
    message = adds_nothing and message or message .. traceback,
    context = log and log:summary(native.world, self.driver),
  }
end

---Runs functions until one fails.
---@param list function[]
---@return testing.Failure?
function Runner:run_until_failure(list)
  for _, fn in ipairs(list) do
    local failure = self:protect(fn)
    if failure then return failure end
  end
  return nil
end

---Runs every function, and gives the first failure.
---@param list function[]
---@param failure testing.Failure? an earlier one
---@return testing.Failure?
function Runner:run_all(list, failure)
  for _, fn in ipairs(list) do
    local later = self:protect(fn)
    failure = failure or later
  end
  return failure
end

---@param node testing.Node
---@param failure testing.Failure?
---@param pending string?
function Runner:report(node, failure, pending)
  local outcome = failure and "failed" or pending and "pending" or "passed"
  local facts = failure or { message = pending }
  self.driver.report(outcome, node.name, node.line, facts.message, facts.context, facts.seed)
end

---Runs the `before_each` hooks of a group and of those around it, outermost first.
---@param group testing.Node
---@return testing.Failure?
---@return testing.Node reached the innermost group whose hooks began
function Runner:run_before_each(group)
  if group.parent then
    local failure, reached = self:run_before_each(group.parent)
    if failure then return failure, reached end
  end
  return self:run_until_failure(group.hooks.before_each), group
end

---@param test testing.Node
---@param seed integer
---@return testing.Failure?
---@return string? pending
function Runner:attempt(test, seed)
  local attempt, replacements = { finally = {} }, {}
  ---@type testing.Node?
  local group = test.parent
  self.spec.attempt, self.spies.scope = attempt, replacements
  local failure = self:protect(function()
    self.stage:clear(seed)
    self.checkpoint = self.checkpoint or self:new_checkpoint()
  end)
  local known = #self.loaded
  if not failure then
    failure, group = self:run_before_each(test.parent)
  end
  failure = failure or self:protect(test.body)
  if self.stage.log then self:protect(self.driver.check_state) end
  failure = self:run_all(attempt.finally, not attempt.pending and failure or nil)
  while group do
    failure = self:run_all(group.hooks.after_each, failure)
    group = group.parent
  end
  -- A change that is undone may have been part of loading a module, which then has to go too.
  if self.checkpoint and self.checkpoint:restore() then self:unload_since(known) end
  self.spies:end_scope(replacements)
  self.spec.attempt, self.stage.seed = nil, nil
  if failure then failure.seed = seed end
  return failure, attempt.pending
end

---Notes what the modules and the standard libraries hold, so that it can be put back.
---@return testing.Checkpoint
function Runner:new_checkpoint()
  self.program.caches["@" .. self.file] = true -- The spec's own locals are left alone.
  return Checkpoint.new(self.program)
end

---The names that a save would know the tables and functions of modules by. The spec counts as a
---module that returns its definitions.
---@return prelude.Names
function Runner:new_names()
  local program, own, unseen = self.program, {}, {}
  for value in pairs(program.caches) do
    unseen[value] = value ~= "@" .. self.file or nil
  end
  ---@type table<string, prelude.Goal|prelude.Kind>[]
  local registries = { program.goals, program.kinds }
  for _, registry in ipairs(registries) do
    for _, record in pairs(registry) do
      if record.location.file == self.file then
        own[#own + 1] = token.make(record.sort or "goal", record)
      end
    end
  end
  own[#own + 1] = token.make("scene", { run = program.scene.run })
  local graph, groups = program:new_graph(unseen)
  groups[#groups + 1] = graph:add { [self.file] = own }
  return names.new(program, graph, groups)
end

---Forgets a module and its definitions, so that it can be loaded again.
---@param name string
function Runner:unload(name)
  local program = self.program
  program.modules[name], program.failed[name] = nil, nil
  for _, registry in ipairs { program.goals, program.kinds } do
    for key, record in next, registry do
      if record.module == name then registry[key] = nil end
    end
  end
end

---Forgets the modules that were loaded after the first few.
---@param kept integer
function Runner:unload_since(kept)
  self.checkpoint, self.stage.empty_scenes = nil, {}
  while #self.loaded > kept do
    self:unload(table.remove(self.loaded))
  end
end

---Runs a group's setups or teardowns. What they do to modules lasts, so a new checkpoint is needed.
---@param group testing.Node
---@param name string the kind of hook
---@param run fun(self: testing.Runner, list: function[]): testing.Failure?
---@return testing.Failure?
function Runner:run_hooks(group, name, run)
  if #group.hooks[name] > 0 then self.checkpoint = nil end
  self.spies.scope = group.replacements
  return run(self, group.hooks[name])
end

---Runs each `lazy_setup` around a test that has not run yet, outermost first.
---@param group testing.Node?
---@return testing.Failure? failure of any setup around the test
function Runner:begin(group)
  if not group then return nil end
  local broken = self:begin(group.parent) or group.broken
  if broken or group.has_begun then return broken end
  group.has_begun = true
  group.broken = self:run_hooks(group, "lazy_setup", Runner.run_until_failure)
  return group.broken
end

---@param test testing.Node
function Runner:run_test(test)
  if not test.body then return self:report(test, nil, "") end
  local broken = self:begin(test.parent)
  if broken then return self:report(test, broken) end
  local seeds, first = test.seeds, 1
  if self.seed_count > 0 then
    seeds, first = self.seed_count, self.first_seed
  end
  local list = type(seeds) == "table" and seeds or nil
  for i = 1, list and #list or seeds do
    local failure, pending = self:attempt(test, list and list[i] or first + i - 1)
    if failure or pending then return self:report(test, failure, pending) end
  end
  self:report(test)
end

---Runs a group's body, which declares its tests and hooks.
---@param group testing.Node
---@return testing.Failure?
function Runner:declare(group)
  self.spec.open, self.spies.scope, self.checkpoint = group, group.replacements, nil
  local failure = self:protect(function()
    if not group.parent then return group.body() end
    -- It may define goals and mobs, so it runs as a module, under a name that no other has.
    local name = ("%s (group %d)"):format(self.file, #self.loaded)
    table.insert(self.loaded, name)
    self.program:run_as_module(name, group.body)
  end)
  self.spec.open = nil
  return failure
end

---Runs what a group has declared. A failed `setup` fails each test and inner group, unrun.
---@param group testing.Node
function Runner:run_children(group)
  group.broken = self:run_hooks(group, "setup", Runner.run_until_failure)
  local is_told = false
  for _, child in ipairs(group.children) do
    if child.children and not selection.excludes(self.chosen, child.name) then
      self:run_group(child)
      is_told = true
    elseif not child.children and selection.includes(self.chosen, child.name) then
      self:run_test(child)
      is_told = is_told or child.body ~= nil
    end
  end
  local failure = group.has_begun and self:run_hooks(group, "lazy_teardown", Runner.run_all)
  local later = self:run_hooks(group, "teardown", Runner.run_all)
  failure = not is_told and group.broken or failure or later
  if failure then self:report(group, failure) end
end

---@param group testing.Node
function Runner:run_group(group)
  if group.parent and group.parent.broken then return self:report(group, group.parent.broken) end
  local before, known = group.is_insulated and self:new_checkpoint(), #self.loaded
  local failure = self:declare(group)
  if failure then
    self:report(group, failure)
  else
    self:run_children(group)
  end
  if #group.replacements > 0 then self.checkpoint = nil end
  self.spies:end_scope(group.replacements)
  if before then
    before:restore()
    self:unload_since(known)
  end
end

---One program serves all of a spec's tests, whatever their scenes.
function Runner:adapt_program()
  local program, runner = self.program, self
  program.modules["mobwright.test"] = sim(self.stage)
  debug.getmetatable(program.environment).__index.print = function(...)
    self.stage:print(...)
  end
  -- Kinds are compiled as they are spawned, so a test never meets another's, under the wrong rules.
  function program.linked_kinds()
    return {}
  end
  function program.names()
    local checkpoint, count, run = runner.checkpoint, #runner.loaded, program.scene.run
    if runner.named ~= checkpoint or runner.named_count ~= count or runner.named_run ~= run then
      runner.names = runner:new_names()
      runner.named, runner.named_count, runner.named_run = checkpoint, count, run
    end
    return runner.names
  end
  -- A test may look at the actions that a library builds.
  function program.is_playing()
    return Program.is_playing(program) and self.driver.is_driving()
  end
  -- A module that failed to load is tried again, so that every test gets the true cause.
  function program.run(_, name, ...)
    runner:unload(name)
    local module = Program.run(program, name, ...)
    table.insert(runner.loaded, name)
    if runner.checkpoint then runner.checkpoint:add { [name] = module } end
    return module
  end
end

---@param driver testing.Native
---@param path string
---@param chosen testing.Selection
---@param first_seed integer
---@param seed_count integer
return function(driver, path, chosen, first_seed, seed_count)
  local program = Program.new()
  program.source, program.overrides = path, {}
  local runner = setmetatable({
    driver = driver,
    program = program,
    spec = Spec.new(program),
    stage = Stage.new(driver, program),
    spies = Spies.new(program),
    chosen = chosen,
    loaded = {},
    first_seed = first_seed,
    seed_count = seed_count,
  }, Runner)
  runner:adapt_program()
  function runner.spec.root.body()
    local text, file = native.read_script(path, true)
    if not text or not file then error(path .. ":1: cannot find the file", 0) end
    runner.file = file
    runner.spec:read(text, file, luassert(program, runner.spies))
  end
  runner:run_group(runner.spec.root)
end
