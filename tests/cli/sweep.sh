# shellcheck shell=bash
# sweep: its rows, its summary and its plot.

OUT=sweeps/dice

# field FILE ROW COLUMNS
field() {
  sed -n "$2p" "$1" | cut -d, -f "$3"
}

# figure CONDITION: the estimate and interval of the last --json summary, to four places.
figure() {
  jq -r ".summary[] | select($1) | [.estimate, .low, .high] | map(. * 1e4 | round / 1e4) | join(\" \")" \
    "$STDOUT"
}

test_each_combination_has_a_row_for_each_seed() {
  exits 0 sweep dice --seeds 3..4 --set sides=1..2 --set word=a,b
  equal "$(head -n 1 $OUT/runs.csv)" seed,sides,word,status,ticks,sort,throw,top,hash,error,command
  equal "$(field $OUT/runs.csv '2,$' 1-3 | paste -s -d ' ')" \
    "3,1,a 4,1,a 3,1,b 4,1,b 3,2,a 4,2,a 3,2,b 4,2,b"
  prints "8 finished, 0 unfinished, 0 failed"
}

test_a_row_is_what_run_gives() {
  exits 0 sweep duel --seeds 3 --set zombies=1,5 --jobs 1
  local seed zombies ticks health hash
  while IFS=, read -r seed zombies _ ticks health _ _ hash _; do
    exits 0 run duel --seed "$seed" --set "zombies=$zombies" --ticks "$ticks"
    prints "champion_health=$health"
    prints "hash=$hash"
  done < <(tail -n +2 sweeps/duel/runs.csv)
}

test_a_golem_beats_a_few_zombies_and_loses_to_many() {
  exits 0 sweep duel --seeds 4 --set zombies=3,30 --json
  equal "$(jq -c '[.summary[] | select(.result == "zombies_win") | .estimate]' "$STDOUT")" "[0,1]"
}

test_output_is_the_same_with_any_number_of_jobs() {
  for jobs in 1 2 7; do
    exits 1 sweep dice --seeds 60 --set sides=4,6 --set fails_on=5 --jobs $jobs --out $jobs
    cp "$STDOUT" $jobs/stdout
  done
  diff -r 1 2
  diff -r 1 7
}

test_one_run_leaves_nothing_in_a_module_for_the_next() {
  echo 'return require("mobwright").cache { runs = 0 }' >tally.lua
  scene counted 'local tally = require "tally"
    tally.runs = tally.runs + 1
    world:finish { runs = tally.runs }'
  exits 0 sweep counted --seeds 5 --jobs 1
  equal "$(field sweeps/counted/runs.csv '2,$' 4 | paste -s -d ' ')" "1 1 1 1 1"
}

test_state_in_a_module_fails_the_run() {
  echo 'return { runs = 0 }' >tally.lua
  scene counted 'require("tally").runs = 1
    world:finish()'
  exits 1 sweep counted --seeds 3
  prints "3 failed"
  says "has changed since its module loaded"
}

# The expected values are from printed tables: t is 2.7764 for 4 degrees of freedom and 2.0452 for
# 29, and Wilson's interval for 0 of 10 ends at 0.2775.
test_intervals_are_students_and_wilsons() {
  exits 0 sweep dice --seeds 10 --set sides=1 --json
  equal "$(figure '.result == "top"')" "1 0.7225 1"
  equal "$(figure '.text == "odd"')" "1 0.7225 1"
  for pair in 5:2.7764 30:2.0452; do
    exits 0 sweep dice --seeds "${pair%:*}" --json --fresh
    equal "$(field $OUT/runs.csv '2,$' 5 | jq -s --slurpfile told "$STDOUT" '
      (add / length) as $mean | (map(pow(. - $mean; 2)) | add / (length - 1) / length | sqrt) as $error
      | $told[0].summary[] | select(.result == "throw") | (.high - $mean) / $error * 1e4 | round / 1e4')" \
      "${pair#*:}"
  done
}

test_a_fair_die_lies_within_its_intervals() {
  exits 0 sweep dice --seeds 600 --json
  jq -e '.summary[] | select(.result == "throw") | .low < 3.5 and .high > 3.5 and .high - .low < 0.3' \
    "$STDOUT"
  jq -e '.summary[] | select(.result == "top") | .low < 1 / 6 and .high > 1 / 6 and .high - .low < 0.07' \
    "$STDOUT"
}

test_one_run_has_no_interval_for_a_mean() {
  exits 0 sweep dice --seeds 1 --set sides=1
  holds $OUT/summary.csv "throw,,1,1,1,,"
  xmllint --noout $OUT/plot.svg
}

