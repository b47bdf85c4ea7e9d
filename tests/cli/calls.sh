# shellcheck shell=bash
# Help, and calls that are wrong.

test_help_shows_an_example_of_each_command() {
  for command in play run bench; do
    exits 0 --help
    prints "  mobwright $command "
    exits 0 "$command" --help
    prints "  mobwright $command "
    prints "--seed N"
    exits 0 help "$command"
    prints "Usage: mobwright $command"
  done
}

test_version_is_one_line() {
  exits 0 --version
  [[ $(<"$STDOUT") =~ ^mobwright\ [0-9]+\.[0-9]+\.[0-9]+$ ]]
}

# refused MESSAGE ARGUMENTS...
refused() {
  exits 2 "${@:2}"
  says "$1"
  equal "$(<"$STDOUT")" ""
}

test_a_misspelling_gets_a_suggestion() {
  refused "did you mean 'bench'?" bnech
  refused "did you mean '--version'?" --verison
  refused "did you mean '--ticks'?" run aviary --tick=3
  refused "did you mean 'aviary'?" run avairy
  refused "did you mean 'arena'?" play arana
  refused "did you mean the scene 'aviary'?" run aviary.lua
  refused "choose from new, play, run" frobnicate
  refused "mobs" run aviary --set mobz=2
}

test_missing_and_surplus_words_are_named() {
  refused "Usage:"
  refused "run needs a SCENE" run
  refused "got 'aviary' and 'arena'" run aviary arena
  refused "--ticks needs a value" run aviary --ticks
  refused "--watch takes no value" run aviary --watch=no
  refused "no scene '--help'" run -- --help
}

test_a_wrong_value_is_refused() {
  for number in -1 1.5 10x "" " 1" 18446744073709551616; do
    refused "--seed expects a whole number" run aviary --seed "$number"
  done
  refused "--mobs expects a whole number from 1" bench aviary --mobs 0
  refused "--set expects NAME=VALUE" run aviary --set mobs
  refused "mobs" run aviary --set mobs=many
  refused "mobs" run aviary --watch --set mobs=many
  refused "--trace expects a file that ends in .csv" run aviary --trace word.lua
}
