-- Sentries that listen, look, remember and choose where to stand, among mobs that make noises.
local mw = require "mobwright"
local dice = require "dice"
local tokens = require "lib.tokens"
local vector = require "lib.vector"

local Stares = tokens.pool("stares", 1, 9)

local Lurk = mw.goal("lurk", { flags = { "move", "look" }, cooldown = 7, duration = 12 })

function Lurk:start(mob)
  local other = mob:nearest(12, { cone = 120, visible = true })
    or mob:nearest(12, { watching = 90 })
  local place = other or mob:memory().heard
  if not place then return end
  if other and Stares:take(mob, other) then mob:remember(other, vector(other), math.random(20)) end
  mob:look_at(place)
  mob:show_cone(120, math.random(12), math.random(0xffffff))
  local x, y, z = mob:best_spot(3, dice.chance(0.5) and function(_, height, _, cost)
    return height - cost / 4
  end or nil, { [dice.pick { "hidden_from", "seen_from" }] = place })
  if x then mob:navigate_to(x, y, z) end
end

local Sentry = mw.mob("sentry", {
  size = { 0.6, 1.8 },
  goals = { Lurk },
  on_noise = function(mob, noise)
    mob:remember("heard", noise, math.ceil(30 * noise.loudness))
    -- Echoes outlast the rounds of a tick, so that some are saved while they wait.
    if noise.name == "ping" and (mob:memory().echoes or 0) < 15 then
      mob:remember("echoes", (mob:memory().echoes or 0) + 1, 10)
      mob:world():noise(mob, 6, "ping")
    end
  end,
})

return {
  setup = function(world)
    local x, z = dice.column()
    for _ = 1, math.random(2, 5) do
      dice.spawn(world, Sentry, x, z, 5)
    end
  end,
  tick = function(world)
    local maker = world:entity(math.random(80))
    if maker then world:noise(maker, math.random(30), dice.pick { "step", "step", "ping" }) end
  end,
}
