-- What the letters of a task's frames say (see lua/frames.h). Many tasks have the same letters, so
-- each text is read once.

---@class prelude.Frame
---@field at integer the position of its function, or of its handler
---@field site integer? nil for a `pcall` or an `xpcall`
---@field registers integer how many follow its site

---@class prelude.Layout
---@field roles string[] by position
---@field frames prelude.Frame[] outermost first
---@field closing integer[] the positions of the variables to be closed
---@field is_captured table<integer, true> by position
---@field is_whole boolean whether the letters make sense

---@param letters string
---@return prelude.Layout
local function read(letters)
  local layout = { roles = {}, frames = {}, closing = {}, is_captured = {} }
  for at, role in letters:gmatch "()(.)" do
    layout.roles[at], layout.is_captured[at] = role, role == "r" or role == "t" or nil
    if role == "T" or role == "t" then table.insert(layout.closing, at) end
  end
  local at = 2
  while true do
    local site, next_frame = letters:match("^[FG]V*()S[RTrt]*()", at)
    if not site and not letters:find("^[PX]", at) then break end
    table.insert(
      layout.frames,
      { at = at, site = site, registers = site and next_frame - site - 1 or 0 }
    )
    at = next_frame or at + 1
  end
  layout.is_whole = at > #letters and letters:find "^E[FG]" ~= nil
  return layout
end

---By their letters.
---@type table<string, prelude.Layout>
return setmetatable({}, {
  __mode = "v",
  __index = function(known, letters)
    local layout = read(letters)
    known[letters] = layout
    return layout
  end,
})
