-- A module with state of its own, for sim_spec.lua to see put back.
local count = 0

return function()
  count = count + 1
  return count
end
