-- A duration such as 0.5, which counts ticks but was surely meant as seconds. Only one that was
-- written so is a slip: a fraction that was worked out is simply rounded up.
local native = require "prelude.native"
local text = require "prelude.slips.text"

local durations = {}

local DEEPEST = 4

---@param value number
---@return string
local function complaint(value)
  local form =
    'a duration of %.14g counts ticks, and is rounded up to %d; for seconds write "%.14gs"'
  return form:format(value, math.ceil(value), value)
end

---Whether a word or a number in some code is a whole expression, and no part of a sum.
---@param code string
---@param first any a position that a pattern has captured
---@param past any likewise
---@return boolean
local function stands_alone(code, first, past)
  local before = code:sub(math.max(first - 80, 1), first - 1)
  return not before:find "[-+*/%%^<>]%s*$"
    and not code:find("^%s*[+*/%%^<>]", past)
    and not code:find("^%s*%-[^-]", past)
end

---@param code string
---@param value number
---@return boolean
local function is_written(code, value)
  for first, digits, past in code:gmatch "()(%d*%.%d+)()" do
    if tonumber(digits) == value and stands_alone(code, first, past) then return true end
  end
  return false
end

---Where a constant or an option that some code reads is set to the value.
---@param texts table<string, string>
---@param code string
---@param value number
---@return slips.Mention?
local function find_setting(texts, code, value)
  local found
  for first, path, past in code:gmatch "()([%a_][%w_.]*)()" do
    if stands_alone(code, first, past) then
      text.search_all(texts, path:match "[^.]*$", function(mention)
        local from, digits, to = mention.source:match("^[%w_]*%s*=%s*()(%d*%.%d+)()", mention.at)
        local is_it = digits and tonumber(digits) == value and not mention.before:find "[%w_]$"
        if is_it and stands_alone(mention.source, from, to) then found = found or mention end
      end)
    end
  end
  return found
end

---@param program prelude.Program
---@param value number
---@param file string
---@param first integer
---@param last integer
---@return boolean warned
local function look_in(program, value, file, first, last)
  local code = text.lines(program.texts[file] or "", first, last)
  if is_written(code, value) then
    text.warn(program, file, first, complaint(value))
    return true
  end
  local setting = find_setting(program.texts, code, value)
  if setting then text.warn(program, setting.file, text.line_of(setting), complaint(value)) end
  return setting ~= nil
end

---For a duration that a function has returned, or else that the calling script has passed.
---@param program prelude.Program
---@param value number
---@param source function?
function durations.doubt(program, value, source)
  if source then
    local info = debug.getinfo(source, "S")
    look_in(program, value, info.source:sub(2), info.linedefined, info.lastlinedefined)
    return
  end
  local seen = 0
  for level = 2, 2 * DEEPEST + 4 do
    local frame = debug.getinfo(level, "Sl")
    if not frame or seen == DEEPEST then return end
    if frame.source:find "^@" then
      seen = seen + 1
      local line = frame.currentline
      if look_in(program, value, frame.source:sub(2), line, line) then return end
    end
  end
end

---For a duration in a definition.
---@param value number
---@param location prelude.Location
function durations.check(value, location)
  local _, definition = location:trace()
  local line = location:field_line()
  local code = text.lines(definition.text, line, line)
  local texts = { [definition.file] = definition.text }
  if is_written(code, value) or find_setting(texts, code, value) then
    local sort, name = definition.subject:match '^(%a+) "(.*)"$'
    local warning = ("%s:%d: %s"):format(definition.file, line, complaint(value))
    native.warn(warning, sort == "mob" and name or nil, sort == "goal" and name or nil)
  end
end

return durations
