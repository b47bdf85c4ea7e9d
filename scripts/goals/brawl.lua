-- Decides now and then whether to idle, patrol, pursue or attack, and senses nothing in between.
-- The mob needs the actions "attack" and "hurt", and a `speed` no less than its longest step.
local mw = require "mobwright"

local Brawl = mw.goal("brawl", {
  flags = { "move", "look" },
  options = {
    team = "players",
    sight = "6.25 cells",
    attack_range = "0.78125 cells", -- 25 pixels of 32.
    sprite_width = "2 cells",
  },
  state = { delay = 0, dx = 0, dz = 0 },
})

function Brawl:tick(mob)
  local is_hurt = mob:action() == "hurt"
  if is_hurt then self:stand() end

  if self.delay > 0 then
    self.delay = self.delay - 1
  elseif not is_hurt then
    self:decide(mob)
  end

  if self.dx ~= 0 then
    local x, y, z = mob:position()
    local pixel = mob:world():cell_size() / 32
    mob:move_toward(x + self.dx * pixel, y, z + self.dz * pixel)
  end
end

---@param mob mw.Entity
function Brawl:decide(mob)
  local hero = mob:nearest(math.huge, self.team)
  local x, _, z = mob:position()
  local hero_x, _, hero_z = (hero or mob):position()
  local dx, dz, ahead = hero_x - x, hero_z - z, mob:facing()
  -- Half of each sprite's width comes to one whole width.
  local overlap = 30 / 32 * mob:world():cell_size()
  local gap = hero and mob:distance_to(hero) - self.sprite_width + overlap or math.huge

  if dx * ahead < 0 or gap >= self.sight then
    if mob:random(2) == 1 then
      self:stand()
    else
      self:walk(2 * mob:random() - 1, 2 * mob:random() - 1) -- Patrols.
    end
    self.delay = mob:random(0, 99)
  elseif gap < self.attack_range then
    self:stand()
    mob:set_facing(ahead, 0)
    mob:run "attack"
    self.delay = 50
  else
    local length = math.max(math.sqrt(dx * dx + dz * dz), 1e-9)
    self:walk(dx / length, dz / length) -- Pursues.
    self.delay = 10
  end
end

function Brawl:stand()
  self.dx, self.dz = 0, 0
end

---Pushes each component 0.5 away from zero. That step is then taken every tick.
---@param dx number
---@param dz number
function Brawl:walk(dx, dz)
  self.dx, self.dz = dx + (dx > 0 and 0.5 or -0.5), dz + (dz > 0 and 0.5 or -0.5)
end

return Brawl
