-- Checks that each struct with a table in the style of engine/world/members.h has a row for every
-- member, and that the structs inside a stored member have tables too. Takes the engine's C files.

-- These have codecs of their own, and no reason to change.
local VALUES = { mw_vec2 = true, mw_vec3 = true, mw_box = true, mw_cell_box = true }
local UNSTORED = {
  mw_as_cache = true,
  mw_as_scratch = true,
  mw_as_given = true,
  mw_as_stored_elsewhere = true,
}

-- The members in a struct's body, each with its type unless it is a pointer.
local function members_in(body)
  local members = {}
  body = body
    :gsub("_Alignas%b()", "")
    :gsub("MW_ARRAY%((.-)%)", function(item)
      return item:find "%*" and "pointers" or item
    end)
    :gsub("%b[]", "")
    :gsub(":%s*[%w_]+", "")
    :gsub("%b{}%s*([%a_])", "unnamed %1")
    :gsub("%f[%w_]union%s*{", "")
    :gsub("%f[%w_]struct%s*{", "")
    :gsub("}", "")
    :gsub("%f[%w_]const%f[^%w_]", "")
    :gsub("%f[%w_]struct%f[^%w_]", "")
  for declaration in body:gmatch "[^;]+" do
    local type, names = declaration:match "^%s*([%w_]+)(.*)"
    for stars, name in (names or ""):gmatch "(%**)%s*([%a_][%w_]*)" do
      members[#members + 1] = { name = name, type = stars == "" and type }
    end
  end
  return members
end

local function find_faults(sources)
  local structs, rows, faults = {}, {}, {}
  for _, source in ipairs(sources) do
    source = source:gsub("//[^\n]*", ""):gsub("/%*.-%*/", "")
    for name, body in source:gmatch "struct%s+(mw_[%w_]+)%s*(%b{})" do
      structs[name] = members_in(body:sub(2, -2))
    end
    for type, member, codec in source:gmatch "_MEMBER%((mw_[%w_]+),%s*([%w_]+)%),%s*([%w_]+)" do
      rows[type] = rows[type] or {}
      rows[type][member] = codec
    end
  end
  local described = 0
  for name, codecs in pairs(rows) do
    described = described + 1
    for _, member in ipairs(assert(structs[name], name .. " is no struct")) do
      local codec, type = codecs[member.name], member.type
      if not codec then
        faults[#faults + 1] = ("%s.%s has no row"):format(name, member.name)
      elseif structs[type] and not (UNSTORED[codec] or VALUES[type] or rows[type]) then
        faults[#faults + 1] = ("%s.%s is stored, but %s has no table"):format(
          name,
          member.name,
          type
        )
      end
    end
  end
  table.sort(faults)
  return table.concat(faults, "\n"), described
end

local sample = [[
  struct mw_inner { int n; };
  struct mw_outer { const char *a, *b; union { bool c : 1; }; MW_ARRAY(mw_inner) d; int e[2]; };
  {MW_MEMBER(mw_outer, a), mw_as_name}, {MW_MEMBER(mw_outer, d), as_list},
  // {MW_MEMBER(mw_outer, b), mw_as_name},
  {MW_MEMBER(mw_outer, e), mw_as_cache},
]]
assert(find_faults { sample } == [[
mw_outer.b has no row
mw_outer.c has no row
mw_outer.d is stored, but mw_inner has no table]])

local sources = {}
for i, path in ipairs(arg) do
  local file = assert(io.open(path))
  sources[i] = file:read "a"
  file:close()
end
local faults, described = find_faults(sources)
assert(described > 30, "the tables were not found")
if faults ~= "" then
  print(faults .. "\nSave each member or declare it a cache: see engine/world/members.h.")
  os.exit(1)
end
