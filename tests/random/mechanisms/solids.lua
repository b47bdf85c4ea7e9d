-- Solid mobs: lifts that wander, and crates that are pushed, stacked and carried.
local mw = require "mobwright"
local dice = require "dice"

local Lift = mw.mob("lift", {
  size = { 3, 0.4 },
  solid = true,
  flies = true,
  on_tick = function(mob)
    if dice.chance(0.3) then
      mob:add_velocity(mob:triangle(0, 1), mob:triangle(0, 0.5), mob:triangle(0, 1))
    end
  end,
})

local Crate = mw.mob("crate", { size = { 1, 1 }, solid = true, pushable = true })

local function add_lift(world)
  local x, y, z = dice.place(world)
  world:spawn(Lift, x, y + 1, z)
  world:spawn(Crate, x + 0.8, y + 1.4, z)
  world:spawn(dice.pick { Crate, "mobs.zombie" }, x, y + 2.5, z)
end

-- Several solid riders that lose their carrier at once want the same room.
local function add_wagon(world)
  local wagon, crates = dice.spawn(world, "mobs.sheep"), {}
  for i = 1, 3 do
    crates[i] = dice.spawn(world, Crate)
  end
  for i = 3, 1, -1 do
    crates[i]:attach(wagon, { left = i / 10 })
  end
  world:memory().wagon = wagon
end

-- None is there at first, so that they come into a world whose caches are warm.
return {
  tick = function(world)
    if world:tick() > 10 and world:tick() < 60 and dice.chance(0.15) then add_lift(world) end
    if world:tick() == 20 then add_wagon(world) end
    if world:tick() == 25 and world:memory().wagon:alive() then world:memory().wagon:remove() end
  end,
}
