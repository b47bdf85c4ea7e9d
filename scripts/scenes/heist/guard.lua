-- A guard walks his beat, grows suspicious of what he sees and hears, and searches. Once he is
-- sure, he whistles for the others. They shoot one at a time, and the rest keep behind cover.
local mw = require "mobwright"
local Notice = require "goals.notice"
local Search = require "goals.search"
local suspicion = require "lib.suspicion"
local tokens = require "lib.tokens"

local CONE = 80
local SIGHT, BOWSHOT, REACH, COVER, WHISTLE = 128, 170, 30, 96, 480
local RUN = { speed = 2.6, within = 3 }
local CALM, WARY, SEARCHING, ALARMED = 0xfff0c0, 0xffd030, 0xff8a20, 0xff3030

local Shots = tokens.pool("shots", 1, "1s")

local Arrow = mw.projectile("guard_arrow", {
  sprite = "arrow",
  speed = 5,
  hits = "players",
  on_hit = function(shot, victim)
    victim:hurt(10, shot)
  end,
})

local Patrol = mw.goal("walk_beat", { flags = { "move", "look" }, state = { point = 1 } })

function Patrol:run(mob)
  local beat = mob:memory().beat
  while true do
    mob:go_to(beat[self.point], { within = 3 })
    self.point = self.point % #beat + 1
    mob:wait "0.5s"
    suspicion.peer(mob, beat[self.point], "1s")
    mob:face(beat[self.point])
  end
end

local Fight = mw.goal("fight", { flags = { "move", "look" }, needs_target = true })

---Runs to the nearest spot that no other guard is at, and that fits some options of `best_spot`.
---@param mob mw.Entity
---@param radius number
---@param options mw.BestSpotOptions
local function run_to(mob, radius, options)
  local x, y, z = mob:best_spot(radius, function(x, y, z, cost)
    return not mob:world():nearest(x, y, z, 20, { except = mob }) and -cost
  end, options)
  if x then mob:go_to(x, y, z, RUN) end
end

---@param mob mw.Entity
local function call_others(mob)
  local world = mob:world()
  mob:sound "whistle"
  world:noise(mob, WHISTLE, "whistle")
  world:memory().alarms = (world:memory().alarms or 0) + 1
end

function Fight:run(mob, target)
  local memory = mob:memory()
  suspicion.raise(mob, 1, memory.last_known or target)
  if not memory.was_called then call_others(mob) end
  while true do
    mob:remember("was_called", true, "8s")
    if not mob:can_see(target) or mob:distance_to(target) > BOWSHOT then
      run_to(mob, BOWSHOT, { seen_from = memory.last_known, toward = memory.last_known })
    end
    if mob:can_see(target) and Shots:take(mob, target) then
      mob:face(target)
      mob:play "draw"
      mob:animate(nil)
      mob:sound "bow"
      mob:shoot(Arrow, target, { lead = true })
      Shots:release(mob, target)
    end
    if mob:can_see(target) then run_to(mob, COVER, { hidden_from = target }) end
    suspicion.peer(mob, memory.last_known, "0.4s")
  end
end

-- He strikes a thief who tries to slip past him, whatever else he is doing.
function Fight:tick(mob, target, distance)
  if distance > REACH or mob:memory().has_struck then return end
  mob:remember("has_struck", true, "1s")
  mob:attack(target, { knockback = 6 })
end

return mw.mob("guard", {
  size = { 18, 44 },
  attributes = { speed = 0.8, follow_range = 320 },
  goals = {
    Notice { cone = CONE, range = SIGHT, delay = "1s", patience = "3s" },
    Fight { priority = 1 },
    Search { priority = 2, speed = 1.6, radius = 128, spots = 1 },
    Patrol { priority = 3 },
  },

  on_noise = function(mob, noise)
    if mob:target() then return end
    if noise.name ~= "whistle" then return suspicion.hear(mob, noise) end
    suspicion.raise(mob, 1, noise.source:memory().last_known, 0.9)
    mob:remember("was_called", true, "8s")
  end,

  on_tick = function(mob)
    local level, colour, label = suspicion.of(mob), CALM, nil
    if mob:target() then
      colour, label = ALARMED, "!"
    elseif level > 0 then
      colour, label = mob:is_running "search" and SEARCHING or WARY, ("?"):rep(math.ceil(3 * level))
    end
    mob:show_cone(CONE, SIGHT, colour)
    mob:set_label(label)
  end,
})
