// The host's allocator.
#include <limits.h>
#include <stdlib.h>

#include "fixture.h"

// Refuses the requests numbered from `first_refused` to `last_refused`.
static struct ledger {
    size_t bytes;
    long requests, first_refused, last_refused;
} ledger;

static void *allocate(void *user, void *block, size_t old_size, size_t new_size)
{
    struct ledger *book = user;
    void *resized = NULL;
    if (new_size == 0) {
        free(block);
    } else {
        book->requests++;
        if (book->requests >= book->first_refused && book->requests <= book->last_refused)
            return NULL;
        resized = realloc(block, new_size);
    }
    book->bytes += new_size - old_size;
    return resized;
}

TEST(a_steady_tick_asks_the_host_for_nothing)
{
    ck_load(try_scene("scenes.skirmish"));
    ck_load(mw_world_load(world, "scenes.skirmish", &(mw_param){"mobs", "100"}, 1));
    step(6000);
    mw_stats before = mw_world_stats(world);
    step(200);
    mw_stats after = mw_world_stats(world);
    ck_assert(after.deaths > before.deaths && after.shots > before.shots);
    ck_assert_uint_eq(after.allocations, before.allocations);
}

TEST(the_memory_of_a_volley_goes_back_and_its_handles_stay_safe)
{
    load("projectile('dart', { speed = 0, lifetime = 2 })");
    run("a = spawn 'dummy'");
    step(1);
    size_t before = mw_world_stats(world).bytes;
    run("for i = 1, 20000 do last = world:launch(dart, 0, 9, 0, 1, 0, 0) end; a:set_target(last)");
    step(1);
    size_t grown = mw_world_stats(world).bytes - before;
    step(300);
    ck_assert_uint_lt(mw_world_stats(world).bytes - before, grown / 2);
    expect("last:alive(), a:target()", "false nil");
    expect_refusal("last:position()", "dart #20001");
    run("for i = 1, 20000 do last = world:launch(dart, 0, 9, 0, 1, 0, 0) end");
    expect("last:position()", "0.0 9.0 0.0");
}

static const char busy_scene[] =
    "local Extra = goal('extra', { run = act.sequence { act.wait(2), act.animate 'idle' },"
    "  start = function(_, mob) mob:mark(0, 0, 0, 1, 5) end })\n"
    "local Dart = projectile('dart', { speed = 2, pierce = 200,"
    "  on_hit = function(shot, victim) victim:hurt(30, shot) end })\n"
    "function scene.tick(world)"
    "  local tick = world:tick(); world:set_block(40 * tick, 0, 0, 'fire');"
    "  for i = 1, 120 do"
    "    local z = world:spawn('mobs.zombie', i, 0, tick);"
    "    z:add_goal(Extra); z:add_modifier('speed', 'x', { add = 1 }); z:set_label(('x'):rep(99));"
    "    z:schedule_turn(i); z:signal(z, 'hello', {})"
    "  end;"
    "  world:launch(Dart, 0, 1, tick, 1, 0, 0); world:explode(3, 0, 3, 1);"
    "  world:record('n', #world:entities()); world:caption(('y'):rep(3000)) "
    "end";

static const char *do_nothing(void *user, mw_call *call)
{
    (void)user, (void)call;
    return NULL;
}

static void play_host(mw_world *own)
{
    static const uint8_t cells[64 * 64 * 64] = {0};
    const mw_chunk_data stone = {(const char *[]){"stone"}, 1, cells, sizeof cells};
    mw_world_register(own, "game", "call", do_nothing, NULL);
    mw_world_use_chunks(own, &(mw_chunk_layout){.size = {64, 64, 64}});
    for (int x = 0; x < 6; x++) {
        mw_entity mob;
        mw_world_set_chunk(own, x, -1, 0, &stone);
        mw_world_spawn(own, x % 2 ? "mobs.wolf" : "mobs.skeleton", &(mw_pose){0}, &mob);
        mw_entity_set_driven(own, mob, true);
        mw_entity_hurt(own, mob, 1, 0);
    }
    mw_world_drop_chunk(own, 0, -1, 0);
    mw_world_step(own);
}

// A world's whole life, going on through whatever fails.
static void live(long first_refused, long last_refused)
{
    ledger = (struct ledger){0, 0, first_refused, last_refused};
    mw_world *own;
    if (mw_world_create(&world_def, &own) == MW_OK) {
        mw_world_load(own, "scene", NULL, 0);
        for (int tick = 0; tick < 8; tick++) {
            mw_world_step(own);
            if (tick == 4)
                mw_world_reload(own);
        }
        mw_world_eval(own, "#world:nearby(0, 0, 0, 99)", NULL);
        play_host(own);
        mw_world_hash(own);
        ck_assert_uint_le(mw_world_stats(own).bytes, ledger.bytes);
        mw_world_destroy(own);
    }
    ck_assert_msg(ledger.bytes == 0, "%zu bytes leak if request %ld fails", ledger.bytes,
                  first_refused);
}

// Lua asks again after a refusal, so one alone would not reach its error paths.
static const long outages[] = {1, 2, 1000000};

TEST_EACH(each_allocation_may_fail_in_turn_with_no_crash_or_leak, COUNT(outages))
{
    world_def.alloc = allocate;
    world_def.alloc_user = &ledger;
    write_scene(busy_scene);
    live(0, 0);
    ck_assert_int_eq(take_errors(), 0);
    long requests = ledger.requests;
    ck_assert_int_gt(requests, 10);
    for (long first = 1; first <= requests; first++)
        live(first, first + outages[_i] - 1);
    take_errors();
}

// Small blocks come from pools, which seldom ask the host. So this drains them, and then gives back
// a little more in each round, to move the point at which the engine runs dry.
TEST_EACH(a_world_whose_pools_run_dry_goes_on_when_memory_returns, 40)
{
    world_def.alloc = allocate;
    world_def.alloc_user = &ledger;
    ledger = (struct ledger){0};
    write_file("hog.lua", "local function grow(m, size) m.hog = { m.hog, ('x'):rep(size) } end\n"
                          "return function(m, spare)\n"
                          "  for size = 1000, 0, -8 do while pcall(grow, m, size) do end end\n"
                          "  for _ = 1, spare do m.hog = m.hog and m.hog[1] end\n"
                          "end");
    load("%s", busy_scene);
    step(1);
    run("require 'hog'");
    ledger.last_refused = LONG_MAX;
    mw_world_eval(world, text("require('hog')(world:memory(), %d)", _i * _i), NULL);
    int failures = 0;
    for (int tick = 0; tick < 6; tick++)
        failures += (tick == 3 ? mw_world_reload(world) : mw_world_step(world)) != MW_OK;
    ck_assert_int_gt(failures, 0);

    ledger.last_refused = 0;
    take_errors();
    ck_load(mw_world_reload(world));
    ck_load(mw_world_step(world));
    mw_world_destroy(world);
    world = NULL;
    ck_assert_uint_eq(ledger.bytes, 0);
}
