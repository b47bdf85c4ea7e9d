-- Which tests the host has asked for, by their full names.

---Each list may be empty.
---@class testing.Selection
---@field filters string[] a name must hold one of these, if there are any
---@field excluded_filters string[]
---@field tags string[] a name must have one of these, if there are any
---@field excluded_tags string[]

local selection = {}

---A filter counts both as plain text and as a Lua pattern, so a name always selects its test.
---@param name string
---@param filter string
---@return any
local function holds(name, filter)
  if name:find(filter, 1, true) then return true end
  local is_pattern, found = pcall(string.find, name, filter)
  return is_pattern and found
end

---@param name string
---@param tag string with or without its #
---@return any
local function has_tag(name, tag)
  local escaped = tag:gsub("^#", ""):gsub("%p", "%%%0")
  return (name .. " "):find("#" .. escaped .. "[^%w_\128-\255]")
end

---@param name string
---@param list string[]
---@param fits fun(name: string, item: string): any
---@return boolean
local function fits_any(name, list, fits)
  for _, item in ipairs(list) do
    if fits(name, item) then return true end
  end
  return false
end

---Whether a test is left out, or a group with all that is in it.
---@param chosen testing.Selection
---@param name string
---@return boolean
function selection.excludes(chosen, name)
  return fits_any(name, chosen.excluded_filters, holds)
    or fits_any(name, chosen.excluded_tags, has_tag)
end

---Whether a test is to run.
---@param chosen testing.Selection
---@param name string
---@return boolean
function selection.includes(chosen, name)
  return not selection.excludes(chosen, name)
    and (#chosen.filters == 0 or fits_any(name, chosen.filters, holds))
    and (#chosen.tags == 0 or fits_any(name, chosen.tags, has_tag))
end

return selection
