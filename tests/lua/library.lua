-- Prints what the standard library makes of many calls. Stock Lua must print the same.
-- Patch releases of Lua word a few errors differently, and those are not here.
-- luacheck: ignore 122 142 143

local function show(value)
  if type(value) ~= "table" then
    return type(value) == "string" and ("%q"):format(value) or tostring(value)
  end
  local items = {}
  for i = 1, rawlen(value) do
    items[i] = show(rawget(value, i))
  end
  return "{" .. table.concat(items, ",") .. "}"
end

local function report(...)
  local results = table.pack(...)
  for i = 1, results.n do
    results[i] = show(results[i]):gsub("0x%x+", "ADDRESS"):gsub("[%w./]*library.lua", "FILE")
  end
  print("> " .. table.concat(results, " "):gsub("[%c\128-\255]", string.byte))
end

local function try(fn, ...)
  report(pcall(fn, ...))
end

local function with(meta, fields)
  return setmetatable(fields or {}, meta)
end

-- A list that keeps its items elsewhere.
local function proxy(items)
  local function length()
    return #items
  end
  return with { __index = items, __newindex = items, __len = length }, items
end

local function constant(value)
  return function()
    return value
  end
end

-- Every function that takes plain values, with every pair of these and a few triples.
local VALUES = table.pack(nil, false, 0, 1, -2, 3.0, 2.5, "", "2", "a%d", "abc", type)
local function sweep(library, names)
  for name in names:gmatch "%S+" do
    print("> " .. name)
    try(library[name])
    for i = 1, VALUES.n do
      try(library[name], VALUES[i])
      for j = 1, VALUES.n do
        try(library[name], VALUES[i], VALUES[j])
        try(library[name], VALUES[i], VALUES[j], VALUES[(i + j) % VALUES.n + 1])
      end
    end
  end
end
sweep(_G, "assert rawequal rawlen select tonumber tostring type")
sweep(string, "byte char find format gsub len lower match rep reverse sub upper")
sweep(math, "abs ceil floor max min modf tointeger type ult")
sweep(utf8, "char codepoint len offset")

-- Text.
for _, value in ipairs {
  {},
  print,
  with { __name = "Vector" },
  with { __name = 7 },
  with { __tostring = constant "own", __name = "Vector" },
  with { __tostring = constant {} },
  with { __tostring = constant "own", __metatable = false },
  1e15,
  1e100,
  -0.0,
  math.huge,
  math.mininteger,
} do
  try(tostring, value)
  try(string.format, "%s|%.5s|%%|%d", value, value, 1)
  try(string.format, "%p", value)
  try(string.format, "%q", value)
  try(string.rep, value, 1)
