-- Finds the names that a file's text gives, and those that it looks for.
local text = require "prelude.slips.text"

---@class slips.Found
---@field sort string
---@field word string
---@field mention slips.Mention
---@field is_quoted boolean

---@class slips.Scan
---@field source string
---@field given slips.Found[]
---@field sought slips.Found[]
---@field has_sound_keys boolean? its uses of `self` have been found to be in order

local MOST_FOUND = 1024

local QUOTED = "[\"']([^\"'\n]+)[\"']%s*[^.%s]"
local ARGUMENT = "^[%s(]*" .. QUOTED
local FIRST_QUOTED = "^[^\"'\n]*" .. QUOTED
local SECOND_QUOTED = "^[^,\n]*,%s*" .. QUOTED
local COMPARED = "^%s*[=~]=%s*" .. QUOTED
local RESULT_COMPARED = "^%b()%s*[=~]=%s*" .. QUOTED

local KEY = "^([%a_][%w_]*)"
local KEY_SET, KEY_AMONG_SET = KEY .. "%s*=[^=]", KEY .. " *,[%w_.,:() ]*=[^=]"

---Each has the text to look for, the pattern that finds a name after it, and that name's sort.
---@alias slips.Form [string, string, string]

---The ways to bring a name into being.
---@type slips.Form[]
local GIVEN = {
  { ":set_team", ARGUMENT, "team" },
  { ":set_phase", ARGUMENT, "phase" },
  { ":signal", FIRST_QUOTED, "signal" },
  { ":add_modifier", SECOND_QUOTED, "modifier" },
  { ":noise", FIRST_QUOTED, "noise" },
  { ":remember", ARGUMENT, "key of memory" },
  { "memory.", KEY_SET, "key of memory" },
  { "memory.", KEY_AMONG_SET, "key of memory" },
  { "memory().", KEY_SET, "key of memory" },
  { "memory().", KEY_AMONG_SET, "key of memory" },
}

---The ways to look for one.
---@type slips.Form[]
local SOUGHT = {
  { ":team", RESULT_COMPARED, "team" },
  { ":phase", RESULT_COMPARED, "phase" },
  { ":name", RESULT_COMPARED, "kind" },
  { ":action", RESULT_COMPARED, "action" },
  { ":block", RESULT_COMPARED, "block" },
  { ":fluid", RESULT_COMPARED, "block" },
  { ":relation", RESULT_COMPARED, "relation" },
  { ":navigat", "^[%a_]*" .. RESULT_COMPARED:sub(2), "status" },
  { "outcome", COMPARED, "outcome" },
  { "hit.type", COMPARED, "type of damage" },
  { " name", COMPARED, "signal" },
  { "noise.name", COMPARED, "noise" },
  { ":wait_signal", ARGUMENT, "signal" },
  { ":remove_modifier", SECOND_QUOTED, "modifier" },
  { "memory.", KEY, "key of memory" },
  { "memory().", KEY, "key of memory" },
  { "params.", KEY, "parameter" },
  { "params().", KEY, "parameter" },
}

---@param file string
---@param source string
---@param forms slips.Form[]
---@return slips.Found[]
local function find(file, source, forms)
  local found = {}
  for _, form in ipairs(forms) do
    local anchor, pattern, sort = table.unpack(form)
    text.search(file, source, anchor, function(mention)
      local word = #found < MOST_FOUND and mention.source:match(pattern, mention.at + #anchor)
      if not word then return end
      found[#found + 1] =
        { sort = sort, word = word, mention = mention, is_quoted = pattern ~= KEY }
    end)
  end
  return found
end

---By file. A sweep loads the same text over and over.
---@type table<string, slips.Scan>
local scans = {}

---@param file string
---@param source string
---@return slips.Scan
return function(file, source)
  if not scans[file] or scans[file].source ~= source then
    scans[file] =
      { source = source, given = find(file, source, GIVEN), sought = find(file, source, SOUGHT) }
  end
  return scans[file]
end
