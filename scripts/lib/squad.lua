-- Keeps a hero and a number of robots in a 2D scene, and counts the robots that she has felled.
local squad = {}

---Replaces whoever is gone, the hero first. Call it from `setup` and from `tick`.
---@param world mw.World
---@param size integer How many robots there are, the fallen included until they vanish.
---@param spawn_hero fun(world: mw.World): mw.Entity
---@param spawn_robot fun(world: mw.World, hero: mw.Entity, number: integer): mw.Entity
function squad.muster(world, size, spawn_hero, spawn_robot)
  local memory, hero = world:memory(), world:hero()
  if not hero then
    hero = spawn_hero(world)
    hero:set_facing(1, 0)
    world:set_hero(hero)
    world:caption(nil)
    memory.felled = 0
  end

  memory.robots = memory.robots or {}
  for number = 1, size do
    local robot = memory.robots[number]
    if not (robot and robot:exists()) then
      memory.robots[number] = spawn_robot(world, hero, number)
    end
  end
end

---A scene's `on_death`.
---@param world mw.World
---@param mob mw.Entity
function squad.keep_score(world, mob)
  local memory, is_hero = world:memory(), mob == world:hero()
  if not is_hero then memory.felled = memory.felled + 1 end
  world:caption(("%sRobots felled: %d"):format(is_hero and "Knocked out! " or "", memory.felled))
end

return squad
