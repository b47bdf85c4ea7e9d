-- What the goals that shoot share. Such a goal has the state `seen` and `moved`, and the options
-- `speed`, `range`, `steady`, `projectile`, `spread`, `lead` and `arc`.
local targeting = require "lib.targeting"
local travel = require "lib.travel"

local shooting = {}

local BERTH = 0.3 -- In cells: the room that a shot needs beside an ally.
local SCATTER = 0.01 -- And the share of the ally's distance, for each unit of `spread`.
local LEAD = 0.7 -- About how many ticks a shot takes for a cell, in which an ally may walk on.
local CURVE = 0.012 -- How sharply a stock shot's low arc bends: from half of this to all of it.
local REVIEW_TICKS = 10
local DRAWS = 4 -- Spots that one review tries.
local ALLIES = { relation = "ally" }

---Whether one of some mobs stands in the way of a shot from a point at a target, or is about to.
---@param others mw.Entity[]
---@param x number
---@param y number
---@param z number
---@param target mw.Entity
---@param spread number
---@return boolean
local function is_screened(others, x, y, z, target, spread)
  local to_x, to_y, to_z = target:center()
  local cell = target:world():cell_size()
  local length = math.max(math.sqrt((to_x - x) ^ 2 + (to_z - z) ^ 2), cell / 100)
  local dx, dz = (to_x - x) / length, (to_z - z) / length
  for _, other in ipairs(others) do
    local at_x, at_y, at_z = other:position()
    local width, height = other:size()
    local half = width / 2 * (math.abs(dx) + math.abs(dz)) -- A box is wider across its corners.
    local along = (at_x - x) * dx + (at_z - z) * dz
    if other ~= target and along > -half - BERTH * cell and along < length + half / 2 then
      along = math.min(math.max(along, 0), length)
      local vx, _, vz = other:velocity()
      local aside = (at_x - x) * dz - (at_z - z) * dx
      local later = aside + (vx * dz - vz * dx) * 2 * LEAD * along / cell
      local gap = aside * later < 0 and 0 or math.min(math.abs(aside), math.abs(later))
      local room = BERTH * cell + SCATTER * spread * along
      local line, rise = y + (to_y - y) * along / length, CURVE * along * (length - along) / cell
      local low, high = line + rise / 2, line + rise
      if gap < half + room and at_y + height > low - room and at_y < high + room then
        return true
      end
    end
  end
  return false
end

---Whether a point and a target's eyes are in sight of each other, with no glass between them.
---@param x number
---@param y number
---@param z number
---@param target mw.Entity
---@return boolean
local function is_open(x, y, z, target)
  return target:can_see(x, y, z) and not target:world():raycast(x, y, z, target:eyes())
end

---Whether the mob sees its target, and no ally or block stands in the way of a shot.
---@param self mw.Self
---@param mob mw.Entity
---@param target mw.Entity
---@return boolean
function shooting.has_line(self, mob, target)
  local x, y, z = mob:eyes()
  if not is_open(x, y, z, target) then return false end
  local allies = mob:nearby(mob:distance_to(target) + 2 * mob:world():cell_size(), ALLIES)
  return not is_screened(allies, x, y, z, target, self.spread)
end

---Sets out for a spot in range that has a line of fire, if it finds one. It tries near ones first.
---@param self mw.Self
---@param mob mw.Entity
---@param target mw.Entity
---@return boolean
local function take_post(self, mob, target)
  local allies = mob:nearby(self.range, ALLIES)
  local eye_height = select(2, mob:eyes()) - select(2, mob:position())
  for draw = 1, DRAWS do
    local x, y, z = mob:random_spot(self.range * draw / DRAWS)
    if
      x
      and target:distance_to(x, y, z) <= self.range
      and is_open(x, y + eye_height, z, target)
      and not is_screened(allies, x, y + eye_height, z, target, self.spread)
    then
      mob:navigate_to(x, y, z, self.speed)
      return true
    end
  end
  return false
end

---Closes in until the target is in range and has stayed in sight, and says whether it is so. It
---moves to a better spot if an ally is in the way, or if it can neither see nor reach the target.
---@param self mw.Self
---@param mob mw.Entity
---@param target mw.Entity
---@return boolean
function shooting.close_in(self, mob, target)
  self.seen = mob:can_see(target) and self.seen + 1 or 0
  mob:look_at(target, 30, 30)
  local is_due = (mob:world():tick() + mob:id()) % REVIEW_TICKS == 0
  local has_shot = self.seen > 0 and mob:distance_to(target) <= self.range
  if self.moved == target and travel.under_way(self, mob) then
    if
      not (
        is_due
        and has_shot
        and self.seen >= self.steady
        and shooting.has_line(self, mob, target)
      )
    then
      return false
    end
  elseif is_due then
    local is_foiled
    if has_shot then
      is_foiled = not shooting.has_line(self, mob, target)
    else
      is_foiled = self.seen == 0 and not mob:can_reach(target)
    end
    self.moved = is_foiled and take_post(self, mob, target) and target
    if self.moved then return false end
  end
  if has_shot and (self.seen >= self.steady or self.moved) then
    targeting.resume(mob)
    return true
  end
  self.moved = false
  local status, reason = mob:navigate_to(target, self.speed)
  if status == "failed" and reason ~= "stuck" and not has_shot then targeting.thwart(mob) end
  return false
end

---Faces a place and shoots at it, with the goal's options.
---@param self mw.Self
---@param mob mw.Entity
---@param place mw.Place|number
---@param y number? With `z`, makes `place` the x of a point.
---@param z number?
---@return mw.Entity shot
function shooting.lob(self, mob, place, y, z)
  local at = y and { place, y, z } or place --[[@as mw.Place]]
  mob:face(at)
  return (
    mob:shoot(self.projectile, at, { spread = self.spread, lead = self.lead, arc = self.arc })
  )
end

return shooting
