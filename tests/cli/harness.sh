#!/usr/bin/env bash
# Usage: harness.sh MOBWRIGHT FILE NAME
# Runs the function test_NAME of FILE in a scratch copy of project/, with no display.
set -Eeuo pipefail

MOBWRIGHT=$1
SCRATCH=$(mktemp -d)
STDOUT=$SCRATCH/stdout
STDERR=$SCRATCH/stderr
background=

clean_up() {
  [[ -z $background ]] || kill -KILL "$background"
  rm -rf "$SCRATCH"
}

fail() {
  echo "FAILED: $*"
  local depth=0
  while caller $((depth++)); do :; done
  tail -n 20 "$STDOUT" "$STDERR"
  exit 1
}

# exits CODE ARGUMENTS...: runs the command, keeping its output for the checks below.
exits() {
  local code=0
  "$MOBWRIGHT" "${@:2}" >"$STDOUT" 2>"$STDERR" || code=$?
  equal "$code" "$1"
}

equal() {
  [[ $1 == "$2" ]] || fail "expected '$2', got '$1'"
}

# holds FILE TEXT
holds() {
  grep -qF -- "$2" "$1" || fail "expected '$2' in $1"
}

prints() {
  holds "$STDOUT" "$1"
}

says() {
  holds "$STDERR" "$1"
}

ends_with_hash() {
  [[ $(tail -n 1 "$STDOUT") =~ ^hash=[0-9a-f]{16}$ ]] || fail "expected a hash at the end"
}

# scene NAME BODY: writes a scene whose `tick` runs that Lua, with `world` and `tick` in scope.
scene() {
  cat >"scenes/$1.lua" <<END
return require("mobwright").scene {
  rules = require "rules.voxel",
  setup = function() end,
  tick = function(world)
    local tick = world:tick()
    $2
  end,
}
END
}

# Starts the command in the background.
start() {
  : >"$STDOUT"
  : >"$STDERR"
  "$MOBWRIGHT" "$@" >>"$STDOUT" 2>>"$STDERR" &
  background=$!
}

# await FILE TEXT
await() {
  local deadline=$((SECONDS + 30))
  until grep -qF -- "$2" "$1"; do
    ((SECONDS < deadline)) || fail "waited in vain for '$2' in $1"
    sleep 0.02
  done
}

# stop SIGNAL CODES: ends the background command, which must exit with a code such as "0|1".
stop() {
  local code=0 signal=$1
  [[ $1 =~ INT|TERM|KILL ]] || needs_posix
  # Windows has only Ctrl-C, and Wine cuts the status for dying of that to 58.
  [[ -z $UNDER_WINE ]] || signal=${1/TERM/INT}
  kill "-$signal" "$background"
  wait "$background" || code=$?
  background=
  [[ -z $UNDER_WINE ]] || ((code != 58)) || code=$((128 + $(kill -l "$1")))
  [[ $code =~ ^($2)$ ]] || fail "expected exit code $2, got $code"
}

# Ends a test of something that Windows lacks, as skipped.
needs_posix() {
  [[ -z $UNDER_WINE ]] || exit 77
}

# A program for Windows runs through a script, which tests then use as they would the program.
UNDER_WINE=
if [[ $MOBWRIGHT == *.exe ]]; then
  UNDER_WINE=yes
  printf '#!/bin/bash\nexec wine %q "$@"\n' "$MOBWRIGHT" >"$SCRATCH/mobwright"
  MOBWRIGHT=$SCRATCH/mobwright
  chmod +x "$MOBWRIGHT"
  for tool in chmod ln mkfifo script ulimit; do
    eval "$tool() { needs_posix; }"
  done
fi

trap clean_up EXIT
trap '(($? == 77)) || fail "$BASH_COMMAND"' ERR
unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER
touch "$STDOUT" "$STDERR"
cp -r "$(dirname "$0")/project" "$SCRATCH/mon café"
# shellcheck source=/dev/null
source "$2"
cd "$SCRATCH/mon café"
"test_$3"
