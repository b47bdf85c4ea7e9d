-- The chains of words that name assertions and matchers, such as `is_not.equal`, and the checks of
-- arguments that both make.
local Location = require "prelude.location"
local schema = require "prelude.schema"
local values = require "prelude.testing.values"

local words = {}

---The words that may come before a name, and whether each negates it.
local MODIFIERS = { no = true, ["not"] = true }
for word in ("a an the is are was has does"):gmatch "%a+" do
  MODIFIERS[word] = false
end

---Raises an error at the spec's line.
---@param text string
---@return any never
function words.fail(text)
  local location = Location.of_caller({}, "assert")
  error(("%s:%d: %s"):format(location.file, location.line, text), 0)
end

---Checks an argument. A wrong call fails even when it is negated, so it cannot pass by accident.
---@param value any
---@param wanted type
---@param role string
function words.need(value, wanted, role)
  if type(value) == wanted or wanted == "function" and values.is_callable(value) then return end
  words.fail(("expected %s to be a %s, got %s"):format(role, wanted, values.show(value)))
end

---@param name string
---@param least integer
---@param given integer
function words.need_count(name, least, given)
  if given >= least then return end
  words.fail(
    ("'%s' needs %d argument%s, got %d"):format(name, least, least > 1 and "s" or "", given)
  )
end

---A chain with one more link. A dot joins words as an underscore does.
---@param chain string
---@param key any
---@return string
function words.join(chain, key)
  return (chain == "" and "" or chain .. "_") .. tostring(key):lower()
end

---Reads a chain: some modifiers, and perhaps a name after them.
---@param chain string such as "is_not_nil"
---@param known table<string, any> by name
---@param noun string what they are
---@return boolean negated
---@return string? name nil if the chain has only modifiers
function words.read(chain, known, noun)
  local rest, negated = chain, false
  while rest ~= "" and not known[rest] do
    local word, tail = rest:match "^([^_]*)_?(.*)$"
    if MODIFIERS[word] == nil then
      words.fail(
        ("there is no %s '%s'%s"):format(noun, rest, Location.advice(rest, schema.names(known)))
      )
    end
    rest, negated = tail, negated ~= MODIFIERS[word]
  end
  return negated, known[rest] and rest
end

return words
