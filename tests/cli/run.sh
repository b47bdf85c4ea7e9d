# shellcheck shell=bash
# Finding a scene, running it, and ending.

ticks_run() {
  grep -c '^tick$' "$STDOUT" || true
}

test_a_run_lasts_thirty_seconds_of_game_time() {
  scene endless 'print "tick"'
  exits 0 run endless
  equal "$(ticks_run)" 600
  ends_with_hash
  equal "$(<"$STDERR")" ""
}

test_a_finished_scene_ends_the_run_unless_ticks_are_given() {
  scene short 'print "tick"
    local memory = world:memory()
    memory.count = (memory.count or 0) + 1
    if memory.count == 7 then world:finish() end'
  exits 0 run short
  equal "$(ticks_run)" 7
  exits 0 run short --ticks 9
  equal "$(ticks_run)" 9
  exits 0 run --ticks=0 short
  equal "$(ticks_run)" 0
}

test_the_seed_decides_the_hash() {
  exits 0 run arena --ticks 100 --seed 5
  local first
  first=$(<"$STDOUT")
  exits 0 run arena --ticks 100 --seed 5 --trace arena.csv
  equal "$(<"$STDOUT")" "$first"
  exits 0 run arena --ticks 100 --seed 6
  [[ $(<"$STDOUT") != "$first" ]]
}

test_the_last_set_of_a_param_wins() {
  exits 0 run aviary --ticks 5 --set mobs=2 --set=mobs=3
  equal "$(grep -cP '^first\t1$' "$STDOUT")" 3
}

test_a_scene_finds_its_project_from_anywhere() {
  cd mobs || return
  exits 0 run aviary --ticks 5
  prints first
  cd "$SCRATCH" || return
  exits 0 run "mon café/scenes/aviary.lua" --ticks 5
  prints first
}

test_a_scene_outside_any_project_requires_from_its_own_folder() {
  scene lone 'print((require "word"))'
  rm .luarc.json
  echo 'return "beside"' >scenes/word.lua
  exits 0 run scenes/lone.lua --ticks 1
  prints beside
}

test_an_unmarked_project_is_found_from_its_scenes_and_tests() {
  scene yard 'print((require "lib.word"))'
  rm .luarc.json
  mkdir -p lib tests
  echo 'return "above"' >lib/word.lua
  exits 0 run yard --ticks 1 --save yard.mwsave
  prints above
  exits 0 run --load yard.mwsave --ticks 1
  echo 'it("finds it", function() assert.equal("above", require "lib.word") end)' >tests/word_spec.lua
  exits 0 test tests/word_spec.lua
}

test_a_project_scene_hides_the_stock_one() {
  scene arena 'print "mine"'
  exits 0 run arena --ticks 1
  prints mine
}

test_play_without_a_display_runs_the_arena_headless() {
  needs_posix
  exits 0 run arena --seed 3
  local expected
  expected=$(<"$STDOUT")
  unset XDG_RUNTIME_DIR
  exits 0 play --seed 3
  equal "$(<"$STDERR")" "mobwright: no display to open a window on, so running 'arena' headless"
  equal "$(<"$STDOUT")" "$expected"
}

# slip LUA: runs a scene whose tick does that, with a `mob` in scope.
slip() {
  scene slip "local mob = world:spawn('mobs.zombie', 0, 0, 0) $1"
  exits 1 run slip --ticks 1
}

test_a_common_slip_gets_a_hint() {
  slip 'local Goal = {} function Goal.tick(mob) mob:jump() end Goal:tick(mob)'
  says "hint: self comes before the mob"
  slip 'mob.look_at(mob)'
  says "hint: call methods with a colon"
  slip 'print(mob.coins)'
  says "hint: entities have no fields"
  slip 'print(mob.memory.coins)'
  says "hint: memory is a method"
  slip 'mob:set_velocity { 1, 2, 3 }'
  says "hint: a direction or a cell is three numbers"
  slip 'world:spawn("zombie", 0, 0, 0)'
  says "hint: did you mean 'mobs.zombie'?"
  slip 'mob:shoot("projectiles.arow", 1, 0, 0)'
  says "hint: did you mean 'projectiles.arrow'?"
  slip 'world:spawn("mobs.dragon", 0, 0, 0)'
  says "hint: a module's name is its path"
  slip 'Melee {}'
  says "hint: no local has that name"
}

