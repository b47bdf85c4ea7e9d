-- Usage, from the root: lua5.4 tests/docs/lengths.lua
-- Checks that the scripts which the docs call short are so. Comments and blank lines count.
local UNDER = {
  ["scripts/scenes/heist/guard.lua"] = 150,
}

for path, limit in pairs(UNDER) do
  local count = 0
  for _ in io.lines(path) do
    count = count + 1
  end
  assert(count < limit, ("%s has %d lines, and should have under %d"):format(path, count, limit))
end
