# shellcheck shell=bash
# bench

test_the_skirmish_gives_one_line_of_numbers() {
  exits 0 bench skirmish --mobs 100 --ticks 200
  equal "$(sed -E 's/=[0-9]+(\.[0-9]+)?\b//g' "$STDOUT")" \
    "mobs ticks ns_per_mob_tick hits fireballs deaths median_tick_us p99_tick_us bytes_per_mob allocations terrain_bytes_per_mob"
  prints "mobs=100 ticks=200 "
  [[ ! $(<"$STDOUT") =~ (hits|fireballs|deaths)=0\.000 ]]
}

test_any_scene_with_a_mobs_param_settles_and_is_timed() {
  exits 0 run aviary --set mobs=2 --ticks 410
  local spoken
  spoken=$(grep -c first "$STDOUT")
  exits 0 bench aviary --mobs 2 --ticks 10
  equal "$(grep -c first "$STDOUT")" "$spoken"
  prints "hits=0.000 fireballs=0.000 deaths=0.000"
}

test_a_scene_without_a_mobs_param_is_a_wrong_call() {
  scene empty ''
  exits 2 bench empty
  says mobs
}

test_a_failing_or_empty_scene_gives_no_result() {
  exits 1 bench aviary --set mobs=0
  says "no mob was alive"
  sed -i 's/print(word, self.count)/error "oops"/' mobs/parrot.lua
  exits 1 bench aviary --mobs 1
  says oops
  equal "$(<"$STDOUT")" ""
}

test_all_gives_a_row_for_each_case_that_fits_the_filter() {
  exits 0 bench all --filter entity:yaw
  equal "$(sed -E 's/[0-9]+\.[0-9]+/N/g; s/ +/ /g' "$STDOUT")" \
    "case size unit ns ns at 10x ratio"$'\n'"methods/entity:yaw 1000 call N N N"
  exits 0 bench all --filter host/transforms --json
  prints '{"cases":[{"case":"host/transforms","size":1000,"unit":"mob","ns":'
}

test_all_refuses_what_it_cannot_use() {
  exits 2 bench all --filter nothing-of-the-kind
  says "no case has"
  exits 2 bench all --mobs 5
  says "sizes of its own"
  exits 2 bench skirmish --filter goals
  says "bench all"
}
