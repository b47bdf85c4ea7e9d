# shellcheck shell=bash
# Rewinds, retries, quick-saves and records in the real window. Run by ../cli/harness.sh.

# shellcheck source=/dev/null
source "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/screen.sh"

# walk WORD SPEED: a scene in which D moves the hero, and each tick prints how far it has come.
walk() {
  cat >"$SCRATCH/new" <<END
local mw = require "mobwright"
local Walker = mw.mob("walker", { size = { 0.6, 1.8 }, sprite = "player" })
return mw.scene {
  rules = require "rules.voxel",
  controls = { { "go", "d" } },
  setup = function(world)
    world:fill(-9, -1, -9, 9, -1, 9, "stone")
    world:memory().hero, world:memory().paces = world:spawn(Walker, 0, 0, 0), 0
  end,
  tick = function(world)
    local memory = world:memory()
    if world:held "go" then memory.paces = memory.paces + 1 end
    memory.hero:teleport($2 * math.min(memory.paces, 10), 0, 0)
    print(("$1 %d: %d paces."):format(world:tick(), memory.paces))
  end,
}
END
  mv "$SCRATCH/new" scenes/duel.lua
}

# Holds D for ten ticks or more, and pauses.
play_a_little() {
  walk old 0.1
  open_window "$@"
  await "$STDOUT" "old 5:"
  xdotool keydown d
  await "$STDOUT" ": 10 paces."
  xdotool keyup d key p
  eventually shows_the_bar
}

# Whether the screen holds a stretch of SLATE in paint.h, as the bar's border has.
shows_the_bar() {
  shows 464260 1000
}

# The same for GOLD, as the glow around the screen has.
shows_rewound() {
  shows ffd05c 3000
}

test_a_save_while_rewound_plays_the_same_input_with_the_new_code() {
  play_a_little play duel --record game.mwrec
  local played
  played=$(grep "^old" "$STDOUT" | sed 's/^old //')
  xdotool key Home
  eventually shows_rewound
  for word in new newer; do
    walk "$word" -0.3
    await "$STDOUT" "$word $(tail -n 1 <<<"$played")"
    equal "$(sed -n "s/^$word //p" "$STDOUT")" "$played"
  done
  xdotool key Return
  await "$STDOUT" "newer $(($(wc -l <<<"$played") + 5)):"
  quit 0
  exits 0 replay game.mwrec
  prints "newer 1:"
}

test_a_key_of_the_scene_takes_the_controls_back() {
  play_a_little play duel
  xdotool key Home
  eventually shows_rewound
  forget_prints
  xdotool keydown d
  await "$STDOUT" "old 3: 3 paces."
  xdotool keyup d
  quit 0
}

test_the_mouse_seeks_along_the_bar() {
  play_a_little play duel
  local last
  last=$(grep -c "^old" "$STDOUT")
  forget_prints
  xdotool mousemove 400 570 click 1
  eventually shows_rewound
  xdotool key period
  await "$STDOUT" "paces."
  grep -Eq "^old ($((last / 2 + 1))|$((last / 2 + 2))):" "$STDOUT" || fail "not half of $last"
  quit 0
}

test_a_quick_load_comes_back_to_the_quick_save() {
  play_a_little play duel
  local tick
  tick=$(grep -c "^old" "$STDOUT")
  xdotool key F6 p
  await "$STDERR" "saved tick $tick in 'duel.quick.mwsave'"
  await "$STDOUT" "old $((tick + 5)):"
  xdotool key p F9
  await "$STDERR" "loaded tick $tick"
  forget_prints
  xdotool key period
  await "$STDOUT" "old $((tick + 1)):"
  quit 0
  exits 0 run --load duel.quick.mwsave --ticks 1
  prints "old $((tick + 1)):"
}

test_a_game_in_the_window_has_the_same_hashes_without_it() {
  open_window play duel --record game.mwrec
  await "$STDOUT" "the hero is near the start"
  xdotool mousemove 20 300 click 1
  hold w "the hero is up the screen"
  hold space "the hero is in the air"
  xdotool key BackSpace Return
  hold d "the hero is to the right"
  quit 0
  exits 0 replay game.mwrec
  prints "the hero is to the right"
  prints "ticks play as recorded"
  exits 0 replay game.mwrec --current
}

test_a_recording_plays_and_seeks_in_the_window() {
  walk old 0.1
  exits 0 run duel --ticks 2000 --record game.mwrec
  walk new 0.1
  open_window replay game.mwrec --show
  await "$STDOUT" "old 3:"
  xdotool key End slash period
  await "$STDOUT" "old 2000:"
  quit 0
}

test_a_recording_is_followed_as_it_grows() {
  walk old 0.1
  exits 0 run duel --ticks 2000 --record whole.mwrec
  local part
  part=$(($(wc -c <whole.mwrec) - 150))
  head -c "$part" whole.mwrec >game.mwrec
  open_window replay game.mwrec --show --follow
  await "$STDOUT" "old 1960:"
  ! grep -q "^old 100:\|^old 2000:" "$STDOUT" || fail "expected only the last seconds so far"
  tail -c +$((part + 1)) whole.mwrec >>game.mwrec
  await "$STDOUT" "old 2000:"
  says "'game.mwrec' has ended"
  quit 0
}
