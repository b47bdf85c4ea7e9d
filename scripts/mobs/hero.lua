-- The player in the 2D scenes. `memory.weapon` names her weapon in lib/weapons.lua.
local mw = require "mobwright"
local HeroControl = require "goals.hero_control"
local reactions = require "lib.blow_reactions"
local weapons = require "lib.weapons"
local act = mw.actions

local SHOTS = { projectiles = true, vulnerable = true }

---@param mob mw.Entity
---@return table
local function weapon_of(mob)
  return weapons[mob:memory().weapon or "fist"]
end

---@type mw.ActionFunction
local function swing(memory, mob)
  memory.struck = {}
  mob:attack(nil)
end

---@type mw.ActionFunction
local function attack_clip(_, mob)
  return "attack" .. weapon_of(mob).clips
end

---Hurts each enemy that her weapon overlaps, unless this swing has already, and bats shots back.
---@type mw.ActionFunction
local function strike(memory, mob)
  local weapon = weapon_of(mob)
  local box = { ahead = weapon.reach, side = 6 }
  for _, shot in ipairs(mob:in_box(box, SHOTS)) do
    if shot:shooter() ~= mob then mob:attack(shot) end
  end
  for _, enemy in ipairs(mob:in_box(box, { relation = "enemy" })) do
    if not memory.struck[enemy] then
      enemy:hurt(weapon.damage, mob, { knockback = weapon.knockback })
    end
  end
end

return mw.mob("hero", {
  size = { 24, 56 },
  team = "players",
  attributes = { max_health = 100, speed = 2.5 },
  goals = { HeroControl },

  actions = {
    attack = act.race {
      act.animate(attack_clip),
      act.sequence { act.call(swing), act.wait(4), act.loop(act.call(strike)) },
    },
    hurt = act.animate "hurt",
    knockout = act.sequence { act.animate "knockout", act.wait "2s", act.fade("0.5s", 0) },
  },

  -- The window would choose these clips itself, but knows nothing of weapons.
  on_idle = function(mob)
    local world = mob:world()
    local is_walking = world:input "left" ~= world:input "right"
      or world:input "up" ~= world:input "down"
    local clip = not mob:on_ground() and "jump" or is_walking and "walk" or "idle"
    local shown = clip .. weapon_of(mob).clips
    if mob:clip() ~= shown then mob:animate(shown, clip ~= "jump") end
  end,

  on_hit = function(mob, victim)
    mob:memory().struck[victim] = true
    mob:sound(weapon_of(mob).sound)
  end,

  -- A crowd could otherwise keep her reeling until she fell.
  before_hurt = function(mob)
    return mob:action() ~= "hurt"
  end,

  on_hurt = reactions.reel,
  on_death = reactions.fall,
})
