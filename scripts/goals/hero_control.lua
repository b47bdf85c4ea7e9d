-- Moves a mob as the player's controls say, in a lane or side view, and runs its action "attack".
local mw = require "mobwright"

local HeroControl = mw.goal("hero_control", {
  flags = { "move", "look", "jump" },
  options = {
    depth_speed = 0.7, -- Across a lane, as a share of its speed along it.
    grace = 8, -- Ticks for which a press that came too early is kept.
  },
  state = { strike_until = 0 },
})

function HeroControl:tick(mob)
  local world = mob:world()
  if world:pressed "strike" then self.strike_until = world:tick() + self.grace end

  local busy = mob:action()
  if busy and mob:on_ground() then return end
  local right = world:input "right" - world:input "left"
  mob:walk(right, (world:input "down" - world:input "up") * self.depth_speed)
  if busy then return end

  mob:set_facing(right, 0)
  if world:held "jump" and mob:on_ground() then
    mob:jump()
    mob:sound "jump"
  end
  if world:held "strike" or world:tick() < self.strike_until then
    self.strike_until = 0
    mob:run "attack"
  end
end

return HeroControl
