-- Attack tokens: only so many mobs go for one target at a time, and the rest wait their turn in the
-- order that they asked. A pool's queue lives in its target's memory, under the pool's name.
local tokens = {}

---@class lib.TokenPool
---@field name string
---@field size integer
---@field lease mw.Duration
local Pool = {}
Pool.__index = Pool

---The first few in `order` hold the tokens.
---@class lib.TokenQueue
---@field order mw.Entity[]
---@field lapses table<mw.Entity, integer> The tick at which each loses its place.

---Defines a pool, of which every target has its own. Call it at the top level of a module.
---@param name string
---@param size integer How many tokens there are.
---@param lease mw.Duration? How long a token, or a place in the queue, lasts after `take`: "2s".
---@return lib.TokenPool
function tokens.pool(name, size, lease)
  if type(name) ~= "string" or math.type(size) ~= "integer" or size < 1 then
    error("a pool needs a name, and a whole number of tokens from 1 up", 2)
  end
  return setmetatable({ name = name, size = size, lease = lease or "2s" }, Pool)
end

---Those that hold a token for a target. The dead, and those whose lease is over, are dropped first.
---@param target mw.Entity
---@return mw.Entity[]
function Pool:holders(target)
  ---@type lib.TokenQueue?
  local queue = target:exists() and target:memory()[self.name] or nil
  local holders = {}
  while queue and #holders < self.size and queue.order[#holders + 1] do
    local mob = queue.order[#holders + 1]
    if mob:alive() and target:world():tick() < queue.lapses[mob] then
      holders[#holders + 1] = mob
    else
      queue.lapses[table.remove(queue.order, #holders + 1)] = nil
    end
  end
  return holders
end

---Joins the queue, or renews the mob's lease, and says whether it holds a token.
---@param mob mw.Entity
---@param target mw.Entity
---@return boolean
function Pool:take(mob, target)
  local memory, world = target:memory(), mob:world()
  local queue = memory[self.name] or { order = {}, lapses = {} }
  memory[self.name] = queue
  if not queue.lapses[mob] then table.insert(queue.order, mob) end
  queue.lapses[mob] = world:tick() + world:ticks(self.lease)
  for _, holder in ipairs(self:holders(target)) do
    if holder == mob then return true end
  end
  return false
end

---Gives up the mob's token, or its claim to one.
---@param mob mw.Entity
---@param target mw.Entity? With nil, as a goal's `stop` may get, the lease is left to run out.
function Pool:release(mob, target)
  local queue = target and target:exists() and target:memory()[self.name]
  if not (target and queue and queue.lapses[mob]) then return end
  queue.lapses[mob] = 0
  self:holders(target)
end

return tokens
