local mw = require "mobwright"

return mw.projectile("fireball", {
  size = "0.3125 cells",
  acceleration = "0.1 cells",
  drag = 0.95,
  fluid_drag = 0.8,
  lifetime = 100,

  on_hit = function(shot, victim)
    victim:hurt(5, shot, { type = "fire", ignite = 100 })
  end,

  -- Lights the cell that it came through, if a fire has something to stand on there.
  on_hit_block = function(shot, x, y, z, nx, ny, nz)
    local world = shot:world()
    if not world:has_block "fire" then return end
    x, y, z = x + nx, y + ny, z + nz
    local _, floor_height = world:block(x, y - 1, z)
    if world:block(x, y, z) == "air" and floor_height == 1 then world:set_block(x, y, z, "fire") end
  end,
})
