# shellcheck shell=bash
# What tests/cross/run does for Windows alone, in a Wine of its own.

export WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe="

# Wine takes its language and its way of writing numbers from the locale.
wine_in_german() {
  LOCPATH=$WORK LC_ALL=de_DE.UTF-8 wine "$@"
}

# Starts it with no display, and keeps it running, which saves seconds at each command.
start_wine() {
  wineserver --persistent
  env -u DISPLAY wineboot </dev/null &>/dev/null
}

stop_wine() {
  [[ ${WINEPREFIX:-} != "$WORK"/* ]] || { wineserver --kill && wineserver --wait; } || true
}

prepare_windows() {
  need_to_test
  need wine wine64=/usr/lib/wine/wine64 locales=/usr/share/i18n/locales/de_DE unzip
  localedef -i de_DE -f UTF-8 "$WORK/de_DE.UTF-8"
  export WINEPREFIX=$WORK/wine LC_ALL=C.UTF-8
  mkdir "$WINEPREFIX"
  start_wine
  tools/cross windows -DMOBWRIGHT_WERROR=ON -DMOBWRIGHT_TESTS=ON
}

# A newcomer's first steps, with the zip alone.
check_zip() (
  mkdir "$WORK/Meine Spiele ゲーム"
  cd "$WORK/Meine Spiele ゲーム" || exit
  unzip -q "$ROOT"/build-windows/mobwright-*.zip
  local program=("$PWD"/mobwright-*/bin/mobwright.exe) output
  output=$(wine_in_german reg query 'HKCU\Control Panel\International' /v sDecimal)
  [[ $output == *,* ]] || fail "Wine is not writing numbers as in German: $output"

  quietly wine_in_german "${program[0]}" new '敵 mobs'
  cd '敵 mobs' || exit
  grep -q 'ゲーム/mobwright-.*/share/mobwright' .luarc.json || fail "the zip's scripts were not used"
  quietly wine_in_german "${program[0]}" test
  output=$(wine_in_german "${program[0]}" run 'scenes\yard.lua' --trace '..\軌跡.csv' --screenshot 絵.png)
  same "the new project's run" "$(mobwright linux run yard --trace linux.csv)" "$output"
  cmp linux.csv ../軌跡.csv
  [[ $(head -c 4 絵.png | tail -c 3) == PNG ]] || fail "the screenshot is no PNG"
)

check_windows() {
  echo "-- windows: the zip"
  check_zip
  echo "-- windows: the tests"
  # Wine's own server fails now and then, so a test gets a second try.
  run_tests build-windows --repeat until-pass:2 -E '^window\..*\.'
  # Each of these has its own display, and so starts Wine afresh.
  run_tests build-windows --repeat until-pass:2 -R '^window\.play\.' --parallel 1
  stop_wine
  start_wine
}
