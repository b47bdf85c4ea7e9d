-- Every colour of the art. Ramps run from a cool shadow to a warm highlight.

---@alias art.Colour integer 0xRRGGBB
---@class art.Ramp
---@field [integer] art.Colour Five shades: line, shadow, base, light, highlight.
---@field glows? boolean Lit from within: brightest in the middle, and never in shadow.
---@field shines? boolean Catches a highlight.

local palette = {
  ink = 0x1a1423,
  white = 0xffffff,

  skin = { 0x7a3b3b, 0xcf8262, 0xefae83, 0xf9cb9f, 0xffe8c8 },
  copper = { 0x4a1f28, 0x87362a, 0xbd572d, 0xe2853c, 0xf7b765, shines = true },
  leather = { 0x2f1d24, 0x523129, 0x7a4b33, 0xa06c44, 0xc49562 },
  wood = { 0x3f2526, 0x6b4030, 0x99653d, 0xc08e52, 0xe0b878 },
  soil = { 0x33212a, 0x54362f, 0x75503a, 0x946b48, 0xb38b5e },
  sand = { 0x7a5544, 0xab8058, 0xcfa970, 0xe6cb8c, 0xf7e8b5 },
  clay = { 0x40222f, 0x6e3438, 0x9c4d42, 0xbf7053, 0xdc9d74 },
  grass = { 0x1e3b36, 0x2f5e3c, 0x478542, 0x68a64a, 0x9ccb5c },
  leaf = { 0x142e30, 0x1d4a3a, 0x2d6e40, 0x4a9646, 0x86bf52 },
  rot = { 0x24393b, 0x4a7059, 0x76a270, 0xa3c98a, 0xd0e8ae },
  stone = { 0x2b2a3d, 0x484a60, 0x6b7085, 0x8f96a6, 0xbcc2c9 },
  iron = { 0x17141f, 0x29263a, 0x3f3c54, 0x5c5a75, 0x9190a8, shines = true },
  steel = { 0x2c3350, 0x56648a, 0x8a9cba, 0xbccbdd, 0xf2f8ff, shines = true },
  gold = { 0x5a3023, 0xa3621f, 0xdc9c2c, 0xf7cd4c, 0xfff3a8, shines = true },
  bone = { 0x54434a, 0x9c8a80, 0xd2c5ab, 0xefe7cf, 0xfffcee },
  snow = { 0x46558a, 0x8ea3cf, 0xc5d6f0, 0xebf3fc, 0xffffff },
  ice = { 0x33588f, 0x5289bd, 0x7ab8dc, 0xa8dfee, 0xe6fcff },
  blue = { 0x1b2250, 0x24408a, 0x2f6cc0, 0x4d9be6, 0xa4dcfa },
  navy = { 0x161529, 0x232547, 0x343b6b, 0x4c5a91, 0x7486b8 },
  teal = { 0x12333f, 0x17595f, 0x218c85, 0x3fbfa5, 0x9aebc9 },
  red = { 0x45142e, 0x86203a, 0xc4343f, 0xec5e4f, 0xff9d7d },
  plum = { 0x261a40, 0x432a66, 0x68408f, 0x9463b8, 0xc79ae0 },

  fire = { 0x8f1f2b, 0xdd4425, 0xf98a22, 0xffcf45, 0xfffac8, glows = true },
  spirit = { 0x16486b, 0x1c8ca3, 0x35d0cf, 0x94f7e1, 0xf0fffa, glows = true },
  gleam = { 0x8ea3cf, 0xc5d6f0, 0xebf3fc, 0xffffff, 0xffffff, glows = true },
}

--- The letters of pictures that are written out as text. Any other letter is transparent.
---@type table<string, art.Colour>
palette.letters = {
  k = palette.ink,
  w = palette.white,
  y = palette.fire[4],
  Y = palette.fire[5],
  o = palette.fire[3],
  r = palette.red[4],
  R = palette.red[2],
  c = palette.spirit[3],
  C = palette.spirit[5],
  s = palette.skin[2],
  b = palette.bone[4],
  g = palette.grass[3],
  G = palette.grass[5],
}

---@param from art.Colour
---@param to art.Colour
---@param amount number 0 gives `from`, 1 gives `to`.
---@return art.Colour
function palette.mix(from, to, amount)
  local mixed = 0
  for _, channel in ipairs { 0x10000, 0x100, 1 } do
    local a, b = math.floor(from / channel) % 256, math.floor(to / channel) % 256
    mixed = mixed + math.floor(a + (b - a) * amount + 0.5) * channel
  end
  return mixed
end

--- A ramp's colour at a level from 1 to 5, in half steps: scenery needs less contrast than figures.
---@param ramp art.Ramp
---@param level number
---@return art.Colour
function palette.shade(ramp, level)
  level = math.max(1, math.min(5, math.floor(level * 2 + 0.5) / 2))
  return palette.mix(ramp[math.floor(level)], ramp[math.ceil(level)], 0.5)
end

return palette
