-- A threat table: how much a mob minds each of its foes. It lives in `mob:memory().threat`.
local threat = {}

local NEGLIGIBLE = 0.1

---Adds to a foe's threat, or with a negative amount takes from it. Allies never count.
---@param mob mw.Entity
---@param foe mw.Entity? With nil, as the `source` of a fall is, nothing happens.
---@param amount number
function threat.add(mob, foe, amount)
  if not foe or foe == mob or not foe:alive() or mob:relation(foe) == "ally" then return end
  local memory = mob:memory()
  memory.threat = memory.threat or {}
  local total = (memory.threat[foe] or 0) + amount
  memory.threat[foe] = total > 0 and total or nil
end

---@param mob mw.Entity
---@param foe mw.Entity?
---@return number
function threat.of(mob, foe)
  local foes = mob:memory().threat
  return foes and foes[foe] or 0
end

---The living foe with the most threat, and how much. A tie goes to the lower id.
---@param mob mw.Entity
---@param accept (fun(mob: mw.Entity, foe: mw.Entity): any)? Passes over those that it refuses.
---@return mw.Entity?
---@return number
function threat.top(mob, accept)
  local foes, top, most = mob:memory().threat, nil, 0
  if not foes then return nil, 0 end
  for foe, amount in pairs(foes) do
    if amount > most and foe:alive() and (not accept or accept(mob, foe)) then
      top, most = foe, amount
    end
  end
  return top, most
end

---Scales every threat, and forgets the foes that are dead, out of range or of no more account.
---@param mob mw.Entity
---@param share number The share to keep.
---@param range number
function threat.fade(mob, share, range)
  local foes = mob:memory().threat
  if not foes then return end
  for foe, amount in pairs(foes) do
    local counts = amount * share >= NEGLIGIBLE and foe:alive() and mob:distance_to(foe) <= range
    foes[foe] = counts and amount * share or nil
  end
end

return threat
