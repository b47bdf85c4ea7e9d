-- Moves a mob as the player's controls say, in a 2D view, and runs its action "attack".
local mw = require "mobwright"

local HeroControl = mw.goal("hero_control", {
  flags = { "move", "look", "jump" },
  options = {
    depth_speed = 0.7, -- Across a lane, as a share of its speed along it.
    grace = 8, -- Ticks for which a press that came too early is kept.
  },
  state = { strike_until = 0 },
})

---From above she faces the way she walks, or the mouse as she strikes.
---@param mob mw.Entity
---@param right number
---@param down number
---@param striking boolean
local function turn_from_above(mob, right, down, striking)
  local x, y, z = mob:world():aim()
  mob:set_facing(right, down)
  if x and striking then mob:face(x, y, z) end
end

function HeroControl:tick(mob)
  local world = mob:world()
  if world:pressed "strike" then self.strike_until = world:tick() + self.grace end

  local busy = mob:action()
  if busy and mob:on_ground() then return end
  local right = world:input "right" - world:input "left"
  local down = world:input "down" - world:input "up"
  local from_above = world:camera() == "top"
  mob:walk(right, from_above and down or down * self.depth_speed)
  if busy then return end

  local striking = world:held "strike" or world:tick() < self.strike_until
  if from_above then
    turn_from_above(mob, right, down, striking)
  else
    mob:set_facing(right, 0)
  end
  if world:held "up" or world:held "down" then mob:climb(-down) end
  local footed = not from_above and mob:on_ground() or mob:on_ladder() and world:pressed "jump"
  -- Down and jump together drop through a one-way floor.
  if world:held "jump" and footed and not (world:held "down" and mob:drop()) then
    mob:jump()
    mob:sound "jump"
  end
  if striking then
    self.strike_until = 0
    mob:run "attack"
  end
end

return HeroControl
