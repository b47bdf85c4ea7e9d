-- Finds what has become of one item of a list, such as a function's statements, after an edit.

---Parts with one name may be the same part, and very likely are if their digests agree too.
---@class prelude.Part
---@field name string
---@field digest integer

local SAME_NAME, SAME_DIGEST = 1, 3

-- The most pairs of parts that are compared.
local MOST_PAIRS = 1024 * 1024

---@param a prelude.Part
---@param b prelude.Part
---@return integer?
local function worth(a, b)
  if a.name == b.name then return a.digest == b.digest and SAME_DIGEST or SAME_NAME end
end

---The best that pairing in order can score, between some old parts and each number of new ones.
---@param old prelude.Part[]
---@param count integer of the old parts
---@param new prelude.Part[]
---@param from_end boolean whether both are counted backwards
---@return table<integer, integer> scores from 0 new parts up
local function best_scores(old, count, new, from_end)
  local scores = {}
  for j = 0, #new do
    scores[j] = 0
  end
  for i = 1, count do
    local part, without_both = old[from_end and #old + 1 - i or i], 0
    for j = 1, #new do
      local gain = worth(part, new[from_end and #new + 1 - j or j])
      local best = math.max(scores[j], scores[j - 1], without_both + (gain or 0))
      without_both, scores[j] = scores[j], best
    end
  end
  return scores
end

---@param old prelude.Part[]
---@param new prelude.Part[]
---@return boolean
local function is_unchanged(old, new)
  for i = 1, math.max(#old, #new) do
    if not old[i] or not new[i] or worth(old[i], new[i]) ~= SAME_DIGEST then return false end
  end
  return true
end

---@param parts prelude.Part[]
---@param part prelude.Part
---@return integer
local function count_copies(parts, part)
  local count = 0
  for _, other in ipairs(parts) do
    if worth(other, part) == SAME_DIGEST then count = count + 1 end
  end
  return count
end

---Whether one part could have been edited into another. It was not if it still stands elsewhere.
---@param old prelude.Part[]
---@param part prelude.Part
---@param new prelude.Part[]
---@param successor prelude.Part
---@return boolean
local function may_become(old, part, new, successor)
  return part.digest == successor.digest or count_copies(new, part) < count_copies(old, part)
end

---Pairs the parts of two lists in order, as a diff does. It answers only if every best pairing
---gives the same answer, so it does not guess between twins.
---@param old prelude.Part[]
---@param position integer of one of those
---@param new prelude.Part[]
---@return integer? position among the new
return function(old, position, new)
  if not old[position] then return nil end
  if is_unchanged(old, new) then return position end
  if #old * #new > MOST_PAIRS then return nil end
  local before = best_scores(old, position - 1, new, false)
  local after = best_scores(old, #old - position, new, true)
  local best, found = 0, nil
  for j = 0, #new do
    best = math.max(best, before[j] + after[#new - j]) -- With the part left out.
  end
  for j, part in ipairs(new) do
    local gain = worth(old[position], part)
    local score = gain and before[j - 1] + gain + after[#new - j] or 0
    if score >= best then found = score > best and j or nil end
    best = math.max(best, score)
  end
  return found and may_become(old, old[position], new, new[found]) and found or nil
end
