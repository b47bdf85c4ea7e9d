-- How sure a mob is that an intruder is about, from 0 to 1, and where that was last known to be.
-- Those are `suspicion` and `last_known` in its memory. The goals `notice` and `search` use them.
local vector = require "lib.vector"

local suspicion = {}

---@param mob mw.Entity
---@return number level
---@return lib.Vector? last_known
function suspicion.of(mob)
  local memory = mob:memory()
  return memory.suspicion or 0, memory.last_known
end

---Adds to a mob's suspicion, on account of something at a place.
---@param mob mw.Entity
---@param amount number
---@param place mw.Place
---@param most number? This raises it no higher. The default is 1.
---@return number level
function suspicion.raise(mob, amount, place, most)
  local memory, level = mob:memory(), suspicion.of(mob)
  memory.suspicion = math.max(level, math.min(level + amount, most or 1))
  memory.last_known = vector(place)
  return memory.suspicion
end

---Takes from a mob's suspicion. When none is left, it forgets the place.
---@param mob mw.Entity
---@param amount number
function suspicion.fade(mob, amount)
  local memory, level = mob:memory(), suspicion.of(mob)
  if level > amount then
    memory.suspicion = level - amount
  else
    memory.suspicion, memory.last_known = nil, nil
  end
end

---A noise is worth a search, but only sight makes a mob sure. It will do as a mob's `on_noise`.
---@param mob mw.Entity
---@param noise mw.Noise
function suspicion.hear(mob, noise)
  if noise.source and noise.source:exists() and mob:relation(noise.source) == "ally" then return end
  suspicion.raise(mob, 0.4 + 0.4 * noise.loudness, noise, 0.8)
end

---In a task, turns a mob's head to a place and keeps it there for a time.
---@param mob mw.Entity
---@param place mw.Place
---@param duration mw.Duration
function suspicion.peer(mob, place, duration)
  local eyes = vector(place) + vector(mob:eyes()) - mob
  for _ = 1, mob:world():ticks(duration) do
    mob:look_at(eyes)
    mob:wait(1)
  end
end

return suspicion
