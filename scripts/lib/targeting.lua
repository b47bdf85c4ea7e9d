-- What the goals that pick a target share. Such a goal has the state `found` and `unseen`, and the
-- options `must_see` and `patience`.
--
-- A target that the mob has failed to get at is in `memory().out_of_reach`. The goal that chose it
-- hands it to `keep_target`, which any other outranks, and from then on the mob changes only to a
-- target that it can reach.
local targeting = {}

---The nearest mob that fits a filter and, if there is one, a test of your own.
---@param mob mw.Entity
---@param range number
---@param filter mw.Filter
---@param accept (fun(mob: mw.Entity, other: mw.Entity, ...: any): any)|false
---@param ... any Passed on to `accept`.
---@return mw.Entity|false
function targeting.find(mob, range, filter, accept, ...)
  -- Most searches end with the nearest or with nobody, and so build no list.
  local nearest = mob:nearest(range, filter)
  if not nearest or not accept or accept(mob, nearest, ...) then return nearest or false end
  for _, other in ipairs(mob:nearby(range, filter)) do
    if accept(mob, other, ...) then return other end
  end
  return false
end

---Notes that the mob has found no way to its target, so that it may turn to another.
---@param mob mw.Entity
function targeting.thwart(mob)
  mob:memory().out_of_reach = mob:target()
end

---Notes that the mob can get at its target after all.
---@param mob mw.Entity
function targeting.resume(mob)
  if targeting.is_thwarted(mob) then mob:memory().out_of_reach = nil end
end

---Whether the mob has found no way to its present target.
---@param mob mw.Entity
---@return boolean
function targeting.is_thwarted(mob)
  local target = mob:target()
  return target and mob:memory().out_of_reach == target or false
end

---Whether a goal may pick another mob: any, unless the mob has a target and has been thwarted.
---@param mob mw.Entity
---@param other mw.Entity
---@return boolean
function targeting.may_pick(mob, other)
  local memory = mob:memory()
  if not memory.out_of_reach then return true end
  local target = mob:target()
  if other == target and other == memory.out_of_reach then return false end
  if target and not mob:can_reach(other) then return false end
  if not target or other == memory.out_of_reach then memory.out_of_reach = nil end
  return true
end

---Gives a mob a target that it will lose as it would one of its own choosing.
---@param mob mw.Entity
---@param target mw.Entity
function targeting.assign(mob, target)
  mob:set_target(target)
  if not mob:is_running "keep_target" then mob:add_goal "goals.keep_target" end
end

---Whoever hurt a victim in the last so many ticks, if this mob may take them on.
---@param mob mw.Entity
---@param victim mw.Entity
---@param ticks number
---@return mw.Entity|false
function targeting.culprit(mob, victim, ticks)
  local attacker, ticks_ago = victim:attacker()
  if not attacker or attacker == mob or ticks_ago > ticks or not attacker:alive() then
    return false
  end
  return mob:relation(attacker) ~= "ally"
    and not attacker:invulnerable()
    and targeting.may_pick(mob, attacker)
    and attacker
end

---@param self mw.Self
---@param mob mw.Entity
function targeting.start(self, mob)
  self.unseen = 0
  mob:set_target(self.found)
end

---@param self mw.Self
---@param mob mw.Entity
---@param target mw.Entity?
---@return boolean
function targeting.can_continue(self, mob, target)
  if not target or mob:distance_to(target) > mob:attribute "follow_range" then return false end
  self.unseen = (not self.must_see or mob:can_see(target)) and 0 or self.unseen + 1
  return self.unseen <= self.patience and not (self.unseen == 0 and targeting.is_thwarted(mob))
end

---@param self mw.Self
---@param mob mw.Entity
function targeting.stop(self, mob)
  local is_kept = self.unseen == 0 and targeting.is_thwarted(mob)
  self.found = false
  if is_kept then
    targeting.assign(mob, mob:target())
  else
    mob:set_target(nil)
  end
end

return targeting