test_other_errors_get_no_hint() {
  local lua
  for lua in 'mob:lookat(mob)' 'mob:look_at()' 'table.insert(mob, 1)' 'local t = {} t:absent()' \
    'local t = {} t.load()' 'local t = {} print(t.mod + 1)'; do
    slip "$lua"
    ! grep -q hint: "$STDERR" || fail "expected no hint for: $lua"
  done
}

test_a_script_error_fails_the_run_but_does_not_end_it() {
  scene faulty 'world:record("a", 1) error "oops"'
  exits 1 run faulty --ticks 5 --trace out.csv
  says "faulty.lua:6: oops"
  ends_with_hash
  holds out.csv series,a,1
}

test_a_scene_that_does_not_load_leaves_earlier_outputs() {
  echo earlier >out.csv
  echo 'return = 1' >word.lua
  exits 1 run aviary --trace out.csv
  says "word.lua:1:"
  equal "$(<"$STDOUT")" ""
  equal "$(<out.csv)" earlier
}

test_a_full_standard_output_is_reported() {
  needs_posix
  local code=0
  "$MOBWRIGHT" run aviary --ticks 1 >/dev/full 2>"$STDERR" || code=$?
  equal $code 1
  says "cannot write to standard output: No space left"
}

test_an_unwritable_output_is_reported_before_the_run() {
  exits 1 run aviary --trace out.csv --plot missing/out.svg
  says "cannot write 'missing/out.svg': No such file"
  equal "$(<"$STDOUT")" ""
  equal "$(echo out*)" "out*"
  mkdir folder.csv
  exits 1 run aviary --trace folder.csv
  says "not an ordinary file"
}

test_a_write_that_fails_leaves_the_earlier_file() {
  scene busy 'world:record("tick", tick)'
  echo earlier | tee out.csv >out.svg
  ulimit -f 1
  exits 1 run busy --trace out.csv --plot out.svg
  says "cannot write 'out.csv'"
  says "cannot write 'out.svg'"
  equal "$(cat out*)" $'earlier\nearlier'
}

test_an_output_keeps_its_link_and_permissions() {
  echo earlier >kept.csv
  chmod 600 kept.csv
  ln -s kept.csv link.csv
  exits 0 run aviary --ticks 1 --trace link.csv
  holds kept.csv parrot
  equal "$(stat -c %a kept.csv)" 600
}

test_a_screenshot_needs_no_display_and_changes_nothing() {
  exits 0 run arena --ticks 50
  local expected
  expected=$(<"$STDOUT")
  exits 0 run arena --ticks 50 --screenshot out.png
  equal "$(<"$STDOUT")" "$expected"
  equal "$(head -c 4 out.png | tail -c 3)" PNG
}

test_a_screenshot_that_does_not_fit_leaves_the_earlier_file() {
  echo earlier >out.png
  ulimit -f 1
  exits 1 run arena --ticks 1 --screenshot out.png
  says "cannot write"
  equal "$(cat out*)" earlier
}

test_a_value_that_cannot_be_saved_is_found_without_a_save() {
  scene hoard 'world:memory().box = world:tick() < 20 and require "goals.stroll" {} or nil'
  exits 0 run hoard --json
  equal "$(grep -c 'warning: .*cannot save world:memory().box' "$STDERR")" 1
  prints 'cannot save'
}

test_the_showpiece_mobs_are_each_under_sixty_lines() {
  local name lines
  for name in gloam cinder_moth ooze outrider cottager; do
    lines=$(wc -l <"$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/../../scripts/mobs/$name.lua")
    equal "$name $((lines < 60))" "$name 1"
  done
}
