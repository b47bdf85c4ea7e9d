# shellcheck shell=bash
# run --save, --load and --record, and replay. Run by harness.sh.

FIXTURES=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/../fixtures

use_the_yard() {
  cp "$FIXTURES/0.1.0/yard.lua" scenes/
  cp "$FIXTURES/0.1.0/moth.lua" .
}

last_line() {
  tail -n 1 "$STDOUT"
}

# damage FILE OFFSET
damage() {
  printf 'X#' | dd of="$1" bs=1 seek="$2" conv=notrunc status=none
}

no_drafts() {
  equal "$(find . -name '*.part')" ""
}

# continues SCENE TICKS SAVE_TICK...
continues() {
  exits 0 run "$1" --seed 5 --ticks "$2"
  local unbroken tick
  unbroken=$(last_line)
  for tick in "${@:3}"; do
    exits 0 run "$1" --seed 5 --ticks "$tick" --save game.mwsave
    exits 0 run --load game.mwsave --ticks $(($2 - tick))
    equal "$1 $tick $(last_line)" "$1 $tick $unbroken"
  done
}

test_a_save_from_any_tick_continues_in_a_new_process() {
  use_the_yard
  continues yard 500 $(seq 0 3 66) 150 499 500
}

test_every_stock_scene_continues_from_a_save_and_replays() {
  local file name
  for file in "$FIXTURES"/../../scripts/scenes/*.lua; do
    name=$(basename "$file" .lua)
    continues "$name" 120 17 83
    exits 0 run "$name" --ticks 120 --record game.mwrec
    exits 0 replay game.mwrec --current
    prints "120 ticks play as recorded"
  done
}

test_a_save_knows_its_scene_from_another_folder() {
  use_the_yard
  exits 0 run scenes/yard.lua --set hounds=4 --ticks 100
  local unbroken
  unbroken=$(last_line)
  exits 0 run scenes/yard.lua --set hounds=4 --ticks 60 --save "$SCRATCH/été 1"
  cd /
  exits 0 run --load "$SCRATCH/été 1" --ticks 20 --save "$SCRATCH/été 1"
  [[ -n $UNDER_WINE ]] || exits 0 play --load "$SCRATCH/été 1"
  exits 0 run --load "$SCRATCH/été 1" --ticks 20
  equal "$(last_line)" "$unbroken"
}

test_a_save_follows_a_project_that_has_moved() {
  use_the_yard
  exits 0 run yard --ticks 100
  local unbroken
  unbroken=$(last_line)
  exits 0 run yard --ticks 60 --save game.mwsave
  mv "$PWD" "$SCRATCH/moved"
  cd "$SCRATCH" || exit
  exits 0 run --load moved/game.mwsave --ticks 40
  equal "$(last_line)" "$unbroken"
  mv moved/game.mwsave .
  exits 1 run --load game.mwsave
  says "which is not there"
  exits 0 run moved/scenes/yard.lua --load game.mwsave --ticks 40
  equal "$(last_line)" "$unbroken"
}

test_a_save_loads_under_edited_scripts() {
  scene count 'world:memory().n = (world:memory().n or 0) + 1'
  exits 0 run count --ticks 7 --save game.mwsave
  scene count 'print("n is " .. world:memory().n .. " at " .. tick)'
  exits 0 run --load game.mwsave --ticks 1
  prints "n is 7 at 8"
}

test_an_earlier_save_survives_a_value_that_cannot_be_saved() {
  scene hoard 'if tick == 5 then world:memory().bag = { tool = require("goals.stroll") {} } end'
  exits 0 run hoard --ticks 3 --save game.mwsave
  cp game.mwsave earlier
  exits 1 run hoard --ticks 9 --save game.mwsave
  says "world:memory().bag.tool"
  cmp game.mwsave earlier
  no_drafts
}

test_earlier_files_survive_a_full_disk() {
  exits 0 run arena --ticks 3 --save game.mwsave --record game.mwrec
  cat game.mwsave game.mwrec >earlier
  (
    ulimit -f 1
    exits 1 run arena --ticks 9 --save game.mwsave
    says "cannot write 'game.mwsave'"
    exits 1 run arena --ticks 9 --record game.mwrec
    says "cannot write 'game.mwrec'"
  )
  cat game.mwsave game.mwrec | cmp - earlier
  no_drafts
}

test_a_kill_spares_the_earlier_save_and_all_but_a_second_of_the_recording() {
  scene count 'print("tick " .. tick .. ".")'
  exits 0 run count --ticks 3 --save game.mwsave
  cp game.mwsave earlier
  start run count --watch --save game.mwsave --record game.mwrec
  await "$STDOUT" "tick 30."
  stop KILL 137
  local reached
  reached=$(grep -c '^tick' "$STDOUT")
  cmp game.mwsave earlier
  exits 0 replay game.mwrec
  says "is cut short"
  prints "tick $((reached - 20))."
}

test_a_cut_or_corrupt_save_is_refused_with_the_cause() {
  exits 0 run arena --ticks 3 --save game.mwsave
  head -c 200 game.mwsave >cut.mwsave
  exits 1 run --load cut.mwsave
  says "cannot read 'cut.mwsave': it is cut short"
  damage game.mwsave 300
  exits 1 run --load game.mwsave
  says "cannot read 'game.mwsave': it is corrupt"
  exits 1 run --load word.lua
  says "it is not a Mobwright save"
  exits 1 run --load scenes
  says "it is not an ordinary file"
  exits 1 run --load absent.mwsave
  says "No such file"
}

test_a_save_from_another_simulation_loads_with_a_warning() {
  exits 0 run arena --ticks 3 --save game.mwsave
  damage game.mwsave 12
  exits 0 run --load game.mwsave --ticks 1
  says "it may play differently"
}

test_wrong_calls_are_refused() {
  exits 2 run arena --save word.lua
  says "will not write over a script"
  exits 2 run --load game.mwsave --seed 4
  says "its own seed"
  exits 2 replay
  exits 2 replay game.mwrec --follow
  says "--follow needs --show"
  exits 1 run arena --record absent/game.mwrec
  says "cannot write 'absent/game.mwrec'"
}

test_an_earlier_recording_survives_a_scene_that_does_not_load() {
  scene fine ''
  exits 0 run fine --ticks 5 --record game.mwrec
  scene fine '('
  exits 1 run fine --record game.mwrec
  exits 0 replay game.mwrec
  no_drafts
}

test_a_recording_replays_with_no_other_file() {
  mkdir -p assets/sprites
  cp "$FIXTURES/../../assets/sprites/hero.json" assets/sprites/dancer.json
  cat >dancer.lua <<'END'
local mw = require "mobwright"
local act = mw.actions
local bow = act.sequence { act.animate "attack", act.call(function() print "bowed" end) }
return mw.mob("dancer", { size = { 1, 1 }, actions = { bow = bow } })
END
  scene dance 'if tick == 3 then world:spawn("dancer", 0, 0, 0):run "bow" end'
  exits 0 run dance --ticks 50 --record "$SCRATCH/game.mwrec"
  local recorded
  recorded=$(last_line)
  cd "$SCRATCH" || exit
  rm -r "mon café"
  exits 0 replay game.mwrec
  prints bowed
  prints "50 ticks play as recorded"
  equal "$(last_line)" "$recorded"
  exits 1 replay game.mwrec --current
  says "which is not there"
}

test_a_recording_holds_reloads_and_starts_from_a_save() {
  scene count 'print("old " .. tick .. ".")'
  exits 0 run count --ticks 7 --save game.mwsave
  start run --load game.mwsave --watch --record game.mwrec
  await "$STDOUT" "old 9."
  scene count 'world:memory().n = tick; print "new"'
  await "$STDOUT" new
  stop INT 0
  cp "$STDOUT" watched
  exits 0 replay game.mwrec
  grep -v 'play as recorded' "$STDOUT" | cmp - watched
  exits 1 replay game.mwrec --current
  prints "first differ at tick 8"
}

test_a_hosts_recording_replays_without_the_host() {
  needs_posix
  cp "$FIXTURES"/../fuzz/{greeting,hosted}.lua .
  "$(dirname "$MOBWRIGHT")/record_host" game.mwrec
  exits 0 replay game.mwrec --current
  prints "50 ticks play as recorded"
  sed -i 's/\* pace/* pace * 2/' hosted.lua
  exits 1 replay game.mwrec --current
  prints "today's scripts first differ at tick 1"
  rm greeting.lua hosted.lua
  exits 0 replay game.mwrec
  prints "50 ticks play as recorded"
}

test_current_scripts_are_named_at_the_very_tick_that_differs() {
  scene blink 'world:memory().lit = false'
  exits 0 run blink --ticks 60 --record game.mwrec
  scene blink 'world:memory().lit = not true -- The same, in other words.'
  exits 0 replay game.mwrec --current
  # The difference is gone again before the next recorded hash.
  scene blink 'world:memory().lit = tick == 33'
  exits 0 replay game.mwrec
  exits 1 replay game.mwrec --current
  prints "today's scripts first differ at tick 33"
  exits 1 replay game.mwrec --current --json
  prints '"ticks":33,'
  prints '"same":false'
}

test_a_copy_of_a_project_is_tested_with_its_own_scripts() {
  use_the_yard
  mkdir tests
  exits 0 run yard --ticks 90 --record tests/yard.mwrec
  cp -r . "$SCRATCH/copy"
  sed -i 's/act.move(15, 1,/act.move(15, 2,/' "$SCRATCH/copy/moth.lua"
  exits 0 replay tests/yard.mwrec --current
  exits 1 replay "$SCRATCH/copy/tests/yard.mwrec" --current
  prints "moth #"
}

test_a_cut_recording_plays_to_the_cut_and_a_corrupt_one_is_refused() {
  scene idle ''
  exits 0 run idle --ticks 70 --record game.mwrec
  head -c -40 game.mwrec >cut.mwrec
  exits 0 replay cut.mwrec
  says "'cut.mwrec' is cut short"
  prints "60 ticks play as recorded"
  damage game.mwrec 500
  exits 1 replay game.mwrec
  says "cannot read 'game.mwrec': it is corrupt"
  exits 1 replay word.lua
  says "it is not a Mobwright recording"
}

# A release that changes the simulation says so, and may then play the files differently.
test_the_files_of_every_release_still_open() {
  local release
  for release in "$FIXTURES"/[0-9]*; do
    cp -r "$release" "$SCRATCH"
    cd "$SCRATCH/$(basename "$release")" || exit
    exits 0 run --load yard.mwsave --ticks 143
    prints $'200\ttrue\tfloat\tfalse\tarcher'
    if grep -q "may play differently" "$STDERR"; then
      "$MOBWRIGHT" replay yard.mwrec >"$STDOUT" 2>"$STDERR" || prints "as recorded"
      says "may play differently"
    else
      equal "$(last_line)" "$(tail -n 1 expected.txt)"
      exits 0 replay yard.mwrec
      grep -v 'play as recorded' "$STDOUT" | cmp - expected.txt
    fi
  done
}

test_a_save_of_version_1_gets_what_it_lacks() {
  cp -r "$FIXTURES/version-1" "$SCRATCH"
  cd "$SCRATCH/version-1" || exit
  exits 0 run --load climb.mwsave --ticks 560
  equal "$(head -n -1 "$STDOUT")" $'24\ton top'
  exits 0 run --load queue.mwsave --ticks 603
  equal "$(head -n -1 "$STDOUT")" $'24\ton top'
}

test_a_save_of_version_1_goes_on_where_stock_scripts_are_now_tasks() {
  cp -r "$FIXTURES/version-1" "$SCRATCH"
  cd "$SCRATCH/version-1" || exit
  exits 0 run --load summoning.mwsave --ticks 400
  prints "slammed, with minions: 3"
  exits 0 run --load slamming.mwsave --ticks 200
  prints "slammed, with minions: 3"
  exits 0 run --load waves.mwsave --ticks 70 --mob player
  prints "health 20 of 20"
}
