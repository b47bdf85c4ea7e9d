# shellcheck shell=bash
# run --explain and --profile. Run by harness.sh.

test_explain_gives_each_goal_a_reason_and_keeps_the_hash() {
  exits 0 run duel --ticks 60
  local plain
  plain=$(tail -n 1 "$STDOUT")
  exits 0 run duel --ticks 60 --explain --profile
  prints "at tick 60:"
  prints "iron_golem #"
  prints "zombie #"
  prints "is held by melee"
  equal "$(tail -n 1 "$STDOUT")" "$plain"
}

test_mob_chooses_by_name_or_id() {
  exits 0 run arena --ticks 0 --mob blaze
  equal "$(grep -c ', health ' "$STDOUT")" 1
  prints "blaze_attack (4): no target"
  exits 0 run arena --ticks 5 --mob 1
  equal "$(grep -o '^[a-z]* #[0-9]*' "$STDOUT")" "player #1"
  exits 1 run arena --ticks 5 --mob blase
  says "'blaze'"
  ends_with_hash
}

test_profile_lists_phases_and_goals() {
  exits 0 run arena --ticks 50 --profile
  prints "think"
  prints "all, over 50 ticks"
  grep -qE ' 50 +[0-9]+  player player_control$' "$STDOUT"
  ends_with_hash
  exits 0 run arena --ticks 0 --profile
  says "no tick ran"
}

test_both_join_the_json() {
  exits 0 run arena --ticks 0 --mob blaze --profile --json
  equal "$(wc -l <"$STDOUT")" 1
  prints '{"id":"blaze_attack","reason":"no_target","why":"no target"}'
  prints '"profile":{"ticks":0,"phase_seconds":{"think":'
}

test_a_failing_spec_says_why_a_goal_never_ran() {
  cat >lazy_spec.lua <<'END'
local sim = require "mobwright.test"
it("attacks", function()
  sim.flat():spawn("mobs.blaze", 0, 0, 0)
  sim.wait_for("shot", 10)
end)
END
  exits 1 test lazy_spec.lua
  prints "goals of blaze #1:"
  prints "  blaze_attack: no target"
}

test_explain_says_where_the_scene_waits() {
  exits 0 run arena --ticks 2 --explain
  prints '  action: scripts/scenes/arena.lua:'
  exits 0 run arena --ticks 2 --explain --json
  prints '"scene":{"action":"scripts/scenes/arena.lua:'
}
