-- Builds the assets named on the command line, or all of them. Run it through tools/art/build.

local output = require "lib.output"
local sheet = require "lib.sheet"

local ROOT = "assets/"

-- stylua: ignore
local FIGURES = {
  "player", "blaze", "zombie", "skeleton", "bomber", "spider", "sheep", "wolf", "snow_golem",
  "lamb", "iron_golem", "barrow_king", "bat", "thief", "guard",
  "gloam", "cinder_moth", "boar", "outrider", "cottager",
  "hero", "mallet", "brawler_robot", "phaser_robot", "knight", "archer", "rogue", "ogre",
}

---@type { name: string, write: fun(path: string) }[]
local assets = {}

---@param name string
---@param write fun(path: string)
local function add(name, write)
  table.insert(assets, { name = name, write = write })
end

--- Adds a module's sheets, which it gives as a table of functions by name.
local function add_sheets(folder, module)
  for name, draw in pairs(require(module)) do
    add(folder .. "/" .. name, function(path)
      sheet.write(path, draw())
    end)
  end
end

--- Adds sheets that each have a module to themselves, which is run only if its sheet is wanted.
local function add_modules(folder, source, names)
  for _, name in ipairs(names) do
    add(folder .. "/" .. name, function(path)
      sheet.write(path, (require(source .. "." .. name)))
    end)
  end
end

add_modules("sprites", "figures", FIGURES)
add_modules("backgrounds", "backgrounds", { "cavern", "factory", "meadow", "street" })
add_modules("tiles", "terrain", { "cavern", "dungeon", "furniture", "manor" })
add_sheets("tiles", "terrain.tiles")
add_sheets("sprites", "figures.things")
add_sheets("sprites", "figures.oozes")
add_sheets("sprites", "effects.projectiles")
add_sheets("sprites", "effects.bursts")
add_sheets("blocks", "terrain.natural")
add_sheets("blocks", "terrain.built")
add_sheets("blocks", "terrain.flowing")
add_sheets("blocks", "terrain.shaped")

add("font", function(path)
  output.png(path .. ".png", require("font.layout").grid())
end)

local synth = require "sounds.synth"
for name, voices in pairs(require "sounds.recipes") do
  add("sounds/" .. name, function(path)
    output.wav(path .. ".wav", synth.mix(voices), synth.RATE)
  end)
end

table.sort(assets, function(a, b)
  return a.name < b.name
end)

--- The asset of that name, the assets in that folder, or with no name all of them.
---@param wanted? string
local function matching(wanted)
  local found = {}
  for _, asset in ipairs(assets) do
    if not wanted or asset.name == wanted or asset.name:match "^[^/]+" == wanted then
      table.insert(found, asset)
    end
  end
  if #found == 0 then
    io.stderr:write(
      ("no asset '%s': expected a name such as sprites/blaze, or a folder such as blocks\n"):format(
        wanted
      )
    )
    os.exit(2)
  end
  return found
end

local chosen = {}
for index = 1, math.max(1, #arg) do
  local found = matching(arg[index])
  table.move(found, 1, #found, #chosen + 1, chosen)
end
for _, asset in ipairs(chosen) do
  asset.write(ROOT .. asset.name)
  print(ROOT .. asset.name)
end