end
local first, second = {}, {}
report(("%p"):format(first) == ("%p"):format(first), ("%p"):format(first) == ("%p"):format(second))
report(tostring(first) == ("table: %p"):format(first), #("%-30p"):format(first))
try(string.format, "%5.2f %x %5s %-5s| %a %g %c %i", 1.005, 255, "a", "b", 0.5, 1e20, 65, 3)
try(string.format, "a\0%s", {})
try(string.rep, "", 1000000)
try(string.rep, "ab", 3, ", ")
try(string.pack, "<i4z", 7, "a")
try(string.unpack, "<i2", "\1\2")

-- The methods of strings.
function string.trim(text)
  return text:match "^%s*(.-)%s*$"
end
local strings, upper = getmetatable "", string.upper
report((" a "):trim(), strings.__index == string, "10" + 1, ("x").absent)
string.upper = constant "replaced"
report(("a"):upper())
string.upper = upper
strings.__mod = string.format
report("%d items" % 3)
function strings.__index(text, key)
  return math.type(key) and string.sub(text, key, key) or string[key]
end
report(("abc")[2], ("abc"):len())
strings.__index = string

-- Metatables.
try(setmetatable)
try(setmetatable, {})
try(setmetatable, 1, {})
try(setmetatable, {}, 1)
try(setmetatable, with { __metatable = 1 }, {})
report(getmetatable(1), getmetatable {}, getmetatable(with { __metatable = false }))
report(getmetatable(setmetatable(with {}, nil)), select("#", setmetatable({}, {}, 3)))
report(with { __lt = constant(false) } <= with { __lt = constant(false) })
for i, item in ipairs((proxy { "a", "b" })) do
  report(i, item)
end
local names = {}
for name in pairs(_G) do
  names[name] = true
end
report(names.print, names.string, names._G)

-- Lists, both plain and behind metamethods.
for _, call in ipairs {
  { "insert", "x" },
  { "insert", 1, "x" },
  { "insert", 4, "x" },
  { "insert", 5, "x" },
  { "insert", 1.5, "x" },
  { "insert", 1, 2, 3 },
  { "insert" },
  { "remove" },
  { "remove", 1 },
  { "remove", 4 },
  { "move", 1, 3, 2 },
  { "move", 2, 3, 1 },
  { "move", 3, 1, 1 },
  { "move", 1, 2, math.maxinteger },
  { "move", -1, math.maxinteger, 1 },
  { "concat", "-" },
  { "concat", "-", 2, 3 },
  { "unpack" },
  { "unpack", 0, 2 },
  { "unpack", 1, 1e8 },
  { "sort" },
  { "sort", 1 },
  { "sort", error },
} do
  local fn, plain, stand_in, items = table[call[1]], { "c", "a", "b" }, proxy { "c", "a", "b" }
  report(call[1], (pcall(fn, { "c", "a", "b" }, table.unpack(call, 2))))
  if call[2] ~= error then
    try(fn, plain, table.unpack(call, 2))
    try(fn, stand_in, table.unpack(call, 2))
    report(plain, items, rawlen(stand_in))
  end
  try(fn, nil, table.unpack(call, 2))
end
try(table.insert, with { __len = constant "x" }, 1)
try(table.remove, {})
try(table.sort)
try(table.sort, {}, 1)
try(table.sort, { {}, {} })
try(table.sort, { with { __name = "Vector" }, with { __name = "Vector" } })
local Boxed = {
  __lt = function(a, b)
    return a[1] < b[1]
  end,
}
for _, count in ipairs { 2, 7, 8, 9, 17, 256, 257, 1000 } do
  local numbers, boxes = {}, {}
  for i = 1, count do
    numbers[i] = i * 7919 % 1009 + (i % 2 == 0 and 0.5 or 0)
    boxes[i] = with(Boxed, { numbers[i] })
  end
  table.sort(numbers, function(a, b)
    return a > b and "yes" or nil
  end)
  table.sort(boxes)
  print("> " .. #show(numbers), show(numbers):sub(-200), show(boxes):sub(-200))
end

-- The engine's own mathematics, to 12 digits.
local NUMBERS = { 0, 1, -1, 0.5, -0.3, 2, 10, 1000, 1e-9, "3", 700, -800, math.huge, -math.huge }
local function rounded(number)
  return number ~= number and "nan" or ("%s %.12g"):format(math.type(number), number)
end
for name in ("sin cos tan asin acos atan exp log"):gmatch "%S+" do
  try(function()
    return (math[name] "x")
  end)
  for _, x in ipairs(NUMBERS) do
    report(name, x, rounded(math[name](x)), rounded(math[name](x, nil)))
    for _, y in ipairs((name == "atan" or name == "log") and NUMBERS or {}) do
      report(name, x, y, rounded(math[name](x, y) + 0.0))
    end
  end
end
for power = -20, 22 do
  report(math.log(tonumber("1e" .. power), 10) == power, math.log(2 ^ power, 2))
end

-- Random numbers: their types, ends and spread.
try(math.random, 1, 2, 3)
try(math.random, 1.5)
try(math.random, nil)
try(math.random, 1, nil)
try(math.random, 3.0, "3")
report((pcall(math.random, -1)), (pcall(math.random, 2, 1)))
local function share(test, ...)
  local count = 0
  for _ = 1, 20000 do
    count = count + (test(math.random(...)) and 1 or 0)
  end
  return ("%.1f"):format(count / 20000)
end
local function below(limit)
  return function(number)
    return number < limit
  end
end
report(math.type(math.random()), math.type(math.random(0)), math.type(math.random(2.0)))
report(share(below(0)), share(below(0.3)), share(below(1)))
report(share(below(1), 5), share(below(2), 5), share(below(6), 5), share(below(0), -2, 2))
report(share(below(0), 0), share(below(0), math.mininteger, math.maxinteger))
local third = 0x5555555555555555
report(share(below(0), -third, third))

for power = -300, 300 do
  assert(math.log(tonumber("1e" .. power), 10) == power and math.log(2.0 ^ power, 2) == power)
end
for _, angle in ipairs { 1e7, -1e12, 1e15, 1e16 } do
  report(("%.12f %.12f"):format(math.sin(angle), math.cos(angle)))
end

return true
