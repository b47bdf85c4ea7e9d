#!/usr/bin/env bash
# symbols.sh HEADERS SHARED STATIC: each library defines what the headers declare and no more, and
# needs no Lua and nothing that prints or exits.
set -euo pipefail

declared=$(grep -rhoP '^MW_API [^(]*?\Kmw_\w+(?=\()' "$1" | sort)

check() {
  diff <(echo "$declared") <(nm --just-symbols --extern-only --defined-only "$@" | sort)
  local forbidden='lua.*|std(in|out|err)|(__)?v?printf(_chk)?|puts|putchar|perror|_?exit|__assert_fail'
  if nm --just-symbols --undefined-only "$@" | grep -Ex "($forbidden)(@.*)?"; then
    echo "$1 needs the symbols above"
    exit 1
  fi
}

check "$2" --dynamic
check "$3"
