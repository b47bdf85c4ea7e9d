# shellcheck shell=bash
# Plays and edits in the real window. Run by ../cli/harness.sh.

# shellcheck source=/dev/null
source "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/screen.sh"
STOCK=$HERE/../..

# Copies the blaze's attack into the project, with a line that prints on each of its ticks.
save_attack() {
  mkdir -p goals
  sed "/^function BlazeAttack:tick/a\\  $1" "$STOCK/scripts/goals/blaze_attack.lua" >"$SCRATCH/new"
  mv "$SCRATCH/new" goals/blaze_attack.lua
}

test_keys_and_mouse_reach_the_player() {
  open_window
  await "$STDOUT" "the hero is near the start"
  hold w "the hero is up the screen"
  hold d "the hero is to the right"
  hold space "the hero is in the air"
  xdotool mousemove 20 500 click 1
  await "$STDOUT" "striking"
  await "$STDOUT" "aiming left at height 0.01"
  quit 0
}

test_an_edit_changes_the_living_blaze() {
  save_attack 'print("old code in blaze", mob:id(), mob:memory().mark) mob:memory().mark = "kept"'
  open_window
  await "$STDOUT" $'old code in blaze\t2\tkept'
  save_attack 'print("new code in blaze", mob:id(), mob:memory().mark, mob:health() == 13)'
  await "$STDOUT" $'new code in blaze\t2\tkept\ttrue'
  equal "$(grep -c "set up" "$STDOUT")" 1
  quit 0
}

test_a_broken_save_shows_an_error_while_the_old_code_runs_on() {
  save_attack 'print "old code"'
  open_window
  await "$STDOUT" "old code"
  shows_no_error
  save_attack 'print "new code" end'
  eventually shows_error
  says "goals/blaze_attack.lua:"
  forget_prints
  await "$STDOUT" "old code"
  save_attack 'print "mended code"'
  await "$STDOUT" "mended code"
  eventually shows_no_error
  quit 0
}

# shows_colour RRGGBB: whether the screen holds a patch of it.
shows_colour() {
  od -An -v -tx4 -w4 "$SCRATCH/Xvfb_screen0" | awk "/$1\$/ { n++ } END { exit n < 400 }"
}

# paint FILE "R G B": an image of 32 by 32 pixels.
paint() {
  {
    echo "P3 32 32 255"
    for _ in {1..1024}; do echo "$2"; done
  } >"$1"
}

test_saved_maps_sheets_and_images_show_at_once_and_broken_ones_keep_the_old() {
  mkdir -p assets/sprites
  local box='{"x":0,"y":0,"w":32,"h":32}' sheet=assets/sprites/blob.json
  echo "{\"frames\":[{\"frame\":$box,\"spriteSourceSize\":$box,\"sourceSize\":$box,
    \"duration\":100}],\"meta\":{\"image\":\"one.ppm\"}}" >$sheet
  paint assets/sprites/one.ppm "1 2 3"
  paint assets/sprites/two.ppm "7 8 9"
  paint tile.ppm "17 18 19"
  cat >level.tmx <<END
<map orientation="orthogonal" width="3" height="1" tilewidth="32" tileheight="32">
 <tileset firstgid="1" tilewidth="32" tileheight="32" tilecount="1" columns="1">
  <image source="tile.ppm"/>
 </tileset>
 <layer width="3" height="1"><data encoding="csv">0,0,0</data></layer>
 <objectgroup><object id="1" type="blob" x="16" y="32"/></objectgroup>
</map>
END
  cat >scenes/duel.lua <<END
local mw = require "mobwright"
mw.mob("blob", { size = { 8, 8 } })
return mw.scene { rules = "rules.side", camera = "side", setup = function(world)
  world:set_bounds(table.unpack(world:load_map("level.tmx").box))
end }
END
  open_window
  eventually shows_colour 010203
  paint assets/sprites/one.ppm "4 5 6"
  eventually shows_colour 040506
  sed -i s/one.ppm/two.ppm/ $sheet
  eventually shows_colour 070809
  sed -i s/0,0,0/0,0,1/ level.tmx
  eventually shows_colour 111213

  echo "no image" >tile.ppm
  eventually shows_error
  shows_colour 111213
  paint tile.ppm "20 21 22"
  eventually shows_colour 141516
  eventually shows_no_error
  sed -i s/frames/flames/ $sheet
  eventually shows_error
  shows_colour 070809
  quit 0
}

test_a_scene_that_cannot_load_starts_once_it_is_mended() {
  echo "return {{" >scenes/duel.lua
  open_window
  eventually shows_error
  cp "$HERE/duel.lua" scenes/
  await "$STDOUT" "tick 3."
  eventually shows_no_error
  quit 0
}

test_a_paused_scene_restarts_and_steps_tick_by_tick() {
  open_window
  await "$STDOUT" "tick 5."
  forget_prints
  xdotool key p F5
  await "$STDOUT" "set up"
  xdotool key period period period
  await "$STDOUT" "tick 3."
  quit 0
  equal "$(sed -n '/set up/,$p' "$STDOUT" | grep -c "^tick")" 3
}

test_a_key_that_needs_shift_on_this_layout_still_works() {
  open_window
  setxkbmap fr
  await "$STDOUT" "tick 5."
  forget_prints
  xdotool key p F5
  await "$STDOUT" "set up"
  xdotool key period period
  await "$STDOUT" "tick 2."
  quit 0
}

test_the_picker_starts_another_scene() {
  scene echo 'print "in the next scene"'
  open_window
  await "$STDOUT" "tick 1."
  xdotool key Tab Down Return
  await "$STDOUT" "in the next scene"
  quit 0
}
