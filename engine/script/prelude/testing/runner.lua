-- Runs the tests of one spec, and reports each to the host.
local Program = require "prelude.program"
local Spec = require "prelude.testing.spec"
local Stage = require "prelude.testing.stage"
local native = require "prelude.native"
local sim = require "prelude.testing.sim"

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
---@field filter string
---@field first_seed integer
---@field seed_count integer 0 if each test has its own seeds
---@field newcomers string[] the modules that the running test was the first to load
---@field checkpoint prelude.Census? of the modules, as tests are to find them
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

---@param group testing.Node?
---@return testing.Failure?
function Runner:run_before_each(group)
  return group
    and (self:run_before_each(group.parent) or self:run_until_failure(group.hooks.before_each))
end

---@param test testing.Node
---@param seed integer
---@return testing.Failure?
---@return string? pending
function Runner:attempt(test, seed)
  local attempt, group = { finally = {} }, test.parent
  self.spec.attempt = attempt
  local failure = self:protect(function()
    self.stage:clear(seed)
    self:note_modules()
  end) or self:run_before_each(group) or self:protect(test.body)
  failure = self:run_all(attempt.finally, not attempt.pending and failure or nil)
  while group do
    failure = self:run_all(group.hooks.after_each, failure)
    group = group.parent
  end
  self:restore_modules()
  self.spec.attempt, self.stage.seed = nil, nil
  if failure then failure.seed = seed end
  return failure, attempt.pending
end

---Takes a checkpoint of the modules and the standard libraries, unless there is one.
function Runner:note_modules()
  if self.checkpoint then return end
  self.program.caches["@" .. self.file] = true -- The spec's own locals are left alone.
  self.checkpoint = self.program:new_census()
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

---A change that is undone may have been part of loading a newcomer, which then has to go too.
function Runner:restore_modules()
  if self.checkpoint and self.checkpoint:restore() then
    self.checkpoint, self.stage.empty_scenes = nil, {}
    for _, name in ipairs(self.newcomers) do
      self:unload(name)
    end
  end
  self.newcomers = {}
end

---@param test testing.Node
function Runner:run_test(test)
  if not test.body then return self:report(test, nil, "") end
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

---@param node testing.Node
---@return boolean
function Runner:selects(node)
  for _, child in ipairs(node.children or {}) do
    if self:selects(child) then return true end
  end
  return not node.children and node.name:find(self.filter, 1, true) ~= nil
end

---What `setup` and `teardown` do to modules lasts, so they call for a new checkpoint.
---@param group testing.Node
---@param broken testing.Failure? the failure of an outer `setup`, which every test shares
function Runner:run_group(group, broken)
  local hooks = not broken and group.hooks or { setup = {}, teardown = {} }
  if #hooks.setup > 0 then self.checkpoint = nil end
  broken = broken or self:run_until_failure(hooks.setup)
  for _, child in ipairs(group.children) do
    if self:selects(child) then self:run_node(child, broken) end
  end
  if #hooks.teardown > 0 then self.checkpoint = nil end
  local failure = self:run_all(hooks.teardown)
  if failure then self:report(group, failure) end
end

---@param node testing.Node
---@param broken testing.Failure?
function Runner:run_node(node, broken)
  if node.children then
    self:run_group(node, broken)
  elseif broken and node.body then
    self:report(node, broken)
  else
    self:run_test(node)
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
  -- A module that failed to load is tried again, so that every test gets the true cause.
  function program.run(_, name, ...)
    runner:unload(name)
    local module = Program.run(program, name, ...)
    if runner.checkpoint then
      runner.checkpoint:add { [name] = module }
      table.insert(runner.newcomers, name)
    end
    return module
  end
end

---@param driver testing.Native
---@param path string
---@param filter string
---@param first_seed integer
---@param seed_count integer
return function(driver, path, filter, first_seed, seed_count)
  local program = Program.new()
  program.source, program.overrides = path, {}
  local runner = setmetatable({
    driver = driver,
    program = program,
    spec = Spec.new(program),
    stage = Stage.new(driver, program),
    filter = filter,
    newcomers = {},
    first_seed = first_seed,
    seed_count = seed_count,
  }, Runner)
  runner:adapt_program()
  local failure = runner:protect(function()
    local text, file = native.read_script(path, true)
    if not text or not file then error(path .. ":1: cannot find the file", 0) end
    runner.file = file
    runner.spec:read(text, file)
  end)
  if failure then
    runner:report(runner.spec.root, failure)
  elseif runner:selects(runner.spec.root) then
    runner:run_group(runner.spec.root)
  end
end
