-- Keeps up with the mob in `memory().owner`, and appears beside it if it is far behind or cut off.
local mw = require "mobwright"
local room = require "lib.room"

local FollowOwner = mw.goal("follow_owner", {
  flags = { "move", "look" },
  tick_every = 10,
  options = { speed = 1, start_at = "10 cells", stop_at = "2 cells", teleport_at = "12 cells" },
})

---@param mob mw.Entity
---@return number 0 if it has no living owner.
local function distance_to_owner(mob)
  local owner = mob:memory().owner
  return owner and owner:alive() and mob:distance_to(owner) or 0
end

---Whether the mob is safe at a point, and has a floor there if the owner's is of blocks.
---@param mob mw.Entity
---@param x number
---@param y number
---@param z number
---@param needs_floor boolean
---@return boolean
local function is_safe(mob, x, y, z, needs_floor)
  return mob:is_safe_at(x, y, z)
    and not (needs_floor and room.at(mob, x, y - mob:world():cell_size() / 8, z))
end

---Appears up to three cells from its owner, at a point from which it could walk straight there. The
---point lies on the way between the two, so it is off no axis that the rules lock.
---@param mob mw.Entity
---@param owner mw.Entity
---@return boolean appeared
local function appear_beside(mob, owner)
  if not owner:on_ground() then return false end
  local cell = mob:world():cell_size()
  local from_x, _, from_z = mob:position()
  local owner_x, y, owner_z = owner:position()
  local needs_floor = not room.at(owner, owner_x, y - cell / 8, owner_z)
  local last_x, last_z
  for distance = 0, 3 * cell, math.min(cell / 2, (mob:size())) do
    local share = math.min(distance / mob:distance_to(owner), 1)
    local x, z = owner_x + (from_x - owner_x) * share, owner_z + (from_z - owner_z) * share
    if not is_safe(mob, x, y, z, needs_floor) then break end
    last_x, last_z = x, z
  end
  if last_x then mob:teleport(last_x, y, last_z) end
  return last_x ~= nil
end

function FollowOwner:can_start(mob)
  return distance_to_owner(mob) >= self.start_at
end

function FollowOwner:can_continue(mob)
  return distance_to_owner(mob) > self.stop_at
end

function FollowOwner:tick(mob)
  local distance, owner = distance_to_owner(mob), mob:memory().owner
  local is_cut_off = distance >= self.teleport_at or mob:navigation() == "failed"
  if distance > self.stop_at and is_cut_off and appear_beside(mob, owner) then
    mob:halt()
  elseif distance > self.stop_at then
    mob:look_at(owner)
    mob:navigate_to(owner, self.speed)
  end
end

return FollowOwner
