# shellcheck shell=bash
# Drives the real window on an X server of its own.

HERE=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
server=

# eventually COMMAND...: waits until it succeeds.
eventually() {
  local deadline=$((SECONDS + 30))
  until "$@"; do
    ((SECONDS < deadline)) || fail "waited in vain for: $*"
    sleep 0.05
  done
}

# Wine keeps the display that it started with, and may never end by itself once that has gone.
end_wine() {
  [[ -n ${WINEPREFIX:-} ]] || fail "set WINEPREFIX to a Wine that is only for these tests"
  wineserver --kill || true
  wineserver --wait
}

# open_window [ARGUMENTS...]
# Opens duel.lua in a window that fills the screen, which the server keeps in a file.
open_window() {
  [[ -z $UNDER_WINE ]] || end_wine
  Xvfb -displayfd 3 -screen 0 800x600x24 -fbdir "$SCRATCH" -nolisten tcp -noreset \
    3>"$SCRATCH/display" &>/dev/null &
  server=$!
  trap 'clean_up || true; kill "$server"' EXIT
  eventually test -s "$SCRATCH/display"
  DISPLAY=:$(<"$SCRATCH/display")
  export DISPLAY SDL_AUDIODRIVER=dummy
  [[ -n $UNDER_WINE ]] || export SDL_VIDEODRIVER=x11
  # Keeps the graphics driver, which leaks and is slow here, out of the process.
  export SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0
  # SDL never shuts D-Bus down, which a sanitizer would report.
  echo "leak:libdbus-1.so" >"$SCRATCH/leaks"
  export LSAN_OPTIONS=suppressions=$SCRATCH/leaks
  [[ -f scenes/duel.lua ]] || cp "$HERE/duel.lua" scenes/
  (($# > 0)) || set -- play duel
  start "$@"
  eventually xdotool search --onlyvisible --name "Mobwright: duel" windowfocus --sync
}

# quit CODE
quit() {
  local code=0
  xdotool key Escape
  wait "$background" || code=$?
  background=
  equal "$code" "$1"
}

# shows RRGGBB COUNT: whether the screen has that many pixels of a colour.
shows() {
  od -An -v -tx4 -w4 "$SCRATCH/Xvfb_screen0" | awk "/$1\$/ { n++ } END { exit n < $2 }"
}

# Whether the screen holds a stretch of the error panel's fill, ERROR_FILL in overlay.c.
shows_error() {
  shows 3a101c 5000
}

shows_no_error() {
  ! shows_error
}

# Forgets what has been printed, so that only new lines are awaited.
forget_prints() {
  : >"$STDOUT"
}

# hold KEY LINE: holds a key until the scene prints that.
hold() {
  forget_prints
  xdotool keydown "$1"
  await "$STDOUT" "$2"
  xdotool keyup "$1"
}
