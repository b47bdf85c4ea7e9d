local mw = require "mobwright"
local PlayerControl = require "goals.player_control"

return mw.mob("player", {
  size = { 0.6, 1.8 },
  eye_height = 1.62,
  team = "players",
  attributes = { max_health = 20, speed = 0.1, attack = 5 },
  goals = { PlayerControl },
})
