-- Scored choice. A score of 0 or less rules a choice out, so scores combine well by multiplying.
local utility = {}

---0 where the value is `worst` and 1 where it is `best`, even between them and level beyond.
---@param value number
---@param worst number
---@param best number May be less than `worst`.
---@return number
function utility.ramp(value, worst, best)
  if worst == best then return value >= best and 1 or 0 end
  return math.max(0, math.min(1, (value - worst) / (best - worst)))
end

---The choice with the highest score, and that score. A tie goes to the earlier.
---@generic T
---@param choices T[]
---@param score fun(choice: T, ...: any): number
---@param ... any Passed on to `score`.
---@return T?
---@return number
function utility.best(choices, score, ...)
  local best, highest = nil, 0.0
  for _, choice in ipairs(choices) do
    local points = score(choice, ...)
    if points > highest then
      best, highest = choice, points
    end
  end
  return best, highest
end

---A choice at random, with odds in proportion to its score.
---@generic T
---@param dice mw.Entity|mw.World Whose random stream to draw from.
---@param choices T[]
---@param score fun(choice: T, ...: any): number
---@param ... any Passed on to `score`.
---@return T?
function utility.draw(dice, choices, score, ...)
  local drawn, total = nil, 0.0
  for _, choice in ipairs(choices) do
    local points = score(choice, ...)
    if points > 0 then
      total = total + points
      if dice:random() * total < points then drawn = choice end
    end
  end
  return drawn
end

return utility
