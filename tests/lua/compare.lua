-- lua5.4 tests/lua/compare.lua MOBWRIGHT: library.lua must print the same in a scene as it does
-- here.
local command = ("%q run tests/lua/scene.lua --ticks 1 2>&1"):format(arg[1])
local ours, stock = io.popen(command), io.popen(("%q tests/lua/library.lua"):format(arg[-1]))

local count, differences = 0, 0
for wanted in stock:lines() do
  local got = ours:read() or "nothing"
  count = count + 1
  if got:match "> .*" ~= wanted then
    differences = differences + 1
    print(("line %d\n  stock: %s\n  ours:  %s"):format(count, wanted, got))
  end
end
local rest = ours:read "a"
assert(stock:close(), "stock Lua failed")
assert(ours:close(), rest)
print(("%d lines, %d differences"):format(count, differences))
os.exit(count > 0 and differences == 0)
