# shellcheck shell=bash
# Signals, closed pipes and closed streams spoil no file. Run by harness.sh.

OUTPUTS=(--trace out.csv --plot out.svg --save out.mwsave --record out.mwrec)

outputs_are_whole() {
  equal "$(echo out*)" "out.csv out.mwrec out.mwsave out.svg"
  equal "$(head -c 5 out.csv)" tick,
  xmllint --noout out.svg
  exits 0 run --load out.mwsave --ticks 1
  exits 0 replay out.mwrec
  equal "$(<"$STDERR")" ""
  rm out*
}

test_a_run_that_is_cut_short_keeps_its_outputs_and_dies_of_the_signal() {
  local signal
  for signal in TERM HUP USR1 ALRM; do
    start run aviary --ticks 1000000000 "${OUTPUTS[@]}"
    await "$STDOUT" first
    stop $signal $((128 + $(kill -l $signal)))
    ends_with_hash
    outputs_are_whole
  done
}

test_a_closed_terminal_is_an_ordinary_end_of_watching() {
  start run aviary --watch "${OUTPUTS[@]}"
  await "$STDOUT" first
  stop HUP 0
  outputs_are_whole
}

test_under_nohup_a_closed_terminal_ends_nothing() {
  trap '' HUP
  start run aviary --watch --ticks 20
  await "$STDOUT" first
  stop HUP 0
  prints $'first\t20'
}

test_a_closed_pipe_ends_the_run_and_leaves_no_draft() {
  { "$MOBWRIGHT" run aviary --ticks 1000000000 "${OUTPUTS[@]}" || true; } | head -n 1 >"$STDOUT"
  prints first
  outputs_are_whole
}

test_prints_to_a_closed_stream_land_in_no_file() {
  local code=0
  "$MOBWRIGHT" run aviary --ticks 2000 "${OUTPUTS[@]}" >&- 2>"$STDERR" || code=$?
  equal $code 1
  says "cannot write to standard output"
  outputs_are_whole
  # Under --json, prints go to standard error.
  "$MOBWRIGHT" run aviary --ticks 2000 "${OUTPUTS[@]}" --json >"$STDOUT" <&- 2>&-
  prints '"hash"'
  outputs_are_whole
}
