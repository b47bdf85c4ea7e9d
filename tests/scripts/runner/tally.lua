-- A module that keeps state, for tests of what the runner puts back.
local count = 0

return {
  ---@return integer
  bump = function()
    count = count + 1
    return count
  end,
}
