-- A state machine with a phaser, for rules.side. It decides only when no action is running.
local mw = require "mobwright"
local machine = require "lib.state_machine"
local Bolt = require "projectiles.bolt"
local weapons = require "lib.weapons"
local act = mw.actions

local SIGHT = { ahead = 220, behind = 0 }
local MUZZLE = { forward = 25, height = 36 }

---The hero, alive or dead, if she is in the sight box.
---@param mob mw.Entity
---@return mw.Entity?
local function hero_in_sight(mob)
  local hero = mob:world():hero()
  return hero and mob:touches(hero, SIGHT) and hero or nil
end

---Toward the hero if she is in sight, which is the way it faces; else a random way.
---@type mw.ActionFunction
local function choose_way(_, mob)
  if not hero_in_sight(mob) then mob:set_facing(mob:random(2) == 1 and -1 or 1, 0) end
end

---@type mw.ActionFunction
local function stride(_, mob)
  return 150 * mob:facing(), 0, 0
end

---@type mw.ActionFunction
local function fire(_, mob)
  mob:shoot(Bolt, mob:facing(), 0, 0, MUZZLE)
  mob:sound "laser"
end

---@type mw.ActionFunction
local function hurt_clip(memory)
  return memory.last_blow > weapons.fist.damage and "hurt_head" or "hurt_torso"
end

local definition = machine.define {
  size = { 26, 56 },
  team = "robots",
  attributes = { max_health = 50 },

  first = "spawning",
  last = "dead",
  actions = {
    spawning = act.parallel { act.fade("1.5s", 1, 0), act.rotate("1.5s", 360) },
    idle = act.animate("idle", true),
    walking = act.sequence { act.call(choose_way), act.move("2.4s", stride) },
    attacking = act.sequence {
      act.animate "raise",
      act.wait "1s",
      act.animate "shoot",
      act.call(fire),
      act.animate "lower",
      act.animate("idle", true),
      act.wait "2s",
    },
    hurt = act.animate(hurt_clip),
    dead = act.sequence { act.animate "death", act.wait "2s", act.fade("2s", 0) },
  },

  decide = function(mob)
    local hero = hero_in_sight(mob)
    return hero and hero:alive() and "attacking" or "walking"
  end,

  on_spawn = function(mob)
    mob:set_opacity(0)
    mob:set_facing(mob:facing() > 0 and 1 or -1, 0)
  end,

  -- It may be struck before it has begun to fade in.
  on_action_end = function(mob, name)
    if name == "spawning" then mob:set_opacity(1) end
  end,

  before_hurt = function(mob)
    return mob:phase() ~= "hurt"
  end,

  on_hurt = function(mob, hit)
    mob:memory().last_blow = hit.amount
    machine.enter(mob, "hurt")
  end,
}

return mw.mob("phaser_robot", definition)
