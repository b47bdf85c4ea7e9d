# shellcheck shell=bash
# How maps are drawn, in screenshots. Run by ../cli/harness.sh.

# shellcheck source=tests/window/screenshots.sh
source "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/screenshots.sh"

# An image of 2 by 2 pixels, from the characters for its corners: r, g, b and w.
write_image() {
  local -A colours=([r]="255 0 0" [g]="0 255 0" [b]="0 0 255" [w]="255 255 255")
  echo "P3 2 2 255 ${colours[${1:0:1}]} ${colours[${1:1:1}]} ${colours[${1:2:1}]} ${colours[${1:3:1}]}" \
    >tile.ppm
}

# draw NAME GID [LAYER'S FIELDS] [LUA]: draws a map of one solid tile.
draw() {
  cat >one.tmx <<END
<map orientation="orthogonal" width="1" height="1" tilewidth="2" tileheight="2">
 <tileset firstgid="1" tilewidth="2" tileheight="2" tilecount="1" columns="1">
  <properties><property name="solid" type="bool" value="true"/></properties>
  <image source="tile.ppm" trans="${TRANSPARENT:-}"/>
 </tileset>
 <layer width="1" height="1" ${3:-}><data encoding="csv">$2</data></layer>
</map>
END
  cat >scenes/one.lua <<END
return require("mobwright").scene {
  rules = "rules.side",
  camera = "side",
  setup = function(world) world:load_map "one.tmx" ${4:-} end,
}
END
  exits 0 run one --ticks 0 --screenshot "$1.png"
}

test_each_flip_of_a_tile_looks_like_the_image_flipped() {
  # By their bits: diagonal, then vertical, then horizontal.
  local flipped=(rgbw rbgw bwrg gwrb grwb brwg wbgr wgbr) flips
  for flips in {1..7}; do
    write_image rgbw
    draw by_flags $((1 + (flips << 29)))
    write_image "${flipped[flips]}"
    draw by_image 1
    same by_flags by_image
  done
  write_image rgbw
  draw plain 1
  differ plain by_image
}

test_a_hidden_layer_or_a_broken_block_shows_nothing() {
  write_image rgbw
  draw empty 0
  draw shown 1
  draw hidden 1 'visible="0"'
  draw broken 1 "" 'world:set_block(0, 0, 0, "air")'
  differ empty shown
  same empty hidden
  same empty broken
}

test_the_transparent_colour_is_left_out() {
  write_image gggg
  draw empty 0
  TRANSPARENT=00ff00 draw keyed 1
  same empty keyed
}

test_without_its_image_a_map_shows_its_blocks() {
  draw block 0 "" 'world:set_block(0, 0, 0, "crate")'
  draw bare 1
  says "tile.ppm: cannot use this image"
  same block bare
}

# stack NAME LAYERS [OPTIONS]: draws a map of one cell, with tiles that are far larger than a mob.
stack() {
  cat >one.tmx <<END
<map orientation="orthogonal" width="1" height="1" tilewidth="2" tileheight="2">
 <tileset firstgid="1" tilewidth="2" tileheight="2" tilecount="1" columns="1">
  <image source="tile.ppm"/>
 </tileset>
 $2
</map>
END
  cat >scenes/one.lua <<END
local mw = require "mobwright"
mw.mob("imp", { size = { 8, 8 }, sprite = "hero", flies = true })
return mw.scene {
  rules = "rules.side",
  camera = "side",
  setup = function(world)
    world:load_map("one.tmx", { walls = {}, ${3:-} })
    world:set_bounds(-64, -64, 0, 96, 96, 32)
  end,
}
END
  exits 0 run one --ticks 0 --screenshot "$1.png"
}

# props NAME FIELDS: a layer with one tile object.
props() {
  echo "<objectgroup name='$1'><object $2/></objectgroup>"
}

test_a_tile_object_is_drawn_as_a_tile_is() {
  write_image rgbw
  stack tile '<layer width="1" height="1"><data encoding="csv">2147483649</data></layer>'
  stack object "$(props P 'gid="2147483649" y="2"')"
  stack hidden "$(props P 'gid="1" y="2" visible="0"')"
  stack taken "$(props P 'gid="1" y="2" type="coin"')" 'mobs = { coin = false }'
  stack turned "$(props P 'gid="1" rotation="90"')"
  same tile object
  differ object hidden
  same hidden taken
  differ turned hidden
}

test_layers_keep_their_order_around_the_mobs() {
  write_image gggg
  local cover mobs
  cover=$(props Cover 'gid="1" x="-20" y="20" width="40" height="40"')
  mobs=$(props Mobs 'type="imp" x="1" y="2"')
  stack bare "$cover"
  stack covered "$mobs$cover"
  stack shown "$cover$mobs"
  stack chosen "<objectgroup/>$cover$mobs" 'front = "Cover"'
  same bare covered
  differ bare shown
  same bare chosen
}
