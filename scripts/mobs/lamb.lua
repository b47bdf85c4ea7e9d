-- Keeps close to a sheep, until it is one.
local mw = require "mobwright"
local room = require "lib.room"
local Escape = require "goals.escape"
local Float = require "goals.float"
local FollowParent = require "goals.follow_parent"
local Graze = require "goals.graze"
local LookAround = require "goals.look_around"
local Panic = require "goals.panic"
local Stroll = require "goals.stroll"
local Tempt = require "goals.tempt"
local act = mw.actions

---@type mw.ActionFunction
local function has_room(_, mob)
  local x, y, z = mob:position()
  return room.at(mob, x, y, z, 2)
end

---@type mw.ActionFunction
local function grow_up(memory, mob)
  local sheep = mob:world():spawn("mobs.sheep", mob:position())
  sheep:set_yaw(mob:yaw())
  sheep:memory().home = memory.home
  mob:remove()
end

return mw.mob("lamb", {
  size = { 0.45, 0.65 },
  team = "animals",
  attributes = { max_health = 6, speed = 0.23 },
  goals = {
    Escape { priority = 0 },
    Float { priority = 0 },
    Panic { priority = 1 },
    Tempt { priority = 3, speed = 1.1 },
    FollowParent { priority = 4 },
    Graze { priority = 5 },
    Stroll { priority = 6, radius = 4 },
    LookAround { priority = 8 },
  },
  actions = {
    grow = act.sequence { act.wait "90s", act.wait_until(has_room), act.call(grow_up) },
  },
  on_spawn = function(mob)
    mob:run "grow"
  end,
})
