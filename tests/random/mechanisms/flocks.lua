-- Mobs that steer, on the ground and in the air, and change their urges now and then.
local mw = require "mobwright"
local dice = require "dice"

local function rethink(mob)
  if mob:flockmates() and not dice.chance(0.03) then return end
  if dice.chance(0.1) then return mob:halt() end
  local world = mob:world()
  mob:steer {
    separation = 2 * math.random(),
    alignment = math.random(),
    cohesion = math.random(),
    cruise = dice.pick { 0, 1 },
    radius = dice.pick { 2, 4, 9 },
    flock = dice.pick { "kind", "team" },
    pursue = dice.chance(0.3) and mob:nearest(20) or { dice.place(world) },
    evade = dice.chance(0.3) and mob:nearest(10) or nil,
    area = dice.chance(0.5) and { { dice.place(world) }, { dice.place(world) } } or nil,
  }
end

local Starling = mw.mob("starling", { size = { 0.3, 0.3 }, flies = true, on_tick = rethink })
local Lemming = mw.mob("lemming", { size = { 0.4, 0.4 }, swims = true, on_tick = rethink })

return {
  setup = function(world)
    for _ = 1, math.random(6, 16) do
      world:spawn(dice.pick { Starling, Lemming }, dice.place(world))
    end
  end,
}
