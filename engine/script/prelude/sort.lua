-- table.sort, as a merge sort. Lua's own leaves equal items in an order that depends on the clock.
local RUN, LONGEST = 8, 2 ^ 24

---@param a any
---@param b any
---@return boolean
local function rising(a, b)
  return a < b
end

---@param list any[]
---@param first integer
---@param last integer
---@param before fun(a: any, b: any): any
local function sort_run(list, first, last, before)
  for i = first + 1, last do
    local item, place = list[i], i
    while place > first and before(item, list[place - 1]) do
      place = place - 1
    end
    for from = i - 1, place, -1 do
      list[from + 1] = list[from]
    end
    list[place] = item
  end
end

---Merges into `spare` first, so that a comparison which raises loses no item.
---@param list any[]
---@param spare any[]
---@param first integer
---@param middle integer the first of the second half
---@param last integer
---@param before fun(a: any, b: any): any
local function merge(list, spare, first, middle, last, before)
  if not before(list[middle], list[middle - 1]) then return end
  local left, right, count = first, middle, 0
  while left < middle do
    count = count + 1
    if right <= last and before(list[right], list[left]) then
      spare[count], right = list[right], right + 1
    else
      spare[count], left = list[left], left + 1
    end
  end
  table.move(spare, 1, count, first, list)
end

---@param list any[]
---@param before (fun(a: any, b: any): any)?
return function(list, before)
  if type(list) ~= "table" then error("bad argument #1 to 'sort' (table expected)", 3) end
  if before ~= nil and type(before) ~= "function" then
    error("bad argument #2 to 'sort' (function expected)", 3)
  end
  local count, spare, width = #list, {}, RUN
  if count > LONGEST then
    error(("bad argument #1 to 'sort' (more than %d items)"):format(LONGEST), 3)
  end
  before = before or rising
  for first = 1, count, RUN do
    sort_run(list, first, math.min(first + RUN - 1, count), before)
  end
  while width < count do
    for first = 1, count - width, 2 * width do
      merge(list, spare, first, first + width, math.min(first + 2 * width - 1, count), before)
    end
    width = 2 * width
  end
end
