-- Keeps up with the mob in `memory().owner`, and appears beside it if it is left far behind.
local mw = require "mobwright"
local room = require "lib.room"

local FollowOwner = mw.goal("follow_owner", {
  flags = { "move", "look" },
  tick_every = 10,
  options = { speed = 1, start_at = 10, stop_at = 2, teleport_at = 12 },
})

---@param mob mw.Entity
---@return number 0 if it has no living owner.
local function distance_to_owner(mob)
  local owner = mob:memory().owner
  return owner and owner:alive() and mob:distance_to(owner) or 0
end

---Tries ten cells near the owner, for one that is empty and has a floor.
---@param mob mw.Entity
---@param owner mw.Entity
local function appear_beside(mob, owner)
  local world = mob:world()
  local owner_x, owner_y, owner_z = owner:position()
  for _ = 1, 10 do
    local x = math.floor(owner_x) + mob:random(-3, 3) + 0.5
    local y = math.floor(owner_y) + mob:random(-1, 1)
    local z = math.floor(owner_z) + mob:random(-3, 3) + 0.5
    local _, floor_height = world:block(x, y - 1, z)
    if floor_height == 1 and world:block(x, y, z) == "air" and room.at(mob, x, y, z) then
      mob:teleport(x, y, z)
      return
    end
  end
end

function FollowOwner:can_start(mob)
  return distance_to_owner(mob) >= self.start_at
end

function FollowOwner:can_continue(mob)
  return distance_to_owner(mob) > self.stop_at
end

function FollowOwner:tick(mob)
  local distance, owner = distance_to_owner(mob), mob:memory().owner
  if distance >= self.teleport_at then
    appear_beside(mob, owner)
  elseif distance > self.stop_at then
    mob:look_at(owner)
    mob:navigate_to(owner, self.speed)
  end
end

return FollowOwner
