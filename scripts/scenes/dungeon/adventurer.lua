-- The dungeon's hero, whose sword sweeps all that is ahead.
local mw = require "mobwright"
local HeroControl = require "goals.hero_control"
local act = mw.actions

local SWEEP = { ahead = 42, behind = 0, side = 20 }

---@type mw.ActionFunction
local function cut(_, mob)
  mob:sound "swing"
  for _, enemy in ipairs(mob:in_box(SWEEP, { team = "undead", visible = true })) do
    mob:attack(enemy, { knockback = 9 })
  end
end

return mw.mob("adventurer", {
  size = { 18, 44 },
  sprite = "player",
  team = "players",
  attributes = { speed = 2.2 },
  goals = { HeroControl },
  actions = {
    attack = act.parallel {
      act.animate "attack",
      act.sequence { act.wait_frame(3), act.call(cut) },
    },
  },
})
