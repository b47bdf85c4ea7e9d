-- Targets an attacker that is no ally, seen or not. Between two, it turns only to the much nearer.
local mw = require "mobwright"
local targeting = require "lib.targeting"

local HurtBy = mw.goal("hurt_by", {
  flags = { "target" },
  options = {
    alert = false, -- Whether others of its kind that have no target join in.
    must_see = true,
    patience = 150, -- Choosing passes out of sight.
    grudge = 100, -- Ticks after its target's last blow in which another attacker must be nearer,
    margin = 1.5, -- by this factor.
  },
  state = { found = false, unseen = 0, answered = -1, provoked = -1 },
})

---The attacker, if the last blow has not been answered yet, and the tick of that blow.
---@param self mw.Self
---@param mob mw.Entity
---@return mw.Entity?
---@return integer?
local function new_attacker(self, mob)
  local attacker, ticks_ago = mob:attacker()
  if not attacker or not attacker:alive() or mob:relation(attacker) == "ally" then return nil end
  local tick = mob:world():tick() - ticks_ago
  return tick ~= self.answered and attacker ~= mob and attacker or nil, tick
end

function HurtBy:can_start(mob)
  local attacker, tick = new_attacker(self, mob)
  if not attacker then return false end
  self.answered = tick
  self.found = targeting.may_pick(mob, attacker) and attacker
  return self.found
end

function HurtBy:start(mob)
  targeting.start(self, mob)
  self.provoked = self.answered
  if not self.alert then return end
  local _, y = mob:position()
  local kin = { name = mob:name(), team = mob:team() }
  for _, friend in ipairs(mob:nearby(mob:attribute "follow_range", kin)) do
    local _, friend_y = friend:position()
    if not friend:target() and math.abs(friend_y - y) <= 10 * mob:world():cell_size() then
      targeting.assign(friend, self.found)
    end
  end
end

function HurtBy:can_continue(mob, target)
  if not targeting.can_continue(self, mob, target) then return false end
  local attacker, tick = new_attacker(self, mob)
  if not attacker then return true end
  if attacker == target then
    self.provoked = tick
  elseif
    (
      tick - self.provoked > self.grudge
      or self.margin * mob:distance_to(attacker) < mob:distance_to(target)
    ) and targeting.may_pick(mob, attacker)
  then
    return false
  end
  self.answered = tick
  return true
end

HurtBy.stop = targeting.stop

return HurtBy
