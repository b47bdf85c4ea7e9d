-- Many slow shots among a few mobs, which is when the shortcuts for shots are taken. The size of a
-- cell, the locked axes and the distance from the origin differ with the seed.
local mw = require "mobwright"
local dice = require "dice"

local RULES = dice.pick { "rules.voxel", "rules.voxel", "rules.side", "rules.top" }
local FAR = dice.pick { 0, -3, 200000 }

local Post = mw.mob("post", { size = { 1, 1 }, team = "posts", flies = true })

local function bounce(shot, _, _, _, nx, ny, nz)
  shot:redirect(nx + shot:triangle(0, 1), ny, nz + shot:triangle(0, 1))
end

local kinds = {}
for i = 1, 3 do
  kinds[i] = mw.projectile("mote" .. i, {
    radius = dice.pick { 0, 0, "0.4 cells" },
    gravity = dice.pick { 0, 0, "0.005 cells" },
    turn = dice.pick { 0, 2, -11 },
    pierce = i - 1,
    lifetime = 50,
    on_hit_block = i > 1 and bounce or nil,
  })
end

-- Often on the very edge of a cell.
local function place(world)
  local point = {}
  for axis, middle in ipairs { FAR, 3, FAR } do
    local cells = middle + math.random(-9, 9) / (axis == 2 and 4 or 1)
    point[axis] = (cells + dice.pick { 0, math.random() }) * world:cell_size()
  end
  point[2] = RULES == "rules.top" and world:cell_size() / 4 or point[2]
  point[3] = RULES == "rules.side" and 0 or point[3]
  return point
end

local function set_block(world)
  local x, y, z = table.unpack(place(world))
  local cell = world:cell_size()
  world:set_block(x / cell, y / cell, z / cell, world:has_block "stone" and "stone" or "ground")
end

return mw.scene {
  rules = RULES,
  setup = function(world)
    for _ = 1, 6 do
      set_block(world)
      world
        :spawn(Post, place(world))
        :set_size(2 * math.random() * world:cell_size(), world:cell_size())
    end
  end,
  tick = function(world)
    for _ = 1, 4 do
      local speed = dice.pick { 0.25, 0.5, 1.1 * math.random() } * world:cell_size()
      world:launch(dice.pick(kinds), place(world), place(world), { speed = speed, arc = "none" })
    end
    if dice.chance(0.05) then set_block(world) end
    local shot = dice.pick(world:projectiles())
    if shot then shot:teleport(place(world)) end
  end,
}
