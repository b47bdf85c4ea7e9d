#!/usr/bin/env bash
# bare.sh MOBWRIGHT FOLDER: checks a build without MOBWRIGHT_FORMATS against an ordinary command.
set -euo pipefail

cc "$(dirname "$0")/../../tools/examples/c/chase.c" -I "$(dirname "$0")/../../engine/include" \
  "$2/engine/libmobwright.a" -lm -o "$2/chase"
grep -q "a zombie falls" <("$2/chase")
diff <("$1" run arena --ticks 200) <("$2/mobwright" run arena --ticks 200 | grep .)
grep -q "this build reads no maps or sheets" <("$2/mobwright" run brawler 2>&1)
