-- Callbacks for a mob that has actions named "hurt" and "knockout".
local reactions = {}

---An `on_hurt`.
---@param mob mw.Entity
function reactions.reel(mob)
  mob:run "hurt"
end

---An `on_death`.
---@param mob mw.Entity
function reactions.fall(mob)
  mob:run "knockout"
end

return reactions
