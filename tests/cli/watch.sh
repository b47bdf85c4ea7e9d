# shellcheck shell=bash
# run --watch, under each way in which editors save.
#
# A save of several steps may stall on a busy machine for long enough to count as an error, so those
# allow exit code 1. test_session.c, which has its own clock, shows that a prompt one gives none.

watch_parrot() {
  start run aviary --watch "$@"
  await "$STDOUT" first
}

word() {
  echo "return \"$1\""
}

# Ends the run with an exit code. The parrot must have said exactly the other arguments, in turn,
# and never have lost its count.
parrot_said() {
  await "$STDOUT" "${*: -1}"
  stop INT "$1"
  ends_with_hash
  equal "$(sed '$d' "$STDOUT" | cut -f 1 | uniq | paste -s -d ' ')" "${*:2}"
  equal "$(sed '$d' "$STDOUT" | awk '$2 != NR')" ""
}

test_a_save_in_place() {
  watch_parrot
  word second >word.lua
  parrot_said "0|1" first second
  says reloaded
}

test_a_save_by_temporary_file_and_rename() {
  watch_parrot
  for next in second third; do
    word $next >word.lua.tmp
    mv word.lua.tmp word.lua
    await "$STDOUT" $next
  done
  parrot_said 0 first second third
}

test_a_save_by_renaming_away_and_writing_anew() {
  watch_parrot
  mv word.lua word.lua~
  word second >word.lua
  parrot_said "0|1" first second
}

test_a_save_by_truncating_and_writing() {
  watch_parrot
  { sleep 0.05 && word second; } >word.lua
  parrot_said "0|1" first second
}

test_a_file_that_stays_empty_or_missing_removes_nothing() {
  watch_parrot
  mv word.lua word.lua~
  await "$STDERR" word
  word second >word.lua
  await "$STDOUT" second
  : >"$STDERR"
  : >word.lua
  await "$STDERR" word
  word third >word.lua
  parrot_said 1 first second third
}

test_saves_of_equal_size_and_time() {
  touch -r word.lua "$SCRATCH/time"
  watch_parrot
  for next in again third; do
    word $next >word.lua
    touch -r "$SCRATCH/time" word.lua
    await "$STDOUT" $next
  done
  parrot_said 0 first again third
}

test_swap_files_are_ignored() {
  watch_parrot
  echo junk | tee .word.lua.swp word.lua~ >'#word.lua#'
  await "$STDOUT" $'first\t15'
  parrot_said 0 first
  equal "$(<"$STDERR")" ""
}

test_a_broken_save_is_reported_once_and_the_old_code_runs_on() {
  watch_parrot
  echo 'return = 1' >word.lua
  await "$STDERR" "word.lua:1:"
  await "$STDOUT" $'first\t'$(($(wc -l <"$STDOUT") + 10))
  word second >word.lua
  parrot_said 1 first second
  equal "$(grep -c '^[^[:space:]]*word.lua:1:' "$STDERR")" 1
}

test_a_scene_that_never_loaded_starts_once_it_is_mended() {
  echo 'return = 1' >word.lua
  start run aviary --watch --trace out.csv
  await "$STDERR" "word.lua:1:"
  word second >word.lua
  parrot_said 1 second
  holds out.csv 0,mob,parrot
}

test_an_interrupt_still_writes_the_outputs() {
  watch_parrot --trace out.csv --plot out.svg
  parrot_said 0 first
  holds out.csv 1,mob,parrot
  xmllint --noout out.svg
}

test_watching_keeps_real_time_and_the_hash() {
  exits 0 run aviary --ticks 45
  local expected began=$SECONDS
  expected=$(<"$STDOUT")
  exits 0 run aviary --ticks 45 --watch
  ((SECONDS - began >= 2))
  equal "$(<"$STDOUT")" "$expected"
}
