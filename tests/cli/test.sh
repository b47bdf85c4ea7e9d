# shellcheck shell=bash
# mobwright test: finding specs, and what it tells of them. tests/scripts/runner covers their API.

# spec FILE: writes a spec from stdin. Its text begins on line 2.
spec() {
  mkdir -p "$(dirname "$1")"
  { echo 'local mw, sim = require "mobwright", require "mobwright.test"' && cat; } >"$1"
}

test_specs_are_found_in_order_under_a_folder() {
  for file in b/z_spec.lua a_spec.lua b/c/y_spec.lua .hidden/x_spec.lua b/helper.lua; do
    spec "$file" <<<"it('$file', function() end)"
  done
  ln -s .. b/loop
  exits 0 test --verbose
  equal "$(awk '/^ok/ { print $2 }' "$STDOUT" | paste -s -d ' ')" \
    "a_spec.lua b/c/y_spec.lua b/z_spec.lua"
  exits 0 test b/c
  prints "1 passed, 0 failed, 0 pending"
}

test_finding_no_test_is_a_failure() {
  exits 1 test
  says "there is no *_spec.lua file in '.'"
  spec a_spec.lua <<<'describe("nothing", function() end)'
  exits 1 test
  says "nothing in '.' calls it"
  spec a_spec.lua <<<'it("one", function() end)'
  exits 1 test --filter 'o.[e'
  says "no name in '.' holds 'o.[e'"
  exits 1 test . a_spec.lua --tags slow
  says "no name in those 2 paths fits the filters and tags"
}

# passes NAMES ARGUMENTS...: just those tests run, and pass.
passes() {
  exits 0 test --verbose "${@:2}"
  equal "$(awk '/^ok/ { print $NF }' "$STDOUT" | paste -s -d ' ')" "$1"
}

test_several_paths_run_in_turn_and_each_file_once() {
  spec a/x_spec.lua <<<'it("x", function() end)'
  spec b/y_spec.lua <<<'it("y", function() end)'
  spec c/z_spec.lua <<<'it("z", function() end)'
  passes "y x" b a/x_spec.lua ./a
  exits 2 test a nowhere
}

test_tags_and_filters_choose_tests() {
  spec a_spec.lua <<'END'
describe("#slow", function()
  setup(function() print "set up" end)
  lazy_setup(function() print "lazily" end)
  it("a", function() end)
  it("#net b", function() end)
end)
it("#slower c", function() end)
it("#net (5%) d", function() end)
END
  passes "a b" --tags slow
  passes "a b c" --tags=slow,slower
  passes "b c d" --tags '#net' --tags slower
  passes "a" --tags slow --exclude-tags net
  passes "c d" --exclude-tags slow
  equal "$(sed -n '/set up/p' "$STDOUT")" ""
  passes "d" --filter '(5%)'
  prints "set up"
  equal "$(sed -n /lazily/p "$STDOUT")" ""
  passes "a c" --filter ' a$' --filter '^#%a+r'
  passes "a" --filter slow --filter-out net --filter-out 'c$'
  exits 2 test --tags ,
}

test_an_error_in_a_describe_fails_that_group_alone() {
  spec a_spec.lua <<'END'
describe("a", function() it("1", function() end) error "no body" end)
describe("b", function()
  setup(function() error "no setup" end)
  describe("c", function() print "unreachable" end)
end)
describe("d", function() setup(function() error "no tests" end) end)
describe("e", function()
  describe("f", function()
    after_each(function() print "unreachable" end)
    it("2", function() end)
  end)
  before_each(function() error "no before" end)
end)
it("goes on", function() end)
END
  exits 1 test
  for text in "a_spec.lua:2: no body" "FAILED   b c" "no tests" "1 passed, 4 failed"; do
    prints "$text"
  done
  equal "$(sed -n /unreachable/p "$STDOUT")" ""
}

test_a_wrong_call_exits_with_2() {
  exits 2 test nowhere
  says "cannot test 'nowhere'"
  exits 2 test .luarc.json
  exits 2 test --seeds 0
  exits 2 test --junit word.lua
  exits 2 test --fliter x
  says "did you mean '--filter'?"
}

