-- A pack is the mobs of one kind and one team that are near each other. Nothing keeps a list of
-- it, so it mends itself when a member dies or is tamed.
local targeting = require "lib.targeting"

local pack = {}

---@param mob mw.Entity
---@return number
local function earshot(mob)
  return 24 * mob:world():cell_size()
end

---@param mob mw.Entity
---@return mw.Entity[]
local function mates(mob)
  return mob:nearby(earshot(mob), { name = mob:name(), team = mob:team() })
end

---The eldest, which may be the mob itself.
---@param mob mw.Entity
---@return mw.Entity
function pack.leader(mob)
  local leader = mob
  for _, mate in ipairs(mates(mob)) do
    if mate:id() < leader:id() then leader = mate end
  end
  return leader
end

---The mob's rank by age among those that share its target, from 1, and how many those are.
---@param mob mw.Entity
---@return integer rank
---@return integer count
function pack.rank(mob)
  local rank, count = 1, 1
  for _, mate in ipairs(mates(mob)) do
    if mate:target() == mob:target() then
      count = count + 1
      if mate:id() < mob:id() then rank = rank + 1 end
    end
  end
  return rank, count
end

---Calls the rest of the pack to a hunt.
---@param mob mw.Entity
---@param prey mw.Entity
function pack.call(mob, prey)
  mob:signal({ radius = earshot(mob), name = mob:name(), team = mob:team() }, "hunt", prey)
end

---Answers that call, unless the mob is busy. It will do as a mob's `on_signal`.
---@type mw.OnSignal
function pack.on_signal(mob, name, prey)
  if name == "hunt" and not mob:target() then targeting.assign(mob, prey) end
end

return pack
