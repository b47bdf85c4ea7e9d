-- Circles its target at a distance. The feet are in `tick` and the hands are in `run`.
local mw = require "mobwright"
local shooting = require "lib.shooting"
local act = mw.actions

---@type mw.ActionFunction
local function has_line(self, mob, target)
  return self.seen > 0 and shooting.has_line(self, mob, target)
end

---@type mw.ActionFunction
local function loose(self, mob, target)
  mob:animate(nil)
  self.has_shot = has_line(self, mob, target)
  if not self.has_shot then return end
  shooting.lob(self, mob, target):memory().base = mob:triangle(self.damage, 0.57425)
  mob:sound "bow"
end

local Bow = mw.goal("bow", {
  flags = { "move", "look" },
  needs_target = true,
  options = {
    speed = 1,
    range = "15 cells",
    steady = 20, -- Ticks with the target in sight before it circles.
    draw = 20,
    rest = 40,
    projectile = "projectiles.arrow",
    spread = 6,
    lead = false,
    arc = "low",
    damage = 2.22, -- The mean, for each cell a tick of the arrow's speed.
  },
  state = { seen = 0, moved = false, has_shot = false, circled = 0, forward = 0.5, left = -0.5 },
  run = act.loop(act.sequence {
    act.wait_until(has_line),
    act.call(function(_, mob)
      mob:animate "draw"
    end),
    act.wait(function(self)
      return self.draw
    end),
    act.race { act.wait_until(has_line), act.wait(60) },
    act.call(loose),
    act.wait(function(self)
      return self.has_shot and self.rest or 0
    end),
  }),
})

function Bow:tick(mob, target)
  if not shooting.close_in(self, mob, target) then return end
  self.circled = self.circled + 1
  if self.circled % 20 == 0 then
    if mob:random() < 0.3 then self.left = -self.left end
    if mob:random() < 0.3 then self.forward = -self.forward end
  end
  local share = (mob:distance_to(target) / self.range) ^ 2
  if share > 0.75 then self.forward = 0.5 end
  if share < 0.25 then self.forward = -0.5 end
  mob:strafe(self.forward, self.left)
end

function Bow:stop(mob)
  self.seen, self.moved, self.circled = 0, false, 0
  mob:animate(nil)
end

return Bow
