-- A street brawler, for rules.lane. goals/brawl.lua makes its decisions.
local mw = require "mobwright"
local Brawl = require "goals.brawl"
local reactions = require "lib.blow_reactions"
local act = mw.actions

local FIST = { ahead = 47, side = 8, top = 44 }

---@type mw.ActionFunction
local function punch(_, mob)
  mob:attack(mob:in_box(FIST, { relation = "enemy" })[1])
end

return mw.mob("brawler_robot", {
  size = { 30, 56 },
  team = "robots",
  attributes = { max_health = 30, attack = 5, speed = 3 },
  goals = { Brawl { sight = 200, attack_range = 25 } },

  actions = {
    arrive = act.fade("0.3s", 1, 0),
    attack = act.parallel {
      act.animate "attack",
      act.sequence { act.wait "0.15s", act.call(punch) },
    },
    hurt = act.animate "hurt",
    knockout = act.sequence { act.animate "knockout", act.blink("3s", 9) },
  },

  -- It spawns unseen, and may be struck before it has begun to fade in.
  on_action_end = function(mob, name)
    if name == "arrive" then mob:set_opacity(1) end
  end,
  on_hurt = reactions.reel,
  on_death = reactions.fall,
})