test_a_failure_tells_all_and_its_command_repeats_it() {
  needs_posix
  spec "my tests/it's_spec.lua" <<'END'
describe("the \"parrot's\" $HOME `id`", function()
  it("-is lucky", { seeds = 9 }, function()
    sim.flat():spawn("mobs.parrot", 0, 0, 0)
    sim.step(2)
    assert.are.same({ lucky = true }, { lucky = sim.seed() ~= 7 })
  end)
  it("is not asked again", function() print "bystander" end)
end)
END
  exits 1 test
  prints "my tests/it's_spec.lua:6: expected the values to be the same"
  prints "at .lucky: expected true, got false"
  prints "seed 7; the world was at tick 2"
  prints "last goal changes of parrot #1:"
  prints "tick 1: started speak"
  prints "  first"
  prints bystander
  prints "1 passed, 1 failed"
  local first again
  first=$(sed '/^repeat with/q' "$STDOUT")
  again=$(sh -c "$(sed -n 's/^repeat with: //p' "$STDOUT")" || true)
  equal "$(sed '/^repeat with/q' <<<"$again")" "$first"
  [[ $again == *"0 passed, 1 failed"* ]]
}

test_seeds_come_from_the_spec_or_the_call() {
  spec a_spec.lua <<'END'
describe("group", { seeds = 2 }, function()
  it("inherits", function() print(sim.seed()) end)
  it("lists", { seeds = { 40, 50 } }, function() print(sim.seed()) end)
end)
END
  seeds() {
    exits 0 test "${@:2}"
    equal "$(sed '$d' "$STDOUT" | paste -s -d ' ')" "$1"
  }
  seeds "1 2 40 50"
  seeds "0 0" --seed 0
  seeds "1 2 3" --seeds 3 --filter "group l"
}

test_a_test_sees_the_run_that_the_command_does() {
  spec a_spec.lua <<<'it("runs", function() sim.scene "aviary" sim.step(50) print(sim.hash()) end)'
  exits 0 run aviary --ticks 50 --seed 3
  local hash
  hash=$(sed -n 's/^hash=//p' "$STDOUT")
  exits 0 test --seed 3
  prints "$hash"
}

test_a_script_error_fails_its_test_alone() {
  spec a_spec.lua <<'END'
local Trip = mw.goal("trip", { tick = function(_, mob) mob:helth() end })
local Oaf = mw.mob("oaf", { size = { 1, 1 }, goals = { Trip } })
for i = 1, 2 do
  it("trips " .. i, function() sim.flat():spawn(Oaf, 0, 0, 0) sim.step(5) end)
end
it("goes on", function() sim.flat() sim.step() end)
END
  exits 1 test
  prints "a_spec.lua:2: unknown entity method 'helth'"
  prints 'in tick of goal "trip" on oaf #1 at tick 1'
  prints "a_spec.lua:5: "
  prints "1 passed, 2 failed"
}

test_a_broken_spec_fails_alone() {
  spec a_spec.lua <<<'it("unclosed", function()'
  spec b_spec.lua <<<'sim.flat()'
  spec c_spec.lua <<<'it("nests", function() it("inner", function() end) end)'
  spec d_spec.lua <<<'it("x", { seed = 3 }, function() end)'
  printf '\xef\xbb\xbfit("has a BOM", function()\r\nend)\r\n' >e_spec.lua
  exits 1 test
  prints "a_spec.lua:3: 'end' expected"
  prints "b_spec.lua:2: sim.flat: call this from a test"
  prints "c_spec.lua:2: it: call this at the top level"
  prints "did you mean 'seeds'?"
  prints "1 passed, 4 failed"
}

test_modules_are_the_same_for_every_test() {
  echo 'return {}' >registry.lua
  echo 'table.insert(require "registry", "plugin") return true' >plugin.lua
  echo 'require("mobwright").goal "half" error "unfinished"' >broken.lua
  spec a_spec.lua <<'END'
local registry = require "registry"
it("loads", { seeds = 3 }, function()
  assert.are.same({}, registry)
  require "plugin"
  assert.are.same({ "plugin" }, registry)
  assert.has_error(function() require "broken" end, "unfinished")
end)
END
  exits 0 test
}

test_failing_hooks_fail_their_tests() {
  spec a_spec.lua <<'END'
describe("a", function()
  setup(function() error "no setup" end)
  teardown(function() print "torn down" end)
  it("1", function() print "unreachable" end)
  it("2", function() print "unreachable" end)
end)
describe("b", function()
  before_each(function() error "no before" end)
  after_each(function() print "tidied" end)
  it("1", function() print "unreachable" end)
end)
describe("c", function()
  teardown(function() error "no teardown" end)
  it("1", function() end)
end)
END
  exits 1 test
  for text in "no setup" "torn down" "no before" tidied "no teardown" "1 passed, 4 failed"; do
    prints "$text"
  done
  equal "$(sed -n /unreachable/p "$STDOUT")" ""
}

