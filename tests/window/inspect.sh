# shellcheck shell=bash
# Drives the inspector, the console and the profiler. Run by ../cli/harness.sh.

# shellcheck source=/dev/null
source "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/screen.sh"

PANEL=1b172a SHAPES=fe01fe PHASE_BAR=4068a8

lacks() {
  ! shows "$1" 100
}

open_beetle() {
  cp "$HERE/inspect.lua" scenes/duel.lua
  open_window play duel --record game.mwrec
  await "$STDOUT" "tick 3."
}

select_beetle() {
  xdotool mousemove 400 300 click 3
  eventually shows $PANEL 100
}

# enter LINE: types it into the open console.
enter() {
  xdotool type "$1"
  xdotool key Return
}

test_a_click_opens_the_panel_and_shows_shapes_without_striking() {
  open_beetle
  lacks $PANEL
  lacks $SHAPES
  xdotool mousemove 400 300 keydown ctrl click 1 keyup ctrl
  eventually shows $PANEL 100
  eventually shows $SHAPES 100
  xdotool mousemove 690 588 click 1
  eventually lacks $SHAPES
  xdotool key Escape
  eventually lacks $PANEL
  quit 0
  ! grep -q "a control was used" "$STDOUT" || fail "the scene got the input"
}

test_the_console_acts_on_the_selected_mob_and_is_recorded() {
  open_beetle
  select_beetle
  xdotool key F4
  enter 'mob:memory().said = "wow" .. mob:id() .. 1'
  await "$STDOUT" "the beetle says wow21"
  xdotool key Up BackSpace 7 Return
  await "$STDOUT" "the beetle says wow27"
  enter 'not Lua at all'
  xdotool key Escape Escape
  quit 0
  ! grep -q "a control was used" "$STDOUT" || fail "the scene got the input"
  exits 0 replay game.mwrec
  prints "ticks play as recorded"
  prints "the beetle says wow27"
}

test_a_marked_goal_pauses_on_the_tick_it_starts() {
  open_beetle
  select_beetle
  xdotool mousemove 560 76 click 1 key F4
  enter 'mob:memory().singing = true'
  await "$STDOUT" "singing at"
  xdotool key Escape Escape
  eventually lacks $PANEL
  quit 0
  equal "singing at $(tail -n 1 "$STDOUT" | cut -f 1)" "$(grep "singing at" "$STDOUT")"
}

test_the_profiler_opens_and_closes() {
  open_beetle
  lacks $PHASE_BAR
  xdotool key F3
  eventually shows $PHASE_BAR 100
  xdotool key F3
  eventually lacks $PHASE_BAR
  quit 0
}
