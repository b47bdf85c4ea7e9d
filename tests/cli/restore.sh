# shellcheck shell=bash
# mobwright test --restore, and the same hash in every process.

SCENES=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../../scripts/scenes")

test_every_stock_scene_survives_a_restore_at_every_tick() {
  local file scene params
  for file in "$SCENES"/*.lua; do
    scene=$(basename "$file" .lua) params=()
    ! grep -q 'params = {.*\bmobs\b' "$file" || params=(--set mobs=40)
    exits 0 test --restore "$scene" --ticks 90 "${params[@]}"
    prints "restored at each of 90 ticks"
  done
}

test_a_cache_that_affects_a_result_is_caught() {
  cat >leaky.lua <<'LUA'
local mw = require "mobwright"
local cache = mw.cache { ticks = 0 }
return mw.scene {
  tick = function(world)
    cache.ticks = cache.ticks + 1
    world:memory().late = cache.ticks > 4
  end,
}
LUA
  exits 1 test --restore leaky.lua
  prints "after a restore, by tick 5"
}

test_the_order_of_tables_never_leaks_into_the_hash() {
  cat >order.lua <<'LUA'
local mw = require "mobwright"
return mw.scene {
  setup = function(world)
    local memory = world:memory()
    world:fill(-20, -1, -20, 20, -1, 20, "stone")
    memory.by_name, memory.by_mob, memory.by_table = {}, {}, {}
    for i = 1, 30 do
      local mob = world:spawn("mobs.zombie", math.sin(i) * 9, 0, math.exp(i / 11))
      memory.by_name["mob " .. i], memory.by_mob[mob], memory.by_table[{}] = mob, mob, mob
    end
  end,
  tick = function(world)
    for _, map in pairs(world:memory()) do
      local last
      for _, mob in pairs(map) do
        if mob:alive() and math.random() < 0.1 then mob:set_target(last) end
        last = mob
      end
    end
  end,
}
LUA
  exits 0 run order.lua --ticks 100
  local first
  first=$(cat "$STDOUT")
  for _ in {1..19}; do
    exits 0 run order.lua --ticks 100
    equal "$(cat "$STDOUT")" "$first"
  done
  GLIBC_TUNABLES=glibc.cpu.hwcaps=-FMA,-FMA4,-AVX2,-AVX exits 0 run order.lua --ticks 100
  equal "$(cat "$STDOUT")" "$first"
}
