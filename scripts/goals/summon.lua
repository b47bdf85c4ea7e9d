-- Stands and calls up minions, which go for its target. `memory().minions` lists them.
local mw = require "mobwright"
local room = require "lib.room"
local targeting = require "lib.targeting"

---Strikes the fallen off the list, and gives it.
---@param mob mw.Entity
---@return mw.Entity[]
local function roll_call(mob)
  local memory = mob:memory()
  memory.minions = memory.minions or {}
  for i = #memory.minions, 1, -1 do
    if not memory.minions[i]:alive() then table.remove(memory.minions, i) end
  end
  return memory.minions
end

local Summon = mw.goal("summon", {
  flags = { "move", "look" },
  needs_target = true,
  interruptible = false,
  cooldown = "12s",
  options = {
    minions = { "mobs.zombie", "mobs.zombie" }, -- Those that one call brings.
    most = 4, -- Alive at once.
    radius = "4 cells",
    vertical = "2 cells",
  },
})

function Summon:can_start(mob)
  return #roll_call(mob) < self.most
end

function Summon:run(mob)
  mob:sound "summon"
  mob:animate("summon", true)
  mob:wait "1.5s"
  local minions = roll_call(mob)
  for i = 1, math.min(#self.minions, self.most - #minions) do
    local x, y, z = mob:random_spot(self.radius, { vertical = self.vertical })
    if not x then return end
    local minion = room.spawn(mob:world(), self.minions[i], x, y, z)
    minion:set_team(mob:team())
    targeting.assign(minion, mob:target())
    minions[#minions + 1] = minion
  end
end

function Summon:stop(mob)
  mob:animate(nil)
end

return Summon
