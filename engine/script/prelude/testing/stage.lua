-- The world of the test that is running: starting it, stepping it and keeping its log.
local Log = require "prelude.testing.log"
local native = require "prelude.native"
local scenes = require "prelude.scenes"

---@class testing.Stage
---@field driver testing.Native
---@field program prelude.Program
---@field seed integer? for the next world; nil outside a test
---@field log testing.Log? nil until the test makes a world
---@field controls table<string, boolean> the names of those that are bound
---@field binds_any boolean whether a control is bound as soon as it is named
---@field dummies table<string, table> their definitions in this world, by shape
---@field known_dummies table<string, table> those of every world so far, by name and shape
---@field forced_target table the goal behind sim.force_target
---@field backlog integer what the world itself left for its next tick
---@field ticks_to_check integer until state is next checked for what cannot be saved
---@field empty_scenes table<string, table> by the name of their rules' module
local Stage = {}
Stage.__index = Stage

---@param driver testing.Native
---@param program prelude.Program
---@return testing.Stage
function Stage.new(driver, program)
  local stage = { driver = driver, program = program }
  stage.dummies, stage.known_dummies, stage.empty_scenes = {}, {}, {}
  return setmetatable(stage, Stage)
end

---Checking rules takes longer than most tests, so a scene with nothing else in it is made once.
---@param rules string? a module's name
---@param location prelude.Location
---@return table
function Stage:empty_scene(rules, location)
  local key = rules or ""
  self.empty_scenes[key] = self.empty_scenes[key]
    or scenes.define(self.program, location, { rules = rules })
  return self.empty_scenes[key]
end

---Brings the log up to date.
function Stage:drain()
  self.driver.drain(self.log.events, self.log.samples)
end

---@param fault string?
function Stage:conclude(fault)
  self:drain()
  self.backlog = self.driver.backlog()
  if not fault then return end
  self.log.concerned[tonumber(fault:match " #(%d+) at tick" or 0)] = true
  error(fault, 0)
end

---@param scene table
---@param params table
---@return string? fault
function Stage:install(scene, params)
  for _, dummy in pairs(self.dummies) do
    self.program.kinds[dummy.name] = nil
  end
  self.dummies = {}
  self.program.scene, self.program.params = scene, params
  return self.driver.start(self.program, self.seed)
end

---Leaves nothing of the last test's world, even to a test that kept hold of it.
---@param seed integer
function Stage:clear(seed)
  self.seed, self.log = seed, nil
  local fault = self:install(self:empty_scene(nil, self.program:here "test"), {})
  if fault then error(fault, 0) end
end

---@param scene table
---@param params table
---@param binds_any boolean
---@return mw.World
function Stage:start(scene, params, binds_any)
  self.log, self.controls, self.binds_any, self.ticks_to_check = Log.new(), {}, binds_any, 1
  for _, control in ipairs(scene.controls) do
    self.controls[control.name] = true
  end
  self.program.scene = scene
  native.review(self.program)
  local fault = self:install(scene, params)
  if fault then
    -- The world may have been left with no scene at all, and the test can still reach it.
    self:install(self.empty_scenes[""], {})
  end
  self:conclude(fault)
  return native.world
end

function Stage:settle()
  self:conclude(self.driver.settle())
end

---What the test has queued happens before the tick, as what a `setup` queues does.
function Stage:step()
  if self.driver.backlog() ~= self.backlog then self:settle() end
  self:conclude(self.driver.step())
  self.ticks_to_check = self.ticks_to_check - 1
  if self.ticks_to_check <= 0 then self.ticks_to_check = self.driver.check_state() end
end

---Scripts print to the log, and tests to the host.
---@param ... any
function Stage:print(...)
  if not (self.log and self.driver.is_driving()) then return native.basic_functions.print(...) end
  local words = table.pack(...)
  for i = 1, words.n do
    words[i] = tostring(words[i])
  end
  table.insert(self.log.printed, table.concat(words, "\t"))
end

return Stage
