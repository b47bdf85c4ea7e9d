---@meta
-- The globals of a *_spec.lua file. Other scripts do not have them.

---@class mw.TestOptions
---@field seeds integer|integer[]? A count, for the seeds from 1 to that, or a list.

---Declares a group of tests.
---@param name string
---@param body fun()
---@overload fun(name: string, options: mw.TestOptions, body: fun())
function describe(name, body) end

---Declares a test.
---@param name string
---@param body fun()
---@overload fun(name: string, options: mw.TestOptions, body: fun())
function it(name, body) end

---Declares a test that is listed and not run. Inside a test, ends that test as pending.
---@param name string Or the reason.
---@param body fun()?
function pending(name, body) end

---Runs before each test of the group, for each seed.
---@param body fun()
function before_each(body) end

---Runs after each test of the group, for each seed, even if it failed.
---@param body fun()
function after_each(body) end

---Runs once before the group's tests, with no world.
---@param body fun()
function setup(body) end

---Runs once after the group's tests, with no world.
---@param body fun()
function teardown(body) end

---Inside a test: runs when that test ends, however it ends.
---@param body fun()
function finally(body) end

---@alias mw.AssertOne fun(value: any, message: string?)
---@alias mw.AssertTwo fun(expected: any, actual: any, message: string?)

---In a spec, `assert` also has these fields.
---@class mw.Assert
---@overload fun(value: any, message: any?, ...: any): any, ...
---@field is mw.Assert Only for reading.
---@field are mw.Assert Only for reading.
---@field has mw.Assert Only for reading.
---@field does mw.Assert Only for reading.
---@field is_not mw.Assert Negates the assertion that follows.
---@field are_not mw.Assert Negates the assertion that follows.
---@field has_no mw.Assert Negates the assertion that follows.
---@field does_not mw.Assert Negates the assertion that follows.
---@field equal mw.AssertTwo They are `==`.
---@field same mw.AssertTwo They are equal, or tables with the same contents.
---@field near fun(expected: any, actual: any, tolerance: number, message: string?) Tables too.
---@field between fun(low: number, high: number, actual: number, message: string?) Ends included.
---@field matches fun(pattern: string, text: string, init: integer?, plain: boolean?) As `find`.
---@field has_error fun(body: function, expected: any?) It raises an error: that one, if given.
---@field errors fun(body: function) It raises an error; as in `assert.has_no.errors`.
---@field error_matches fun(body: function, pattern: string) It raises an error that matches.
---@field truthy mw.AssertOne It is neither nil nor false.
---@field falsy mw.AssertOne It is nil or false.
---@field is_true mw.AssertOne It is true.
---@field is_false mw.AssertOne It is false.
---@field is_nil mw.AssertOne It is nil.
---@field is_not_nil mw.AssertOne It is not nil.
---@field is_boolean mw.AssertOne It is a boolean.
---@field is_function mw.AssertOne It is a function.
---@field is_number mw.AssertOne It is a number.
---@field is_string mw.AssertOne It is a string.
---@field is_table mw.AssertOne It is a table.
assert = {}
