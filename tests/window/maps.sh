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
