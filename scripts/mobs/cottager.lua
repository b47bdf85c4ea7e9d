-- Keeps to a daily round, shutting doors behind it, and takes the round up again after a fright.
-- `memory().round` lists `{ hour =, at = { x, y, z }, clip = }` in order of hour.
local mw = require "mobwright"
local Avoid = require "goals.avoid"
local Escape = require "goals.escape"
local Float = require "goals.float"
local Panic = require "goals.panic"
local Stroll = require "goals.stroll"

local Round = mw.goal("round", { flags = { "move", "look" }, options = { day = "120s", dawn = 6 } })

---The stop of the round whose hour has come. The last lasts through midnight.
---@param mob mw.Entity
function Round:due(mob)
  local world, round = mob:world(), mob:memory().round
  local hour = (self.dawn + 24 * world:tick() / world:ticks(self.day)) % 24
  for i = #round, 1, -1 do
    if round[i].hour <= hour then return round[i] end
  end
  return round[#round]
end

function Round:can_start(mob)
  return next(mob:memory().round or {})
end

function Round:run(mob)
  local stop = self:due(mob)
  if not mob:go_to(stop.at) then return mob:wait "2s" end
  mob:animate(stop.clip, true)
  repeat
    mob:wait "1s"
  until self:due(mob) ~= stop or mob:distance_to(stop.at) > 2
end

function Round:stop(mob)
  mob:animate(nil)
end

return mw.mob("cottager", {
  size = { 0.6, 1.8 },
  team = "villagers",
  shuts_doors = true,
  attributes = { max_health = 20, speed = 0.22 },
  goals = {
    Escape { priority = 0 },
    Float { priority = 0 },
    Panic { priority = 1, speed = 1.4 },
    Avoid { priority = 2, from = "monsters", speed = 1.2, fast_speed = 1.4 },
    Round { priority = 3 },
    Stroll { priority = 5 },
  },
})
