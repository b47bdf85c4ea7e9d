---@meta
-- The globals of a *_spec.lua file. Other scripts do not have them.

---@class mw.TestOptions
---@field seeds integer|integer[]? A count, for the seeds from 1 to that, or a list.

---Declares a group of tests.
---@param name string
---@param body fun()
---@overload fun(name: string, options: mw.TestOptions, body: fun())
function describe(name, body) end

context = describe

---Declares a group after which modules are put back as they were.
---@param name string
---@param body fun()
---@overload fun(name: string, options: mw.TestOptions, body: fun())
function insulate(name, body) end

expose = describe

---Declares a test.
---@param name string
---@param body fun()
---@overload fun(name: string, options: mw.TestOptions, body: fun())
function it(name, body) end

test = it
spec = it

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

strict_setup = setup
strict_teardown = teardown

---Runs once before the first of the group's tests, if any runs.
---@param body fun()
function lazy_setup(body) end

---Runs once after the group's tests, if any ran.
---@param body fun()
function lazy_teardown(body) end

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
---@field matches fun(pattern: string, text: string, init: integer?, plain: boolean?): ... Captures.
---@field returned_arguments fun(count: integer, ...: any) A call gave so many results.
---@field unique fun(list: table, deep: boolean?, message: string?) No value is there twice.
---@field has_error fun(body: function, expected: any?, message: string?): any It raises that error.
---@field errors fun(body: function) It raises an error; as in `assert.has_no.errors`.
---@field error_matches fun(body: function, pattern: string, init: integer?, plain: boolean?): ...
---@field spy fun(spy: mw.Spy|function, message: string?): mw.AssertSpy Asks about a spy's calls.
---@field stub fun(stub: mw.Spy|function, message: string?): mw.AssertSpy The same.
---@field array fun(list: table): mw.Assert Names the list for `holes`.
---@field holes fun(length: integer?): integer? An item of that list is nil. Gives the first index.
---@field message fun(text: any): mw.Assert Puts your own words before a failure's.
---@field no mw.Assert Negates the assertion that follows.
---@field equals mw.AssertTwo The same as `equal`.
---@field error fun(body: function, expected: any?, message: string?): any The same as `has_error`.
---@field register fun(self: mw.Assert, kind: "assertion"|"matcher", name: string, fn: any, ...)
---@field snapshot fun(self: mw.Assert): { revert: fun() } Reverts the spies that are made after it.
---@field is_truthy mw.AssertOne It is neither nil nor false.
---@field is_falsy mw.AssertOne It is nil or false.
---@field is_userdata mw.AssertOne It is an entity.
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

---What can be asked of a spy.
---@class mw.AssertSpy
---@field was mw.AssertSpy Only for reading.
---@field was_not mw.AssertSpy Negates the assertion that follows.
---@field called fun(times: integer?) It was called: exactly so often, if that is given.
---@field called_at_least fun(times: integer)
---@field called_at_most fun(times: integer)
---@field called_more_than fun(times: integer)
---@field called_less_than fun(times: integer)
---@field called_with fun(...: any) Some call had just these arguments, which may be matchers.
---@field returned_with fun(...: any) Some call had just these results.
---@field was_called fun(times: integer?) The same as `was.called`.
---@field was_not_called fun(times: integer?) The same as `was_not.called`.
---@field was_called_with fun(...: any) The same as `was.called_with`.
---@field was_not_called_with fun(...: any) The same as `was_not.called_with`.

---The arguments or the results of one call.
---@class mw.SpiedCall
---@field vals any[] With each table copied at the time.
---@field refs any[] The values themselves.

---Stands in for a function, and records its calls.
---@class mw.Spy
---@overload fun(...: any): ...
---@field calls mw.SpiedCall[] The arguments of each call.
---@field returnvals mw.SpiedCall[] The results of each.
---@field called fun(self: mw.Spy, times: integer?): boolean, integer Whether, and how often.
---@field called_with fun(self: mw.Spy, arguments: any[]): boolean Whether a call had these.
---@field returned_with fun(self: mw.Spy, results: any[]): boolean Whether a call gave these.
---@field clear fun(self: mw.Spy): mw.Spy Forgets the calls so far.
---@field revert fun(self: mw.Spy): function? Puts the original back, and gives it.

---@class mw.StubAnswers
---@field returns fun(...: any): mw.Stub Makes the stub return these.
---@field invokes fun(fn: function): mw.Stub Makes the stub call this.

---A spy that does not call the original.
---@class mw.Stub: mw.Spy, mw.StubAnswers
---@overload fun(...: any): ...
---@field by_default mw.StubAnswers For arguments that no `on_call_with` fits.
---@field on_call_with fun(...: any): mw.StubAnswers For these arguments, which may be matchers.

---Makes spies. One on a table, an entity or the world is reverted when its test ends.
---@class mw.Spies
---@overload fun(fn: function?): mw.Spy
---@field new fun(fn: function?): mw.Spy A spy that calls `fn`.
---@field on fun(target: table|mw.Entity, key: any): mw.Spy Puts a spy in place of `target[key]`.
---@field is_spy fun(value: any): boolean
spy = {}

---Puts a stub in place of `target[key]`. It returns the further arguments, or calls the one.
---@class mw.Stubs
---@overload fun(target: table|mw.Entity?, key: any, ...: any): mw.Stub
---@field new fun(target: table|mw.Entity?, key: any, ...: any): mw.Stub
stub = {}

---Spies on, or stubs, every function of a target, and gives the target.
---@class mw.Mocks
---@overload fun(target: any, as_stubs: boolean?): any
---@field new fun(target: any, as_stubs: boolean?): any
---@field clear fun(target: any): any Forgets the calls so far.
---@field revert fun(target: any): any Puts the originals back.
mock = {}

---@alias mw.Matcher fun(value: any): boolean

---Matchers, which stand for values in `called_with`, `returned_with` and `on_call_with`.
---@class mw.Match
---@field _ mw.Matcher Fits anything.
---@field is mw.Match Only for reading.
---@field is_not mw.Match Negates the matcher that follows.
---@field is_equal fun(expected: any): mw.Matcher Fits what is `==`.
---@field is_same fun(expected: any): mw.Matcher Fits a table with the same contents, too.
---@field is_ref fun(expected: any): mw.Matcher Fits that very table.
---@field is_near fun(expected: any, tolerance: number): mw.Matcher
---@field has_match fun(pattern: string, init: integer?, plain: boolean?): mw.Matcher
---@field is_unique fun(deep: boolean?): mw.Matcher Fits a table with no value twice.
---@field is_all_of fun(...: mw.Matcher): mw.Matcher
---@field is_any_of fun(...: mw.Matcher): mw.Matcher
---@field is_none_of fun(...: mw.Matcher): mw.Matcher
---@field [string] fun(...: any): mw.Matcher `is_string`, `is_not_nil` and the rest, as in `assert`.
match = {}
