# shellcheck shell=bash
# A newcomer's first commands: new, help, the man page and --json.

commands() {
  "$MOBWRIGHT" --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p'
}

test_a_new_project_passes_its_test_and_runs() {
  exits 0 new "../deep/l'été"
  cd "../deep/l'été" || return
  exits 0 test
  prints "1 passed"
  exits 0 run yard --set prowlers=3
  prints "seconds="
  [[ -f $(jq -r '."workspace.library"[0] | ltrimstr("Z:")' .luarc.json)/types/mobwright.lua ]]
}

test_new_never_overwrites() {
  mkdir -p there/tests
  echo mine >there/tests/prowler_spec.lua
  exits 2 new there
  says "'there/tests/prowler_spec.lua' already exists"
  equal "$(find there -type f -exec cat {} +)" mine
}

test_new_writes_all_or_nothing() {
  mkdir there
  touch there/scenes
  exits 1 new there
  says "cannot write 'there/scenes/yard.lua'"
  equal "$(find there -type f)" there/scenes
  exits 2 new ""
}

test_every_command_has_help_with_an_example() {
  (($(commands | wc -l) >= 7))
  for command in $(commands); do
    exits 0 "$command" --help
    equal "$(tail -n 2 "$STDOUT" | head -n 1)" "Example:"
    [[ $command == play ]] || prints "--json"
  done
}

test_the_man_page_has_every_option_and_no_warnings() {
  exits 0 --man
  equal "$(groff -man -ww -z "$STDOUT" 2>&1)" ""
  groff -man -Tascii -P-cbou -rLL=200n "$STDOUT" >page
  for command in $(commands); do
    holds page "mobwright $command "
    for option in $("$MOBWRIGHT" "$command" --help | grep -oE '^  --[a-z-]+'); do
      holds page "$option"
    done
  done
}

# answers CONDITION: stdout is one JSON value, which meets a jq condition.
answers() {
  jq -se "length == 1 and (.[0] | $1)" "$STDOUT" >/dev/null || fail "expected $1"
}

test_run_prints_results_before_the_hash() {
  exits 0 run dice --set sides=1 --set "word=very odd"
  equal "$(head -n 4 "$STDOUT" | paste -s -d ' ')" "1 sort='very odd' throw=1 top=true"
  ends_with_hash
}

test_json_is_all_that_stdout_holds() {
  exits 0 run dice --set sides=1 --json
  answers '.results == { sort: "odd", throw: 1, top: true } and .finished and .ticks == 1'
  says 1
  exits 1 run dice --set sides=1 --set fails_on=1 --json
  answers '.failed and (.hash | length) == 16'
  exits 0 bench aviary --mobs 2 --ticks 3 --json
  answers '.mobs == 2 and .ticks == 3'
  exits 0 sweep dice --shard 1/2 --json
  answers '.runs == 50'
  exits 0 new fresh --json
  answers '.files | length == 5'
  echo 'it("fails", function() print "noise"; assert(false) end)' >fresh/tests/bad_spec.lua
  exits 1 test fresh --json
  answers '.passed == 1 and .failed == 1 and (.tests[0].details | contains("bad_spec.lua:1"))'
}
