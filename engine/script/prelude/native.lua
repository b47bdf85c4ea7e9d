---@meta
-- What C gives the prelude, as the module "prelude.native". This file holds its types only.

---@class prelude.RuleField
---@field group string? the table that holds it, if it is not at the top
---@field name string
---@field type "number"|"integer"|"boolean"
---@field min number
---@field max number

---@class prelude.Parameter
---@field name string
---@field type string
---@field presence "required"|"optional"|"in options"

---@class prelude.ActionKind
---@field name string
---@field children "none"|"one"|"one, last"|"list"|"weighted"
---@field parameters prelude.Parameter[]

---@class prelude.Native
---@field action_kinds prelude.ActionKind[]
---@field rule_fields prelude.RuleField[]
---@field basic_functions table<string, any> `pairs`, `print` and the rest, as scripts have them
---@field world table
local native = {}

---Wraps a function in a C one, so that a caller's frame outlives a tail call to it.
---@generic F: function
---@param fn F
---@return F
function native.wrap(fn) end

---Calls `fn(argument)`, and then `finally` however that ends. An error keeps its traceback.
---@param fn function
---@param argument any
---@param finally function
---@return any
function native.call_and_finally(fn, argument, finally) end

---Compiles source text. In the code that results, strings have `strings` as their metatable.
---@param text string
---@param name string
---@param environment table
---@param strings table
---@return function? chunk
---@return string? fault
function native.load(text, name, environment, strings) end

---Makes a `getmetatable` for such code.
---@param strings table
---@return function
function native.getmetatable_with(strings) end

---Calls a function that loads modules, and keeps them apart from the world: they draw from a random
---stream of their own, and what they make counts as older than all state.
---@param stream integer
---@param is_quiet boolean whether what they print is dropped
---@param fn function
---@return any first of its results
---@return any second
function native.isolate(stream, is_quiet, fn) end

---All that can be reached from some roots. See program/module_graph.h.
---@class prelude.Graph
local Graph = {} -- luacheck: ignore 241

---@param parts_of fun(sealed: table): any[]
---@param exempt table<any, boolean> tables to leave out; functions and sources not to look into
---@return prelude.Graph
function native.new_graph(parts_of, exempt) end

---@param roots table<string, any>
---@return integer group the node that is their parent. All that is new comes after it.
function Graph:add(roots) end

---@return integer nodes
---@return integer values how many `changes` reads
function Graph:size() end

---@param value any
---@return integer?
function Graph:number_of(value) end

---@param number integer
---@return any object a table or a function. For a local, a function that uses it.
---@return "table"|"local"|"iterator"|nil kind nil if it cannot change
function Graph:node(number) end

---How a node was first reached.
---@param number integer
---@return integer? parent nil for a group
---@return any key or the name of an upvalue
---@return integer? upvalue that one's index
function Graph:edge(number) end

---@param number integer
---@return integer first
---@return integer last
function Graph:children(number) end

---@return integer[] nodes all functions but iterators
function Graph:functions() end

---@param character string
---@return integer[] nodes those whose keys hold it
function Graph:keyed_with(character) end

---@param accept boolean whether the next call compares with how they are now
---@return integer[] nodes those that no longer match their digests
function Graph:changes(accept) end

---Compares the graphs of two loads, neither of which has changed since it was built.
---@param other prelude.Graph
---@return integer? node one of this graph's
function Graph:first_difference(other) end

---The cell of one of a Lua function's upvalues. See lua/closures.h.
---@param fn function
---@param index integer
---@return function
function native.cell(fn, index) end

---A closure with the same code, and new upvalues.
---@param fn function
---@param elder function? one whose age it takes
---@return function
function native.copy_closure(fn, elder) end

---The same for functions that have the same code, while that lives. 0 for any other value.
---@param fn any
---@return integer
function native.code_id(fn) end

---What an iterator from `gmatch` holds. It gives nothing for any other function.
---@param fn function
---@param has_matched boolean? has it behave as if a match had just ended where it is
---@return string? subject
---@return string pattern
---@return integer next
---@return boolean has_matched
function native.gmatch_state(fn, has_matched) end

---@class prelude.InnerFunction: prelude.Part
---@field sample function a closure of it
---@field upvalues { name: string, outer_local: integer?, outer_upvalue: integer? }[]

---The functions that a Lua function defines directly.
---@param fn function
---@return prelude.InnerFunction[]
function native.inner_functions(fn) end

---@class prelude.Statement: prelude.Part
---@field site integer? if it is a call, its position in the code

---A Lua function's calls, and its assignments to fields and upvalues, in order.
---@param fn function
---@return prelude.Statement[]
function native.statements(fn) end

---@class prelude.Register
---@field name string in brackets unless it is a declared local
---@field is_live boolean whether it may be read after the call
---@field may_be_captured boolean?
---@field closes boolean?
---@field begins_count boolean? it and the next two are all integers, or all floats
---@field awaits_items boolean? it is a table whose constructor is not done
---@field has_literal boolean? it is declared with a constant, and not assigned above the call
---@field literal any
---@field is_constant boolean? nor is it assigned anywhere else

---The registers that a Lua function keeps during one of its calls.
---@param fn function
---@param site integer
---@return prelude.Register[]
---@return boolean is_vararg
function native.registers(fn, site) end

---Makes a task's frames, and checks nothing. See lua/frames.h.
---@param values any[]
---@param roles string
---@return userdata
function native.pack_frames(values, roles) end

---@param frames userdata
---@return any[] values
---@return string roles
function native.unpack_frames(frames) end

---@param text string
---@return integer
function native.digest(text) end

---A table's keys, in the order that is the same in every process.
---@param map table
---@return any[]
function native.keys(map) end

---@param word string
---@param candidates string[]
---@return string?
function native.suggest(word, candidates) end

---@param value any
---@return boolean
function native.is_duration(value) end

---Whether the last argument of the function at a level of the stack was a call or `...`.
---@param level integer
---@return boolean
function native.has_open_arguments(level) end

---Reports what is very likely a slip, unless the same text has been reported.
---@param text string
---@param mob string? the kind that it concerns
---@param goal string? the goal that it concerns
function native.warn(text, mob, goal) end

---Has slips/review.lua look over a program, at no cost to the limits of the script that is running.
---@param program prelude.Program
function native.review(program) end

---The names of the files in a folder of assets on disk, without their extensions.
---@param folder string
---@return table<string, true>
function native.list_assets(folder) end

---Reads a script from the project, or else the stock library. With `exact`, reads just that path.
---@param path string
---@param exact boolean?
---@return string? text
---@return string? name how messages call the file
function native.read_script(path, exact) end

---The list of the host's functions that this version of the code has: `registered`, unless a
---history recalls another.
---@param registered string a module and a name for each, all ending in a zero
---@return string
function native.host_functions(registered) end

---A sprite's sheet, or nil if it has none.
---@param sprite string
---@return prelude.Sheet?
function native.read_sheet(sprite) end

---Reads a map, and checks it against the rules.
---@param path string
---@param options table
---@return table map as scripts see it
---@return string[] locations where each of its objects stands in the file
function native.describe_map(path, options) end

---Puts a map's blocks in place of the last map's.
---@param path string
---@param options table
function native.lay_map(path, options) end

return native
