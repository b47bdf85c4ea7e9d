# shellcheck shell=bash
# Maps in the command's saves, recordings and watched runs. Run by harness.sh.

STOCK=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/../..

test_a_save_of_a_map_continues_in_a_new_process() {
  exits 0 run sidescroller --ticks 400
  local unbroken
  unbroken=$(tail -n 1 "$STDOUT")
  exits 0 run sidescroller --ticks 150 --save game.mwsave
  exits 0 run --load game.mwsave --ticks 250
  equal "$(tail -n 1 "$STDOUT")" "$unbroken"
}

test_a_recording_holds_its_map_and_each_edit_of_it() {
  mkdir -p assets/maps
  cp "$STOCK/assets/maps/factory.tmx" assets/maps/
  cat >scenes/level.lua <<END
return require("mobwright").scene {
  rules = "rules.side",
  camera = "side",
  setup = function(world) world:load_map "assets/maps/factory.tmx" end,
  tick = function(world) print("on " .. world:block(0, 0, 0)) end,
}
END
  start run level --watch --record game.mwrec
  await "$STDOUT" "on ground"
  sed -i 's/value="ground"/value="crate"/' assets/maps/factory.tmx
  await "$STDOUT" "on crate"
  stop INT "0|130"
  cp "$STDOUT" played
  rm -r assets
  exits 0 replay game.mwrec
  grep -v "play as recorded" "$STDOUT" | cmp - played
}
