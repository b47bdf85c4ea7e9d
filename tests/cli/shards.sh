# shellcheck shell=bash
# A sweep in pieces: resuming, shards and merge.

JOURNAL=sweeps/dice/journal-1-of-1.jsonl
MANUAL=$(dirname "${BASH_SOURCE[0]}")/../../docs/sweeps.md

# Far more than can end before a test stops it.
ENDLESS=(sweep dice --seeds 1000000 --set length=100)

start_endless() {
  mkdir -p sweeps/dice
  touch $JOURNAL
  start "${ENDLESS[@]}" "$@"
  await $JOURNAL '"run":2,'
}

# same_report FOLDER FOLDER
same_report() {
  diff -r --exclude '*.jsonl' "$1" "$2"
}

test_a_sweep_resumes_from_any_cut() {
  exits 0 sweep dice --seeds 30 --out whole
  local size
  size=$(stat -c %s whole/*.jsonl)
  for length in 0 10 $((size / 2)) $((size - 1)) "$size"; do
    rm -rf sweeps
    mkdir -p sweeps/dice
    head -c "$length" whole/*.jsonl >$JOURNAL
    exits 0 sweep dice --seeds 30
    diff -r whole sweeps/dice
  done
  says "30 of 30 runs are already in"
}

test_a_stopped_sweep_keeps_its_runs() {
  for ending in TERM:143 KILL:137; do
    rm -rf sweeps
    start_endless
    stop "${ending%:*}" "${ending#*:}"
    local kept=$(($(wc -l <$JOURNAL) - 1))
    start "${ENDLESS[@]}"
    await "$STDERR" "$kept of 1000000 runs are already in"
    await $JOURNAL "\"run\":$((kept + 1)),"
    stop TERM 143
    says "the same command resumes"
    jq -se '.[1:] | map(.run) == [range(length)]' $JOURNAL
  done
}

test_two_sweeps_cannot_share_a_journal() {
  start_endless
  exits 1 "${ENDLESS[@]}" --fresh
  says "another sweep is writing"
}

test_a_save_stops_a_sweep() {
  start_endless --set module=word
  echo '-- edited' >>word.lua
  await "$STDERR" "stopped, since <project>/word.lua has changed"
  wait "$background" || equal $? 1
  background=
}

test_other_settings_or_scripts_are_not_mixed_in() {
  exits 0 sweep dice --seeds 5 --set module=word
  cp -r sweeps before
  exits 2 sweep dice --seeds 6 --set module=word
  says '--seeds "1..5", not "1..6"'
  exits 2 sweep dice --seeds 5
  says '--set ["module=word"], not []'
  echo '-- edited' >>word.lua
  exits 2 sweep dice --seeds 5 --set module=word
  says "from before <project>/word.lua changed; add --fresh"
  diff -r before sweeps
  exits 0 sweep dice --seeds 2 --fresh
  equal "$(wc -l <sweeps/dice/runs.csv)" 3
}

test_files_that_are_not_its_own_are_left_alone() {
  mkdir mine
  echo mine >mine/plot.svg
  exits 2 sweep dice --out mine
  says "such as plot.svg"
  equal "$(cat mine/*)" mine
}

test_a_new_file_that_hides_a_stock_one_is_a_change() {
  exits 0 sweep dice --seeds 2 --set module=lib.controls
  mkdir lib
  echo 'return {}' >lib/controls.lua
  exits 2 sweep dice --seeds 2 --set module=lib.controls
  says "<project>/lib/controls.lua changed"
}

test_a_damaged_journal_is_named_and_left_alone() {
  exits 0 sweep dice --seeds 5
  sed -i '4s/"run"/"rum"/' $JOURNAL
  cp $JOURNAL before
  exits 1 sweep dice --seeds 5
  says "$JOURNAL:4: the journal is damaged"
  cmp before $JOURNAL
}

test_a_full_disk_loses_no_runs() {
  (
    ulimit -f 4
    exits 1 sweep dice --seeds 100
    says "cannot write '$JOURNAL'"
  )
  exits 0 sweep dice --seeds 100
  says "runs are already in"
  prints "100 finished"
}

test_merged_shards_are_the_whole_sweep() {
  local words=(sweep dice --seeds 5 --set "sides=2,6" --set fails_on=2)
  exits 1 "${words[@]}" --out whole
  cp "$STDOUT" summary
  for count in 3 12; do
    for shard in $(seq $count); do
      exits 0 "${words[@]}" --shard "$shard/$count" --out "$count"
    done
    exits 1 merge "$count"
    diff summary "$STDOUT"
    same_report whole "$count"
  done
}

test_shards_may_run_in_different_copies_of_a_project() {
  cp -r . ../elsewhere
  exits 0 sweep dice --shard 1/2 --set module=word
  (cd ../elsewhere && exits 0 sweep dice --shard 2/2 --set module=word)
  cp ../elsewhere/sweeps/dice/* sweeps/dice
  exits 0 merge sweeps/dice
  prints "100 finished"
}

test_merge_refuses_shards_that_do_not_make_one_sweep() {
  exits 2 merge scenes
  says "it holds no journal"
  exits 0 sweep dice --seeds 6 --shard 1/2
  exits 1 merge sweeps/dice
  says "shard 2/2 is missing"

  exits 0 sweep dice --seeds 7 --shard 2/2
  exits 1 merge sweeps/dice
  says "are of different sweeps: --seeds"

  exits 0 sweep dice --seeds 6 --shard 2/2 --fresh
  sed -i '$d' sweeps/dice/journal-2-of-2.jsonl
  exits 1 merge sweeps/dice
  says "shard 2/2 has done only 2 of its 3 runs"

  echo '-- edited' >>scenes/dice.lua
  exits 0 sweep dice --seeds 6 --shard 2/2 --fresh
  exits 1 merge sweeps/dice
  says "another version of <project>/scenes/dice.lua"

  exits 0 sweep dice --seeds 6 --shard 1/3
  exits 1 merge sweeps/dice
  says "split the sweep in different ways"
  [[ ! -e sweeps/dice/runs.csv ]]
}

# recipe TEXT: the manual's shell block that holds the text, on a smaller sweep.
recipe() {
  awk -v text="$1" '/^```/ { if (index(block, text)) printf "%s", block; block = ""; open = /sh$/; next }
    open { block = block $0 "\n" }' "$MANUAL" | sed 's/1\.\.10000/1..5/; s/=8\.\.18/=1,2/'
}

whole_duel() {
  PATH=$(dirname "$MOBWRIGHT"):$PATH
  exits 0 sweep duel --seeds 5 --set zombies=1,2 --out whole
}

test_the_manuals_recipe_for_gnu_parallel_works() {
  whole_duel
  PARALLEL_HOME=$SCRATCH bash -e <(recipe "parallel ") >"$STDOUT" 2>"$STDERR"
  same_report whole sweeps/duel
}

# This stands in for Slurm, by running the script once for each task of its array.
test_the_manuals_slurm_script_works() {
  whole_duel
  recipe "#SBATCH" >duel.sbatch
  local count
  count=$(sed -n 's/^#SBATCH --array=1-//p' duel.sbatch)
  for task in $(seq "$count"); do
    SLURM_ARRAY_TASK_ID=$task bash -e duel.sbatch
  done
  exits 0 merge sweeps/duel
  same_report whole sweeps/duel
}