test_a_failed_run_is_a_row_with_the_command_that_repeats_it() {
  needs_posix
  exits 1 sweep dice --seeds 20 --set fails_on=2 --set "word=it's \$(odd)"
  local row
  row=$(grep -m 1 ,failed, $OUT/runs.csv)
  [[ $row == *'"scenes/dice.lua:11: a ""bad"", throw",'* ]]
  says "repeat with: ${row##*,}"
  if eval "${row##*,}" >"$STDOUT" 2>"$STDERR"; then fail "the command should fail too"; fi
  says 'a "bad", throw'
  prints "hash=$(cut -d, -f 9 <<<"$row")"
}

test_an_unfinished_run_is_a_row_and_no_part_of_the_summary() {
  exits 1 sweep dice --seeds 20 --set sides=2 --set hangs_on=1 --ticks 7 --json
  grep -q ',unfinished,7,.*--ticks 7 --set sides=2 --set hangs_on=1 dice$' $OUT/runs.csv
  equal "$(figure '.result == "throw"')" "2 2 2"
  jq -e '.unfinished > 0 and .finished + .unfinished == 20' "$STDOUT"
}

test_text_stays_text() {
  exits 0 sweep dice --seeds 1 --set sides=1 --set $'word==1+1,a\\,"b",<é>\xff' --json
  holds $OUT/runs.csv "\"'=1+1\""
  holds $OUT/runs.csv '"a,""b"""'
  xmllint --noout $OUT/plot.svg
  iconv -f UTF-8 -t UTF-8 "$STDOUT" | grep -qF '"<é>�"'
}

test_columns_have_distinct_names() {
  cat >scenes/clash.lua <<'END'
return require("mobwright").scene {
  params = { seed = 1, size = 1 },
  setup = function(world) world:finish { ticks = 1, size = world:random() < 0.5 and 2 or "big" } end,
}
END
  exits 0 sweep clash --seeds 20 --set seed=-1 --set size=1
  equal "$(head -n 1 sweeps/clash/runs.csv)" \
    seed,param.seed,size,status,ticks,result.size,result.ticks,hash,error,command
  equal "$(field sweeps/clash/runs.csv 2 2)" -1
  prints "size=big"
}

test_the_plot_has_a_chart_for_each_result_and_a_bar_for_each_cell() {
  exits 0 sweep dice --seeds 20 --set length=1,2 --set sides=2,4,8
  equal "$(xmllint --xpath 'count(//*[@class = "title"])' $OUT/plot.svg)" 3
  equal "$(xmllint --xpath 'count(//*[@class = "bar"])' $OUT/plot.svg)" 24
  holds $OUT/plot.svg ">sides<"
  holds $OUT/plot.svg ">odd, length=2<"
}

test_free_text_is_left_out_of_the_summary() {
  scene chatty 'world:finish { story = tostring(world:random()) }'
  exits 0 sweep chatty --seeds 20
  says "'story' has more than 16 different texts"
  [[ ! -e sweeps/chatty/plot.svg ]]
}

test_only_a_terminal_gets_a_progress_bar() {
  exits 0 sweep dice --seeds 5
  equal "$(grep -c '/5 runs' "$STDERR" || true)" 0
  script --quiet --return --command "$(printf %q "$MOBWRIGHT") sweep dice --seeds 5 --fresh" "$STDOUT" \
    </dev/null
  prints "] 0/5 runs"
}

test_a_wrong_call_runs_nothing() {
  local calls=(
    "--set sidez=2|did you mean 'sides'?"
    "--set sides=2,3,many|expected a number, got 'many'"
    "--set sides=2,1..3|the value '2' twice"
    "--set sides=2 --set sides=3|names 'sides' twice"
    "--set sides=1..400 --set length=1..400|more than 100000 combinations"
    "--set sides=1..99999999999999999999|more than 10000 values"
    "--seeds 9..1|a rising range"
    "--seeds 0|a rising range"
    "--shard 0/2|K from 1 to N"
    "--shard 3/2|K from 1 to N"
    "--seed 3|did you mean '--seeds'?"
  ) call words
  for call in "${calls[@]}"; do
    read -ra words <<<"${call%|*}"
    exits 2 sweep dice "${words[@]}"
    says "${call#*|}"
  done
  exits 2 sweep dize
  says "did you mean 'dice'?"
  scene broken 'if'
  exits 1 sweep broken
  says "scenes/broken.lua:"
  [[ ! -e sweeps ]]
}
