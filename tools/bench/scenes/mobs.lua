-- Many of one stock mob, among dummies of the teams that it may care about. Or the whole village.
local field = require "lib.field"
local land = require "scenes.village.land"
local life = require "scenes.village.life"
local stock = require "lib.stock"
local variants = require "lib.variants"

local TEAMS = { "players", "monsters", "animals" }
local VILLAGE, VILLAGERS = { raid_every = 20, creative = false }, 20

local cases = {}
for _, name in ipairs(stock.mobs) do
  cases[name] = {
    setup = function(world, size)
      field.lay(world, size, 8, function(x, z, number)
        if number % 7 > 0 then
          world:spawn("mobs." .. name, x, 0, z)
        else
          world:spawn(field.Dummy, x, 0, z):set_team(TEAMS[number % #TEAMS + 1])
        end
      end)
    end,
  }
end

-- The valley does not grow, so a larger village is also a more crowded one.
cases.village = {
  setup = function(world, size)
    land.build(world)
    for _ = 1, math.ceil(size / VILLAGERS) do
      life.begin(world, VILLAGE)
    end
  end,
  tick = function(world)
    life.tick(world, VILLAGE)
  end,
}

return variants("zombie", cases)
