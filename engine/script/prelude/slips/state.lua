-- The warning about a value in state that cannot be saved.
local text = require "prelude.slips.text"

---Where the last key of a path is given a value, if the text tells.
---@param program prelude.Program
---@param path string
---@return slips.Mention?
local function find_assignment(program, path)
  local key, found = path:match "%.([%a_][%w_]*)[^.]*$", nil
  for _, form in ipairs(key and { ".%s = ", " %s = ", '"%s"' } or {}) do
    text.search_all(program.texts, form:format(key), function(mention)
      if not text.is_stock(mention.file) then found = found or mention end
    end)
  end
  return found
end

---@param program prelude.Program
---@param message string what a save would have failed with
return function(program, message)
  local refusal = message:match "cannot save .*"
  local what = refusal and refusal:gsub("#%d+", ""):gsub("%[%d+%]", "")
  if not refusal or program.reviewed[what] then return end
  program.reviewed[what] = true
  local mob, goal = refusal:match " on (.-) #%d+", program.goals[refusal:match 'of goal "(.-)"']
  local file, line = refusal:match "%(from (.-):(%d+)%)"
  if not file then
    file, line = refusal:match " in the task at (.-):(%d+)"
  end
  -- What a spec, a spy or the console has made is no part of the game.
  if (file or ""):find "_spec%.lua$" or refusal:find "no module defines;" then return end
  local mention = not file and find_assignment(program, refusal:match "^cannot save (%S*)")
  local owner = not file and (goal or program.kinds[mob])
  if mention then
    file, line = mention.file, text.line_of(mention)
  elseif owner then
    file, line = owner.location.file, owner.location.line
  end
  text.warn(program, file or program.source, math.tointeger(line) or 1, refusal, mob)
end
