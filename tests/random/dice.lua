-- The random choices that the mechanisms share.
local dice = { RADIUS = 14 }

function dice.chance(share)
  return math.random() < share
end

function dice.pick(list)
  return list[math.random(math.max(#list, 1))]
end

function dice.column()
  return math.random(-dice.RADIUS, dice.RADIUS), math.random(-dice.RADIUS, dice.RADIUS)
end

-- A point on top of the land, within `spread` of a column if one is given.
function dice.place(world, near_x, near_z, spread)
  local x, z = dice.column()
  if near_x then
    x, z = near_x + math.random(-spread, spread), near_z + math.random(-spread, spread)
  end
  x, z = x + math.random(), z + math.random()
  local _, y = world:raycast(x, 12, z, x, -3, z)
  return x, y or 0, z
end

function dice.spawn(world, kind, ...)
  return world:spawn(kind, dice.place(world, ...))
end

-- Any living mob, or nil.
function dice.mob(world)
  return dice.pick(world:entities())
end

return dice
