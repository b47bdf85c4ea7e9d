-- Whether one name is a slip for another. This is far stricter than the suggestions in errors,
-- since both names may well be meant.
local spelling = {}

local A, Z = ("az"):byte(1, 2)

---@param word string
---@return string
local function fold(word)
  return (word:lower():gsub("[-_ ]", ""))
end

---Whether it ends in a letter of its own, as "squad_a" and "squadB" do.
---@param word string
---@return boolean
local function is_lettered(word)
  return (word:find "[-_ ]%a$" or word:find "%l%u$") ~= nil
end

---@param word string
---@param other string
---@param shortest integer the fewest letters in which a changed one counts
---@return boolean
local function is_slip(word, other, shortest)
  local a, b = fold(word), fold(other)
  if a == b then return true end
  if math.abs(#a - #b) > 1 or is_lettered(word) or is_lettered(other) then return false end
  local first, last_a, last_b = 1, #a, #b
  while a:byte(first) == b:byte(first) do
    first = first + 1
  end
  while last_a >= first and last_b >= first and a:byte(last_a) == b:byte(last_b) do
    last_a, last_b = last_a - 1, last_b - 1
  end
  local gone, come, length = a:sub(first, last_a), b:sub(first, last_b), math.max(#a, #b)
  if (gone .. come):find "%A" then return false end
  if #gone == 2 and gone == come:reverse() then return length >= 4 end
  -- A different first letter makes another word far more often than a slip.
  if first == 1 or #gone > 1 or #come > 1 then return false end
  return length >= (#gone == #come and shortest or shortest - 1)
end

---The known name that a word is a slip for: by its case or separators, by two letters swapped, or
---by one letter added, dropped or changed. Names that differ in a digit are never slips.
---@param word string
---@param known table<string, any> by name
---@param shortest integer? the fewest letters in which a changed one counts; the default is 5
---@return string?
function spelling.meant(word, known, shortest)
  local first, second = fold(word):byte(1, 2)
  for other in pairs(known) do
    local initial = other:byte() or 0
    local may_be = initial == first or initial == second or initial < A or initial > Z
    if may_be and other ~= word and is_slip(word, other, shortest or 5) then return other end
  end
  return nil
end

return spelling
