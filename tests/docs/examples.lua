-- Usage, from the root: lua5.4 tests/docs/examples.lua MOBWRIGHT PAGE
--
-- Runs every ```lua block of a page, in order, in a project that `mobwright new` has made. None can
-- be left out. A block that begins with a line such as `-- goals/hop.lua` is saved under that name,
-- for the page's other blocks to require. Then a block that
--   * requires "mobwright.test" is a spec, and must pass;
--   * ends with `return` is a module, and harness.lua puts what it returns to work;
--   * defines goals, mobs or the like, with no `return`, has `mw` and `act` in scope, and
--     harness.lua puts all that it defines to work;
--   * does none of those is a fragment, run as a goal's callback with `self`, `mob`, `target` and
--     `world` in scope as well.
local Project = require "tests.docs.project"

local page, faults = arg[2], {}

local function complain(line, text)
  faults[#faults + 1] = ("%s:%d: %s"):format(page, line, text)
end

local function looks_like_lua(line)
  return line:find "^    +local [%w_, ]+ = "
    or line:find "^    +function [%w_.:]+%("
    or line:find "^    +return mw%."
end

local function read_blocks()
  local blocks, number = {}, 0
  local open
  for line in io.lines(page) do
    number = number + 1
    local language = line:match "^%s*```(%S*)"
    if open and language then
      if open.language == "lua" then blocks[#blocks + 1] = open end
      open = nil
    elseif open then
      open.text = open.text .. line .. "\n"
    elseif language then
      open = { language = language, line = number, text = "" }
      if language == "" then complain(number, "name this block's language, or `text`") end
    elseif looks_like_lua(line) then
      complain(number, "put Lua in a ```lua block, so that it is run")
    end
  end
  if open then complain(open.line, "this block never ends") end
  return blocks
end

-- What goes before a block stays on its first line, so that errors keep their line numbers.
local SCOPE = "local mw = require('harness').mw; local act = mw.actions; "
local CALLBACK = "return function(self, mob, target) local world = mob:world(); %s\nend"

local function as_module(text)
  if ("\n" .. text):find "\nreturn " then return text end
  for _, sort in ipairs { "goal", "mob", "projectile", "scene", "rules" } do
    if text:find("mw%." .. sort .. "%s*[({]") then
      return SCOPE .. text:gsub('local mw = require "mobwright"', "") .. "\nreturn {}"
    end
  end
  return SCOPE .. CALLBACK:format(text)
end

local function save(project, block)
  block.is_spec = block.text:find '"mobwright.test"'
  block.file = block.text:match "^%-%- (%S+%.lua)\n" or ("example_%d.lua"):format(block.line)
  project:write(block.file, block.is_spec and block.text or as_module(block.text))
end

local function run(project, block)
  save(project, block)
  if block.is_spec then return project:test(block.file) end
  local module = block.file:gsub("%.lua$", ""):gsub("/", ".")
  project:write("example_spec.lua", ("require('harness').try(it, require %q)"):format(module))
  return project:test "example_spec.lua"
end

local blocks, project = read_blocks(), Project.new(arg[1])
project:write("harness.lua", assert(io.open "tests/docs/harness.lua"):read "a")
-- A block may require one further down. Where a file is shown twice, the first version comes first.
for i = #blocks, 1, -1 do
  save(project, blocks[i])
end
for _, block in ipairs(blocks) do
  local passed, output = run(project, block)
  if not passed then
    complain(
      block.line,
      "this example fails; tests/docs/examples.lua says how it is run\n" .. output
    )
  end
end
print(("ran %d examples"):format(#blocks))
project:conclude(faults)
