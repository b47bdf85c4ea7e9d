-- A site is a call in which a frame of a task waits. Its text says all that is needed to find it
-- under other code: the name of the function's code, that function's statements, which of them it
-- is, whether it takes varargs, and a key for each register.
local Codes = require "prelude.code.codes"
local align = require "prelude.code.align"
local native = require "prelude.native"

---How to rebuild a frame that waited at a site.
---@class prelude.Plan
---@field problem string? why it cannot be done. Then there is nothing more.
---@field code prelude.Code
---@field site integer
---@field is_vararg boolean
---@field registers prelude.Register[]
---@field sources table<integer, integer> by register, the old one whose value it takes
---@field dropped integer[] the old registers that none takes
---@field old_count integer of registers

---@class prelude.Sites
---@field codes prelude.Codes
---@field statements table<prelude.Code, prelude.Statement[]>
---@field described table<prelude.Code, table<integer, [string, string]>> by site
---@field plans table<string, prelude.Plan> by text
local Sites = {}
Sites.__index = Sites

---@param codes prelude.Codes
---@return prelude.Sites
function Sites.new(codes)
  return setmetatable({ codes = codes, statements = {}, described = {}, plans = {} }, Sites)
end

---@param code prelude.Code
---@return prelude.Statement[]
function Sites:statements_of(code)
  if not self.statements[code] then
    local statements = native.statements(code.sample)
    for _, statement in ipairs(statements) do
      statement.name = Codes.clean(statement.name)
    end
    self.statements[code] = statements
  end
  return self.statements[code]
end

---Registers that share a name are told apart by their order, but only while there are as many.
---@param registers prelude.Register[]
---@return string[]
local function keys_of(registers)
  local keys, totals = {}, {}
  for i, register in ipairs(registers) do
    totals[register.name] = (totals[register.name] or 0) + 1
    keys[i] = ("%s %d"):format(Codes.clean(register.name), totals[register.name])
  end
  for i, register in ipairs(registers) do
    keys[i] = ("%s/%d"):format(keys[i], totals[register.name])
  end
  return keys
end

---@param code prelude.Code
---@param site integer
---@return [string, string]
function Sites:write(code, site)
  local words, counts, position, label = {}, {}, nil, nil
  for i, statement in ipairs(self:statements_of(code)) do
    local name = statement.name
    words[i], counts[name] = ("%s %d"):format(name, statement.digest), (counts[name] or 0) + 1
    if statement.site == site then
      position, label = i, ("%s %d"):format(name, counts[name])
    end
  end
  local registers, is_vararg = native.registers(code.sample, site)
  local keys = table.concat(keys_of(registers), "\t")
  position = position .. (is_vararg and "..." or "")
  return {
    table.concat({ Codes.name(code), position, table.concat(words, "\t"), keys }, "\n"),
    label,
  }
end

---@param fn function
---@param site integer
---@return string? text nil unless the function comes from the program's files
---@return string? label what the hash takes in its place
function Sites:describe(fn, site)
  local code = self.codes:of(fn)
  if not code then return nil end
  local known = self.described[code] or {}
  self.described[code], known[site] = known, known[site] or self:write(code, site)
  return known[site][1], known[site][2]
end

---@param register prelude.Register
---@return string
local function lack_of(register)
  if register.name:find "^%(for " then return "a loop around its wait has changed" end
  if register.name:find "^%(" then return "the expression that holds its wait has changed" end
  return ("it has no value for the local '%s'"):format(register.name)
end

---Gives each register the old one with its key. A new local may do with the constant that it is
---declared with, unless it could be an old one renamed, or shadowed.
---@param plan prelude.Plan
---@param old_keys string
---@return string? problem
local function match_registers(plan, old_keys)
  local old, old_names, keys, has_dropped = {}, {}, keys_of(plan.registers), false
  for key in old_keys:gmatch "[^\t]+" do
    plan.old_count = plan.old_count + 1
    old[key], old_names[key:match "^(.*) " or key] = plan.old_count, true
  end
  for i, key in ipairs(keys) do
    plan.sources[i], old[key] = old[key], nil
  end
  for key, number in pairs(old) do
    plan.dropped[#plan.dropped + 1] = number
    has_dropped = has_dropped or not key:find "^%("
  end
  for i, register in ipairs(plan.registers) do
    local is_fresh = register.has_literal and not has_dropped and not old_names[register.name]
    if register.is_live and not (plan.sources[i] or register.is_constant or is_fresh) then
      return lack_of(register)
    end
  end
end

---@param text string
---@return prelude.Plan
function Sites:read(text)
  local name, position, dots, words, keys = text:match "^([^\n]*)\n(%d+)(%.*)\n([^\n]*)\n([^\n]*)$"
  local code = name and self.codes:find(name)
  if not code then return { problem = "a function that it waits in is gone" } end
  local old, new = {}, self:statements_of(code)
  for word in words:gmatch "[^\t]+" do
    local callee, digest = word:match "^(.*) (%d+)$"
    old[#old + 1] = { name = callee, digest = tonumber(digest) }
  end
  local statement = new[align(old, math.tointeger(position) or 0, new)]
  if not statement or not statement.site then
    return { problem = "the call that it waits in is gone, or cannot be told from another" }
  end
  local plan = { code = code, site = statement.site, sources = {}, dropped = {}, old_count = 0 }
  plan.registers, plan.is_vararg = native.registers(code.sample, statement.site)
  plan.problem = plan.is_vararg and dots == "" and "it has no values for '...'"
    or match_registers(plan, keys)
  return plan
end

---@param text string from `describe`, under any code
---@return prelude.Plan
function Sites:plan(text)
  self.plans[text] = self.plans[text] or self:read(text)
  return self.plans[text]
end

return Sites
