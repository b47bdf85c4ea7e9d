-- Searching the text of scripts, and warning about a place in it.
local native = require "prelude.native"
local search = require "prelude.modules.search"

---@class slips.Mention
---@field file string
---@field source string the whole file
---@field at integer where it begins
---@field before string what stands before it on its line

local text = {}

local LONGEST_LINE, MOST_SOUGHT = 200, 256

---@param comment string
---@return string
local function blank(comment)
  return (comment:gsub("[^\n]", " "))
end

---By file, its source and the same with no block comments.
---@type table<string, { source: string, code: string }>
local blanked = {}

---@param file string
---@param source string
---@return string
local function code_of(file, source)
  if not source:find("--[[", 1, true) then return source end
  if not blanked[file] or blanked[file].source ~= source then
    blanked[file] = { source = source, code = source:gsub("%-%-%[%[.-%]%]", blank) }
  end
  return blanked[file].code
end

---Calls `visit` for each place outside comments where a file holds some plain text.
---@param file string
---@param source string
---@param wanted string
---@param visit fun(mention: slips.Mention)
function text.search(file, source, wanted, visit)
  local at = source:find(wanted, 1, true)
  if not at then return end
  source = code_of(file, source)
  at = source:find(wanted, at, true)
  while at do
    local before = source:sub(math.max(at - LONGEST_LINE, 1), at - 1)
    before = before:match "^.*\n(.*)" or before
    if not before:find("--", 1, true) then
      visit { file = file, source = source, at = at, before = before }
    end
    at = source:find(wanted, at + 1, true)
  end
end

---The same in every file.
---@param texts table<string, string> by file
---@param wanted string
---@param visit fun(mention: slips.Mention)
function text.search_all(texts, wanted, visit)
  for file, source in pairs(texts) do
    text.search(file, source, wanted, visit)
  end
end

---Each place where a word stands in quotes.
---@param texts table<string, string>
---@param word string
---@return slips.Mention[]
function text.quotes(texts, word)
  local mentions = {}
  for _, quote in ipairs { '"', "'" } do
    text.search_all(texts, quote .. word .. quote, function(mention)
      mentions[#mentions + 1] = mention
    end)
  end
  return mentions
end

---Whether a word stands in quotes in a project's module that has yet to load: one that scripts
---name, as in `spawn "mobs.cat"`, or that such a module does.
---@param program prelude.Program
---@param word string
---@return boolean
function text.may_come(program, word)
  local sources, sought, count = {}, {}, 0
  for _, source in pairs(program.texts) do
    sources[#sources + 1] = source
  end
  while sources[1] and count < MOST_SOUGHT do
    for name in table.remove(sources):gmatch "[\"']([%a_][%w_]*%.[%w_.]+)[\"']" do
      if not program.files[name] and not sought[name] and count < MOST_SOUGHT then
        sought[name], count = true, count + 1
        local worked, script = pcall(search.module, program.scripts, name)
        if worked and script and not text.is_stock(script.file) then
          if text.quotes({ [script.file] = script.text }, word)[1] then return true end
          sources[#sources + 1] = script.text
        end
      end
    end
  end
  return false
end

---@param mention slips.Mention
---@return integer
function text.line_of(mention)
  return select(2, mention.source:sub(1, mention.at):gsub("\n", "")) + 1
end

---Some lines of a file, with no comments.
---@param source string
---@param first integer
---@param last integer
---@return string
function text.lines(source, first, last)
  local kept, number = {}, 0
  for line in source:gmatch "([^\n]*)\n?" do
    number = number + 1
    if number > last then break end
    if number >= first then kept[#kept + 1] = line:gsub("%-%-.*", "") end
  end
  return table.concat(kept, "\n") .. "\n"
end

---Whether a file is the stock library's, as far as its name tells.
---@param file string
---@return boolean
function text.is_stock(file)
  return file:find "^scripts/" ~= nil
end

---The file of the module that made a definition, which may have called on another to do so.
---@param program prelude.Program
---@param record prelude.Goal|prelude.Kind
---@return string
function text.home_of(program, record)
  return program.files[record.module] or record.location.file
end

---The definition that a line most likely belongs to: the last to begin by then, or else the first.
---@param program prelude.Program
---@param registry table<string, prelude.Goal|prelude.Kind>
---@param file string
---@param line integer
---@return string? name
local function owner_in(program, registry, file, line)
  local owner, least = nil, math.huge
  for name, record in pairs(registry) do
    local begins = record.location.line
    local distance = begins <= line and line - begins or 1e9 + begins
    if text.home_of(program, record) == file and distance < least then
      owner, least = name, distance
    end
  end
  return owner
end

---@param program prelude.Program
---@param file string
---@param line integer
---@param message string
---@param mob string? the kind that it concerns, if not the one that the file defines
function text.warn(program, file, line, message, mob)
  native.warn(
    ("%s:%d: %s"):format(file, line, message),
    mob or owner_in(program, program.kinds, file, line),
    owner_in(program, program.goals, file, line)
  )
end

return text
