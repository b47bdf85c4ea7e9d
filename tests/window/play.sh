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

test_the_picker_starts_another_scene() {
  scene echo 'print "in the next scene"'
  open_window
  await "$STDOUT" "tick 1."
  xdotool key Tab Down Return
  await "$STDOUT" "in the next scene"
  quit 0
}
