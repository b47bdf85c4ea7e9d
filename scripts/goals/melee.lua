-- Chases its target, and strikes when it is within reach.
local mw = require "mobwright"
local targeting = require "lib.targeting"

local Melee = mw.goal("melee", {
  flags = { "move", "look" },
  needs_target = true,
  tick_every = 2, -- The engine follows the path in between, and a look lasts that long.
  options = {
    speed = 1,
    interval = 20,
    margin = "1 cell", -- How much a target's width adds to the square of its reach.
    persistent = false, -- Whether it keeps at a target that it cannot get to.
    retry = 20, -- Ticks before it tries such a target again.
    blow = false, -- A function(mob, target) that gives the options of `mob:attack`.
  },
  state = { ready_at = 0, retry_at = 0, is_short = false },
})

---Wide mobs reach far.
---@param self mw.Self
---@param mob mw.Entity
---@param target mw.Entity
---@param distance number? If it is known.
---@return boolean
local function in_reach(self, mob, target, distance)
  distance = distance or mob:distance_to(target)
  return distance ^ 2 <= (2 * mob:size()) ^ 2 + self.margin * target:size() and mob:can_see(target)
end

function Melee:can_start(mob, target, distance)
  return self.retry_at == 0
    or mob:world():tick() >= self.retry_at
    or in_reach(self, mob, target, distance)
end

function Melee:start()
  self.retry_at, self.is_short = 0, false
end

function Melee:tick(mob, target, distance)
  local how = self.is_short and { speed = self.speed, within = mob:size() / 2 } or self.speed
  local status, reason = mob:navigate_to(target, how)
  mob:look_at(target, 30, 30)
  if in_reach(self, mob, target, distance) then
    self.is_short = false
    self:strike(mob, target)
  elseif status == "arrived" then
    self.is_short = true -- It is beside the target, but on a slope or behind a thin wall.
  elseif status == "failed" then
    if reason ~= "stuck" then targeting.thwart(mob) end
    if not self.persistent then self.retry_at = mob:world():tick() + self.retry end
  elseif mob:path_complete() == false and target:on_ground() and not mob:can_reach(target) then
    targeting.thwart(mob) -- The journey to one that keeps moving might never fail.
  end
end

---@param mob mw.Entity
---@param target mw.Entity
function Melee:strike(mob, target)
  local now = mob:world():tick()
  if now < self.ready_at then return end
  self.ready_at = now + self.interval
  mob:face(target)
  mob:attack(target, self.blow and self.blow(mob, target) or nil)
end

return Melee
