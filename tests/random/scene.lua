-- A different scene for each seed, made from a random choice of the engine's mechanisms. With
-- `mobwright test --restore`, it checks that saves and shortcuts change nothing. Give each new
-- mechanism a file in mechanisms/, and list it here.
local mw = require "mobwright"
local dice = require "dice"

---Each may have `setup(world)`, `tick(world)` and a task, `run(world)`.
local NAMES = {
  "land",
  "fluids",
  "crowd",
  "fliers",
  "flocks",
  "travellers",
  "herd",
  "fighters",
  "edits",
  "bounds",
  "turns",
  "meddling",
  "bodies",
  "solids",
  "shapes",
  "senses",
  "shots",
  "tasks",
}

-- A solid mob turns some shortcuts off for the whole world, so few scenes have one.
local CHANCES = { land = 1, solids = 0.25, bodies = 0.4, shots = 0.4 }

local mechanisms = {}
for _, name in ipairs(NAMES) do
  if dice.chance(CHANCES[name] or 0.6) then
    mechanisms[#mechanisms + 1] = require("mechanisms." .. name)
  end
end

local function each(hook)
  return function(world)
    for _, mechanism in ipairs(mechanisms) do
      if mechanism[hook] then mechanism[hook](world) end
    end
  end
end

return mw.scene {
  rules = mw.rules("rules.voxel", {
    think_interval = math.random(3),
    movement = { rest_speed = dice.pick { 0.003, 0.003, 0 } },
    hover = dice.pick { {}, { height = 0.05, spread = 0 }, { height = 0.2, spread = 0.2 } },
    navigation = { max_gap = dice.pick { 0, 2 }, nodes_per_tick = dice.pick { 150, 2000 } },
  }),
  setup = each "setup",
  tick = each "tick",
  run = each "run",
}
