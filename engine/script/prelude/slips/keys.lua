-- Misspelt keys of a goal's `self`. They are found in the text, as reading and writing `self` must
-- cost no more than any table does.
local native = require "prelude.native"
local schema = require "prelude.schema"
local spelling = require "prelude.slips.spelling"
local text = require "prelude.slips.text"

---How a file uses a key that none of its goals declares.
---@class slips.Use
---@field first slips.Mention
---@field lines integer how many of them hold it
---@field line_start integer of the last of those
---@field is_read boolean?
---@field is_written boolean?

local keys = {}

local MOST_KEYS = 256

---@param goals prelude.Goal[]
---@return table<string, true>
local function declared_by(goals)
  local declared = { id = true }
  for _, goal in ipairs(goals) do
    for _, map in ipairs { goal.spec, goal.spec.state, goal.members } do
      for key in next, map do
        if type(key) == "string" then declared[key] = true end
      end
    end
    for _, option in ipairs(goal.spec.options) do
      declared[option.name] = true
    end
  end
  return declared
end

---@param file string
---@param source string
---@param declared table<string, true>
---@return table<string, slips.Use> uses empty if there are too many
local function find_uses(file, source, declared)
  local uses, count = {}, 0
  text.search(file, source, "self.", function(mention)
    local key, past = mention.source:match("^self%.([%a_][%w_]*)()", mention.at)
    if not key or declared[key] or mention.before:find "[%w_.]$" then return end
    count = count + (uses[key] and 0 or 1)
    local use = uses[key] or { first = mention, lines = 0 }
    local line_start = mention.at - #mention.before
    use.lines, use.line_start = use.lines + (use.line_start == line_start and 0 or 1), line_start
    local is_written = mention.source:find("^%s*=[^=]", past)
      or mention.source:find("^ *,[%w_., ]*=[^=]", past)
    if is_written then
      use.is_written = true
    else
      use.is_read = true
    end
    uses[key] = use
  end)
  return count <= MOST_KEYS and uses or {}
end

---Whether other code may reach a key: as a field of a table that this file makes, under another
---name than `self`, or from a module of helpers.
---@param program prelude.Program
---@param file string
---@param key string
---@param goals_by_file table<string, prelude.Goal[]>
---@return boolean
local function is_shared(program, file, key, goals_by_file)
  local found
  text.search_all(program.texts, key, function(mention)
    local before, after = mention.before, mention.source:match("^%s*=?[^=]?", mention.at + #key)
    if before:find "[%w_]$" or mention.source:find("^[%w_]", mention.at + #key) then return end
    local is_of_self = before:find "%f[%w_]self%.$"
    if mention.file ~= file then
      found = found or is_of_self and not goals_by_file[mention.file]
    elseif not is_of_self then
      found = found or before:find "[.\"']$" or after:find "=." and not before:find "local.*$"
    end
  end)
  return found and true or false
end

---A known name that is the word with another before or after it, as `max_health` is for `health`.
---@param word string
---@param known string[]
---@return string?
local function longer_name(word, known)
  for _, name in ipairs(known) do
    if name:match "^%w+_(.*)" == word or name:match "(.*)_%w+$" == word then return name end
  end
  return nil
end

---@param key string
---@param use slips.Use
---@param known table<string, true> those that are declared, or both read and written
---@param written table<string, true> those, and all that are written
---@return string? problem
local function judge(key, use, known, written)
  if not use.is_written then
    local list = schema.names(written)
    local guess = #key > 3 and native.suggest(key, list) or longer_name(key, list)
    return guess and ("self.%s is never set; did you mean self.%s?"):format(key, guess)
  end
  local guess = (not use.is_read or use.lines == 1) and spelling.meant(key, known)
  return guess
      and ("self.%s is set, but used nowhere else; did you mean self.%s?"):format(key, guess)
    or nil
end

---Checks a file that defines goals.
---@param program prelude.Program
---@param file string
---@param goals_by_file table<string, prelude.Goal[]>
---@return boolean is_sound whatever other files hold
function keys.review(program, file, goals_by_file)
  local source, known = program.texts[file], declared_by(goals_by_file[file])
  local uses, written = find_uses(file, source, known), {}
  if not next(uses) or source:find("self[", 1, true) then return true end
  for key, use in pairs(uses) do
    known[key], written[key] =
      use.is_read and use.is_written and use.lines > 1 or nil, use.is_written
  end
  for key in pairs(known) do
    written[key] = true
  end
  local is_sound = true
  for key, use in pairs(uses) do
    local problem = not known[key] and judge(key, use, known, written)
    is_sound = is_sound and not problem
    if problem and not is_shared(program, file, key, goals_by_file) then
      text.warn(program, file, text.line_of(use.first), problem)
    end
  end
  return is_sound
end

return keys
