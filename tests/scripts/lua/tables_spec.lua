-- What a table remembers for `next` and `#`, against plain searches that remember nothing.
local RANKS = { boolean = 1, number = 2, string = 3, table = 4 }

local function precedes(a, b)
  if type(a) ~= type(b) then return RANKS[type(a)] < RANKS[type(b)] end
  if type(a) == "boolean" then return b and not a end
  if type(a) == "table" then return a.age < b.age end
  return a < b
end

-- Keys of every type in order, with so many integers in a row that some tables get an array part.
local function sorted_keys(size)
  local keys = { false, true, -1 / 0, 2.0 ^ 63, math.maxinteger, math.maxinteger - 1, "", "\0" }
  for i = 1, size do
    keys[#keys + 1] = i
    local others = { 4 - i - size, i + 0.5, "k" .. i, ("long"):rep(12) .. i, { age = i } }
    keys[#keys + 1] = others[i % #others + 1]
  end
  table.sort(keys, precedes)
  return keys
end

local function plain_next(t, keys, place)
  for i = place + 1, #keys do
    if t[keys[i]] ~= nil then return keys[i], i end
  end
end

local function plain_length(t)
  local length = 0
  while t[length + 1] ~= nil do
    length = length + 1
  end
  return length
end

local function check_walk(t, keys, clears)
  local place = 0
  for key, value in pairs(t) do
    local wanted
    wanted, place = plain_next(t, keys, place or 0)
    assert(key == wanted and value == t[key])
    if math.random() < clears then t[key] = nil end
  end
  assert(plain_next(t, keys, place or 0) == nil)
end

local function change(t, keys, size, fills)
  local key, way = keys[math.random(#keys)], math.random(12)
  if math.random() > fills then
    local first = next(t)
    t[way < 6 and first or key] = nil
  elseif way == 1 then
    rawset(t, key, false)
  elseif way == 2 then
    table.move({ 1, 2, 3 }, 1, 3, math.random(size - 2), t)
  elseif way == 3 then
    t[math.random(size) + 0.0] = way
  else
    t[key] = way
  end
end

describe("a table that keeps changing", function()
  for _, size in ipairs { 4, 20, 150 } do
    it(("has the right `next` and `#` with %d integer keys"):format(size), function()
      local keys, t = sorted_keys(size), {}
      for round = 1, 6000 do
        change(t, keys, size, round % 1500 < 700 and 0.8 or 0.15)
        local place = math.random(0, #keys)
        if round % 3 == 0 then assert(next(t, keys[place]) == plain_next(t, keys, place)) end
        if round % 5 == 0 then assert(#t == plain_length(t)) end
        if round % 97 == 0 then check_walk(t, keys, round % 4 == 0 and 0.5 or 0) end
      end
    end)
  end

  it("can be cleared in a walk while the collector frees its keys", function()
    local t, last, seen = {}, "", 0
    for i = 1, 300 do
      t["key" .. i] = i
    end
    for key in pairs(t) do
      assert(key > last)
      last, seen, t[key], t["key" .. math.random(250, 300)] = key, seen + 1, nil, nil
      local _ = ("garbage"):rep(1e5)
    end
    assert.is_true(seen >= 249)
    assert.is_nil(next(t))
  end)
end)

describe("pairs", function()
  it("gives next, the table and nil", function()
    local t = {}
    assert.same({ n = 3, next, t }, table.pack(pairs(t)))
  end)

  it("may be nested on one table, and leaves further variables nil", function()
    local t, seen = { 1, a = 1, b = 1 }, {}
    for outer, _, extra in pairs(t) do
      for inner in pairs(t) do
        seen[#seen + 1] = outer .. inner .. (extra or "")
      end
    end
    assert.equal("11 1a 1b a1 aa ab b1 ba bb", table.concat(seen, " "))
  end)
end)

describe("ipairs", function()
  it("asks __index at a hole, and stops at nil", function()
    local t, seen = setmetatable({ 1, nil, 3, nil, 5 }, { __index = { nil, 2 } }), {}
    for i, value in ipairs(t) do
      seen[i] = value
    end
    assert.same({ 1, 2, 3 }, seen)
  end)
end)

describe("#", function()
  it("stops at the first hole", function()
    assert.same(
      { 2, 0, 1, 0 },
      { #{ 1, 2, [100] = 3 }, #{ [2 ^ 40] = 1 }, #{ 1, nil, 3 }, #{ [2] = 1 } }
    )
    local t = { 3, 1, 2, [10] = 5 }
    table.sort(t)
    assert.same({ 1, 2, 3, [10] = 5 }, t)
  end)

  it("hears of every way to clear an item", function()
    local ways = {
      function(t, i)
        t[i] = nil
      end,
      function(t)
        t[2] = nil
      end,
      function(t, i)
        t[i + 0.0] = nil
      end,
      function(t, i)
        rawset(t, i, nil)
      end,
      function(t, i)
        setmetatable({}, { __newindex = t })[i] = nil
      end,
      function(t, i)
        table.move({}, 1, 1, i, t)
      end,
      function(t)
        table.remove(t)
      end,
    }
    for _, t in ipairs { {}, { a = 1, b = 2, c = 3, d = 4, e = 5, f = 6, g = 7, h = 8, i = 9 } } do
      for _ = 1, 5000 do
        local i = math.random(7)
        if math.random(4) == 1 then
          ways[math.random(#ways)](t, i)
        else
          t[i] = i
        end
        if math.random(3) == 1 then assert(#t == plain_length(t)) end
      end
    end
  end)
end)

describe("table.unpack", function()
  it("keeps the nils among a list of values, but leaves out a far key", function()
    assert.same({ n = 3, 1, nil, 3 }, table.pack(table.unpack { 1, nil, 3 }))
    assert.same({ n = 5, [5] = 1 }, table.pack(table.unpack { nil, nil, nil, nil, 1 }))
    assert.same({ n = 1, 1 }, table.pack(table.unpack { 1, [7] = 2 }))
  end)
end)

describe("next", function()
  it("finds the least key of a fresh table, and walks keys on both sides of zero", function()
    local t, wanted = {}, -500
    for i = 500, -500, -1 do
      t[i] = i
    end
    assert.equal(-500, (next(t)))
    for key in pairs(t) do
      assert(key == wanted)
      wanted = wanted + 1
    end
    assert.equal(501, wanted)
    t[7.5] = true
    assert.equal(7.5, (next(t, 7)))
  end)
end)
