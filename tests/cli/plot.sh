# shellcheck shell=bash
# run --plot

# plot BODY [ARGUMENTS...]
plot() {
  scene plotted "$1"
  exits 0 run plotted --plot out.svg "${@:2}"
  xmllint --noout out.svg
}

# The texts of the plot that meet an XPath condition, on one line.
texts() {
  xmllint --xpath "//*[local-name() = 'text'][$1]/text()" out.svg | paste -s -d '|'
}

test_axes_have_round_marks_and_labels() {
  plot 'world:record("gap", 0.03 + tick / 150, "blocks")' --ticks 97
  equal "$(texts '@class = "end"')" "0|0.1|0.2|0.3|0.4|0.5|0.6|0.7"
  equal "$(texts '@class = "middle"')" "0|10|20|30|40|50|60|70|80|90|100|tick|blocks"
  equal "$(texts '@class = "start"')" gap
}

test_the_second_axis_label_goes_on_the_right() {
  plot 'world:record("gap", 1, "blocks")
    world:record("speed", tick % 2 * 50, "blocks a tick")
    world:record("rise", 2, "blocks")
    world:record("health", 3, "points")'
  equal "$(texts '@transform')" "blocks; points|blocks a tick"
  equal "$(texts '@class = "start"')" \
    "0|5|10|15|20|25|30|35|40|45|50|gap|speed (right axis)|rise|health"
}

test_any_text_stays_text() {
  needs_posix # Where an argument may hold any bytes.
  plot 'world:record("<b>&é\1\255", 1, "]]>")' --ticks 2
  equal "$(xmllint --xpath 'string(//*[@class = "start"])' out.svg)" "<b>&é��"
}

test_extreme_values_give_finite_coordinates() {
  for value in 0 1e-320 "1e12 * (tick % 3 - 1)" "1e12 - tick / 1000"; do
    plot "world:record('v', $value)" --ticks 3
    equal "$(grep -ciwE 'nan|inf' out.svg || true)" 0
  done
}

test_a_long_run_gives_a_small_file_that_keeps_its_spikes() {
  plot 'world:record("v", tick == 12345 and 100 or tick % 2)' --ticks 100000
  (($(stat -c %s out.svg) < 70000))
  equal "$(texts '@class = "end"')" "0|10|20|30|40|50|60|70|80|90|100"
}

test_surplus_series_are_left_out_with_a_warning() {
  plot 'for i = 1, 20 do world:record("s" .. i, i) end' --ticks 2
  says "only the first 16 series"
  equal "$(grep -c '<polyline' out.svg)" 16
}

test_nothing_to_plot_leaves_the_earlier_file() {
  scene silent ''
  echo earlier >out.svg
  exits 1 run silent --ticks 2 --plot out.svg --trace out.csv
  says "world:record"
  equal "$(<out.svg)" earlier
  holds out.csv tick,kind
}
