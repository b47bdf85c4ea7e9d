-- Strikes a target that is close. At one that is not, it lights up and fires a burst.
local mw = require "mobwright"
local shooting = require "lib.shooting"

local WILD = { spread = 15 } -- About how a fireball scatters, in the terms of `lib.shooting`.

local BlazeAttack = mw.goal("blaze_attack", {
  flags = { "move", "look" },
  needs_target = true,
  options = {
    melee_range = "2 cells",
    melee_interval = 20,
    charge = 60,
    shots = 3,
    shot_interval = 6,
    rest = 100,
    projectile = "projectiles.fireball",
    minds_allies = false, -- Whether it holds a shot, and comes nearer, while one is in the way.
  },
  state = { step = 0, timer = 0, unseen = 0 },
})

function BlazeAttack:start()
  self.step = 0
end

function BlazeAttack:stop(mob)
  mob:set_lit(false)
  self.unseen = 0
end

function BlazeAttack:tick(mob, target, distance, in_sight)
  if not distance then -- Another goal's code has called this.
    distance, in_sight = mob:distance_to(target), mob:can_see(target)
  end
  local timer, unseen = self.timer - 1, in_sight and 0 or self.unseen + 1
  self.timer, self.unseen = timer, unseen

  if distance < self.melee_range then
    if not in_sight then return end
    if timer <= 0 then
      self.timer = self.melee_interval
      mob:attack(target)
    end
    mob:move_toward(target)
  elseif in_sight and distance < mob:attribute "follow_range" then
    if timer <= 0 then self:advance(mob, target, distance) end
    mob:look_at(target, 10, 10)
  elseif unseen < 5 then
    mob:move_toward(target)
  end
end

---The next step of a burst: light up, fire each shot, and then rest.
---@param mob mw.Entity
---@param target mw.Entity
---@param distance number
function BlazeAttack:advance(mob, target, distance)
  local is_firing = self.step >= 1 and self.step <= self.shots
  if is_firing and self.minds_allies and not shooting.has_line(WILD, mob, target) then
    self.timer = self.shot_interval
    mob:navigate_to(target, { within = 0.75 * distance })
    return
  end
  self.step = self.step + 1
  if self.step == 1 then
    self.timer = self.charge
    mob:set_lit(true)
    mob:sound "charge"
  elseif self.step <= 1 + self.shots then
    self.timer = self.shot_interval
    self:fire(mob, target, distance)
  else
    self.step, self.timer = 0, self.rest
    mob:set_lit(false)
  end
end

---From centre to centre, and wilder the farther it has to go.
---@param mob mw.Entity
---@param target mw.Entity
---@param distance number
function BlazeAttack:fire(mob, target, distance)
  local cell = mob:world():cell_size()
  local spread = 2.297 * 0.5 * math.sqrt(distance * cell)
  local x, y, z = mob:center()
  local tx, ty, tz = target:center()
  local _, height = mob:size()
  local _, eyes = mob:eyes()
  local muzzle = height / 2 + math.min(cell / 2, eyes - y) -- No higher than its eyes.
  local dx, dz = mob:triangle(tx - x, spread), mob:triangle(tz - z, spread)
  mob:shoot(self.projectile, dx, ty - y, dz, { height = muzzle })
  mob:sound "shoot"
end

return BlazeAttack
