-- Says which value cannot be saved, and the way to it.
local native = require "prelude.native"
local token = require "prelude.token"

local unsavable = {}

---@param key any
---@return string
local function step(key)
  if type(key) == "string" then
    return key:find "^[%a_][%w_]*$" and "." .. key or ("[%q]"):format(key)
  end
  return ("[%s]"):format(key)
end

---What is wrong with a value itself, as opposed to its contents.
---@param value any
---@param names prelude.Names
---@return string? flaw
---@return string? advice
local function flaw_of(value, names)
  if type(value) == "function" and not (names.closures and names.closures:describe(value)) then
    local info = debug.getinfo(value, "S")
    local origin = info.source:sub(1, 1) == "@"
        and (" (from %s:%d)"):format(info.source:sub(2), info.linedefined)
      or ""
    return "a function that no module defines" .. origin, "define it in one of the scripts' files"
  end
  local meta = type(value) == "table" and value ~= native.world and debug.getmetatable(value)
  if meta and not names.of[meta] and rawget(meta, "__metatable") == token.SEAL then
    local sort = meta.sort or "table of the engine's"
    local made = meta.record and meta.record.location
    local origin = made and (" (from %s:%d)"):format(made.file, made.line) or ""
    return (sort == "action" and "an " or "a ") .. sort .. origin
  end
end

---Adds what a table or a closure holds to a list of values and their paths.
---@param waiting [any, string][]
---@param value table|function
---@param path string
local function add_contents(waiting, value, path)
  if type(value) == "function" then
    for i = 1, debug.getinfo(value, "u").nups do
      local name, held = debug.getupvalue(value, i)
      if name ~= "_ENV" then
        waiting[#waiting + 1] = { held, ("%s's upvalue %s"):format(path, name) }
      end
    end
    return
  end
  for _, key in ipairs(native.keys(value)) do
    waiting[#waiting + 1] = { key, "a key of " .. path }
    waiting[#waiting + 1] = { rawget(value, key), path .. step(key) }
  end
  local meta = debug.getmetatable(value)
  if meta and rawget(meta, 1) ~= native.world then
    waiting[#waiting + 1] = { meta, ("getmetatable(%s)"):format(path) }
  end
end

---Raises an error about the first thing that cannot be saved.
---@param waiting [any, string][] values, each with what to call it
---@param names prelude.Names
---@param holder string
local function refuse(waiting, names, holder)
  local seen = { [native.world] = true }
  for _, entry in ipairs(waiting) do
    local value, path = entry[1], entry[2]
    local is_object = type(value) == "table" or type(value) == "function"
    if is_object and not seen[value] and not names.of[value] then
      local flaw, advice = flaw_of(value, names)
      if flaw then
        advice = advice
          or "keep booleans, numbers, strings, entities, functions and tables of those"
        error(("cannot save %s%s: it is %s; %s"):format(path, holder, flaw, advice), 0)
      end
      seen[value] = true
      add_contents(
        waiting,
        value,
        #path > 400 and path:sub(1, 20) .. "..." .. path:sub(-200) or path
      )
    end
  end
end

---@param root any
---@param program prelude.Program
---@param what string? a goal's id or some other holder; nil for a memory
---@param owner mw.Entity?
function unsavable.refuse(root, program, what, owner)
  local is_goal = what and not what:find "^an? "
  local start = not what and (owner and "mob:memory()" or "world:memory()")
    or is_goal and "self"
    or "value"
  local holder = is_goal and (' of goal "%s"'):format(what) or what and " of " .. what or ""
  refuse(
    { { root, start } },
    program:names(),
    holder .. (owner and " on " .. tostring(owner) or "")
  )
end

---@param frames userdata
---@param held any a test, or a signal's value
---@param program prelude.Program
---@param owner mw.Entity?
function unsavable.refuse_task(frames, held, program, owner)
  local values, roles = native.unpack_frames(frames)
  local waiting, entry = { { held, "what it waits for" } }, debug.getinfo(values[1], "S")
  for at, site in roles:gmatch "()[FG]V*()S" do
    for i, register in ipairs((native.registers(values[at], values[site]))) do
      local value = values[site + i]
      if roles:find("^[rt]", site + i) then value = select(2, debug.getupvalue(value, 1)) end
      waiting[#waiting + 1] = { value, "the local " .. register.name }
    end
  end
  for at = 1, #roles do
    if not roles:find("^[rt]", at) then waiting[#waiting + 1] = { values[at], "a value" } end
  end
  local holder = (" in the task at %s:%d"):format(entry.source:sub(2), entry.linedefined)
  holder = holder .. (owner and " on " .. tostring(owner) or "")
  refuse(waiting, program:names(), holder)
  error(("cannot save a call%s: it waits in a function that no module defines"):format(holder), 0)
end

return unsavable
