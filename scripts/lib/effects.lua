-- Timed effects, which work on any mob. A slow is a modifier, and a poison is a goal that the
-- victim is given and that takes itself away. Neither costs anything once it has worn off.
local mw = require "mobwright"

local effects = {}

---@param mob mw.Entity
---@return boolean
function effects.is_poisoned(mob)
  local ends = mob:memory().poisoned_until
  return ends ~= nil and mob:world():tick() <= ends
end

local Poisoned = mw.goal("poisoned", {})

function Poisoned:run(mob)
  while true do
    mob:wait "1.25s"
    local damage = math.min(1, mob:health() - 1)
    if damage > 0 and effects.is_poisoned(mob) then mob:hurt(damage, nil, { type = "poison" }) end
  end
end

function Poisoned:can_continue(mob)
  return effects.is_poisoned(mob)
end

function Poisoned:stop(mob)
  if effects.is_poisoned(mob) then return end
  mob:memory().poisoned_until = nil
  mob:remove_goal(self)
end

---Deals 1 every 1.25 s, but never the last of the mob's health. Of two doses the longer counts.
---@param mob mw.Entity
---@param duration mw.Duration
function effects.poison(mob, duration)
  local world, memory = mob:world(), mob:memory()
  if not effects.is_poisoned(mob) then mob:add_goal(Poisoned) end
  memory.poisoned_until = math.max(memory.poisoned_until or 0, world:tick() + world:ticks(duration))
end

---Takes a share off the mob's `speed`, in place of any earlier slow.
---@param mob mw.Entity
---@param share number From 0 to 1.
---@param duration mw.Duration
function effects.slow(mob, share, duration)
  mob:add_modifier("speed", "slow", { multiply = -share, duration = duration })
end

---Ends both.
---@param mob mw.Entity
function effects.cure(mob)
  mob:remove_modifier("speed", "slow")
  mob:memory().poisoned_until = nil
end

return effects
