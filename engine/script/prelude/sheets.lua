-- Finding a mob's sprite sheet, and saying what it lacks.
local Location = require "prelude.location"
local names = require "prelude.slips.names"
local native = require "prelude.native"
local schema = require "prelude.schema"

---@class prelude.Sheet
---@field data userdata what C has read
---@field clips table<string, integer> their lengths in milliseconds
---@field slices table<string, true>

local sheets = {}

---@param program prelude.Program
---@param sprite string
---@return prelude.Sheet|false
local function find(program, sprite)
  if program.sheets[sprite] == nil then
    program.sheets[sprite] = native.read_sheet(sprite) or false
  end
  return program.sheets[sprite]
end

---Fails at the line where a clip or a slice is named, or else at the mob's definition.
---@param program prelude.Program
---@param kind prelude.Kind
---@param name string
---@param message string
local function refuse(program, kind, name, message)
  local file, line = names.locate(program, name, "animate")
  if file == "?" then kind.location:fail("%s", message) end
  error(("%s:%d: %s: %s"):format(file, line, kind.location.subject, message), 0)
end

---@param program prelude.Program
---@param kind prelude.Kind
---@param sprite string
---@param known table<string, any>
---@param sort "clip"|"slice"
---@param name string
local function need(program, kind, sprite, known, sort, name)
  if known[name] then return end
  local advice = next(known) and Location.advice(name, schema.names(known))
    or ("; export it with %s on"):format(sort == "clip" and "Tags" or "Slices")
  local form = "assets/sprites/%s.json has no %s '%s'%s"
  refuse(program, kind, name, form:format(sprite, sort, name, advice))
end

---The length of a mob's clip: a duration that its definition gives, or else the sheet's
---milliseconds.
---@param program prelude.Program
---@param name string the kind's
---@param sprite string
---@param clip string
---@return any duration
---@return integer? milliseconds
function sheets.clip_length(program, name, sprite, clip)
  local kind, given = program.kinds[name], {}
  for i, entry in ipairs(kind.clips) do
    if entry.name == clip then return entry.value end
    given[i] = entry.name
  end
  local sheet = find(program, sprite)
  if sheet then
    need(program, kind, sprite, sheet.clips, "clip", clip)
    return nil, sheet.clips[clip]
  end
  local guess = native.suggest(clip, given)
  local advice = guess and ("did you mean '%s'?"):format(guess)
    or "add the sheet, or give the clip's length in `clips`"
  local form = "no clip '%s': there is no assets/sprites/%s.json; %s"
  refuse(program, kind, clip, form:format(clip, sprite, advice))
end

---The data of a sheet, which must have this clip and this slice. Either may be nil.
---@param program prelude.Program
---@param name string the kind's
---@param sprite string
---@param clip string?
---@param slice string?
---@return userdata?
function sheets.with(program, name, sprite, clip, slice)
  local kind, sheet = program.kinds[name], find(program, sprite)
  if not sheet then
    return kind.location:fail(
      "frames and slices need a sheet: there is no assets/sprites/%s.json",
      sprite
    )
  end
  if clip then need(program, kind, sprite, sheet.clips, "clip", clip) end
  if slice then need(program, kind, sprite, sheet.slices, "slice", slice) end
  return sheet.data
end

return sheets
