-- Hunts with its pack while it is wild. The signal "tame" makes the sender its owner, who may then
-- send "sit" with true or false.
local mw = require "mobwright"
local pack = require "lib.pack"
local Escape = require "goals.escape"
local Flank = require "goals.flank"
local Float = require "goals.float"
local FollowLeader = require "goals.follow_leader"
local FollowOwner = require "goals.follow_owner"
local GoHome = require "goals.go_home"
local HelpOwner = require "goals.help_owner"
local Hunt = require "goals.hunt"
local HurtBy = require "goals.hurt_by"
local Leap = require "goals.leap"
local LookAround = require "goals.look_around"
local LookAtPlayer = require "goals.look_at_player"
local Melee = require "goals.melee"
local NearestTarget = require "goals.nearest_target"
local Panic = require "goals.panic"
local Sit = require "goals.sit"
local Stroll = require "goals.stroll"

---@param mob mw.Entity
---@param owner mw.Entity
local function tame(mob, owner)
  local memory = mob:memory()
  memory.owner, memory.home, memory.sitting = owner, nil, nil
  mob:set_phase "tame"
  mob:set_team(owner:team())
  mob:set_target(nil)
  mob:set_attribute("attack", 4)
  mob:set_attribute("max_health", 20)
  mob:set_health(20)
end

return mw.mob("wolf", {
  size = { 0.6, 0.85 },
  eye_height = 0.68,
  team = "wolves",
  attributes = { max_health = 8, speed = 0.3, attack = 2 },
  goals = {
    HelpOwner { priority = 1, phase = "tame" },
    HurtBy { priority = 3, alert = true },
    Hunt { priority = 5, phase = "wild" },
    NearestTarget { priority = 7, team = "monsters", name = "skeleton" },
    Escape { priority = 0 },
    Float { priority = 1 },
    Panic { priority = 1, speed = 1.5, fright = 0 },
    Sit { priority = 2, phase = "tame" },
    Flank { priority = 3, phase = "wild" },
    Leap { priority = 4 },
    Melee { priority = 5, persistent = true },
    FollowOwner { priority = 6, phase = "tame" },
    FollowLeader { priority = 6, phase = "wild" },
    GoHome { priority = 7, phase = "wild", radius = 10 },
    Stroll { priority = 8 },
    Sit { priority = 8, id = "rest", at_will = true, chance = 1 / 100, duration = "6s" },
    LookAtPlayer { priority = 10 },
    LookAround { priority = 10 },
  },

  on_spawn = function(mob)
    if not mob:phase() then mob:set_phase "wild" end
  end,

  on_signal = function(mob, name, value, sender)
    local owner = mob:memory().owner
    if owner and owner:alive() then
      if name == "sit" and sender == owner then mob:memory().sitting = value end
    elseif name == "tame" and sender then
      tame(mob, sender)
    else
      pack.on_signal(mob, name, value)
    end
  end,
})
