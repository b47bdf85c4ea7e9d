#!/usr/bin/env bash
# symbols.sh HEADERS SHARED STATIC: the shared library exports what the headers declare and no more.
# Every name that the static one defines begins with mw_. Neither needs a Lua, or anything that
# prints or exits.
set -euo pipefail

declared=$(grep -rhoP '^MW_API [^(]*?\Kmw_\w+(?=\()' "$1" | sort)
diff <(echo "$declared") <(nm --just-symbols --extern-only --defined-only --dynamic "$2" | sort)

# Sanitizers put a prefix on our names, and debugging information adds a unique one for each file.
if nm --just-symbols --extern-only --defined-only "$3" | grep -Ev '^(__odr_asan.*)?mw_|\.c\.\w+$|\.o:$|^$'; then
  echo "$3 defines the symbols above"
  exit 1
fi

forbidden='lua.*|std(in|out|err)|(__)?v?printf(_chk)?|puts|putchar|perror|_?exit|__assert_fail'
for library in "$2" "$3"; do
  if nm --just-symbols --undefined-only "$library" | grep -Ex "($forbidden)(@.*)?"; then
    echo "$library needs the symbols above"
    exit 1
  fi
done
