# shellcheck shell=bash
# Comparing two screenshots, by their names.

same() {
  cmp -s "$1.png" "$2.png" || fail "expected $1.png and $2.png to be the same"
}

differ() {
  ! cmp -s "$1.png" "$2.png" || fail "expected $1.png and $2.png to differ"
}