test_endless_loops_are_stopped() {
  spec a_spec.lua <<'END'
after_each(function() print "tidied" end)
it("spins", function() while true do pcall(function() while true do end end) end end)
it("steps", function() sim.flat() while true do pcall(sim.step) end end)
it("ticks", function() sim.flat { tick = function() while true do end end } sim.step() end)
it("recurses", function() local function deeper() return 1 + deeper() end deeper() end)
it("goes on", function() sim.flat() sim.step() end)
END
  exits 1 test --timeout 1
  prints "a_spec.lua:3: stopped after 1 s"
  prints "a_spec.lua:4: stopped after 1 s"
  prints "a_spec.lua:5: stopped after 0.5 s"
  prints "a_spec.lua:6: stack overflow"
  prints "--seed 1 --timeout 1"
  prints "1 passed, 4 failed"
  equal "$(grep -c tidied "$STDOUT")" 5
}

test_a_test_keeps_its_time_limit_after_taking_a_hash() {
  spec a_spec.lua <<'END'
it("spins", function() sim.scene "knockback" sim.hash() while true do end end)
END
  exits 1 test --timeout 1
  prints "stopped after 1 s"
}

test_junit_keeps_text_as_text() {
  spec a_spec.lua <<'END'
it("<a> & \"é\" \1\255", function() error "]]> <b>" end)
it("passes", function() end)
pending "later"
it("gives up", function() pending "no path" end)
END
  exits 1 test --junit out.xml
  prints "pending  gives up: no path"
  xmllint --noout out.xml
  holds out.xml '<testsuite name="a_spec.lua" tests="4" failures="1" errors="0" skipped="2"'
  equal "$(xmllint --xpath 'string(//testcase[failure]/@name)' out.xml)" '<a> & "é" ��'
  equal "$(xmllint --xpath 'string(//failure/@message)' out.xml)" "a_spec.lua:2: ]]> <b>"
  exits 1 test --filter passes --junit nowhere/out.xml
  says "cannot write 'nowhere/out.xml'"
}

test_watch_runs_again_on_a_save_or_a_new_spec() {
  spec a_spec.lua <<<'it("speaks", function() assert.are.equal("second", require "word") end)'
  start test --watch
  await "$STDOUT" "0 passed, 1 failed"
  echo 'return "second"' >word.lua
  await "$STDOUT" "1 passed, 0 failed"
  spec b_spec.lua <<<'it("is new", function() end)'
  await "$STDOUT" "2 passed, 0 failed"
  says "watching"
  stop TERM "0|143"
}

test_an_interrupt_ends_a_long_run() {
  needs_posix
  spec a_spec.lua <<'END'
it("begins", function() end)
it("lasts", { seeds = 1e9 }, function() sim.flat() end)
END
  start test --verbose --junit out.xml
  await "$STDOUT" begins
  stop TERM 143
  equal "$(find . -name 'out.xml*')" ""
}

test_a_slip_is_reported_once_and_fails_no_test() {
  mkdir -p slips
  cat >slips/hoarder.lua <<'LUA'
local mw = require "mobwright"
local Class, Stroll = {}, require "goals.stroll"
return mw.mob("hoarder", { size = { 1, 1 }, on_tick = function(mob)
  mob:sound "swnig"
  mob:memory().fine, mob:memory().box = setmetatable({}, Class), Stroll {}
  mob:memory().a = mob:memory().fine
end })
LUA
  for name in one two; do
    echo 'local sim = require "mobwright.test"
      it("runs", function() sim.flat():spawn("slips.hoarder", 0, 0, 0); sim.step(3) end)' \
      >"slips/${name}_spec.lua"
  done
  exits 0 test slips
  equal "$(grep -c warning: "$STDERR")" 2
  says "hoarder.lua:4: unknown sound 'swnig'"
  says "hoarder.lua:5: cannot save mob:memory().box"
}

test_what_a_spec_puts_in_state_is_no_slip() {
  echo 'local mw, sim = require "mobwright", require "mobwright.test"
    local Own = mw.mob("own", { size = { 1, 1 } })
    it("spies", function() sim.flat():memory().f = spy.new(print); sim.step(9) end)
    it("defines", function() sim.flat():memory().kind = Own; sim.step(9) end)' >own_spec.lua
  exits 0 test own_spec.lua
  equal "$(<"$STDERR")" ""
}
