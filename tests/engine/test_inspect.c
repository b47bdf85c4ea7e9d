// Asking a mob why: mobwright/inspect.h.
#include "fixture.h"

#include <stdlib.h>
#include <string.h>

static mw_inspection inspect(uint64_t id)
{
    mw_inspection facts;
    ck_assert_int_eq(mw_entity_inspect(world, view_of(id).entity, &facts), MW_OK);
    return facts;
}

static mw_goal_report goal_of(uint64_t mob, const char *id)
{
    mw_inspection facts = inspect(mob);
    for (size_t i = 0; i < facts.goal_count; i++)
        if (strcmp(facts.goals[i].id, id) == 0)
            return facts.goals[i];
    ck_abort_msg("no goal %s", id);
    return (mw_goal_report){0};
}

static const char *reason_of(uint64_t mob, const char *id)
{
    mw_goal_report goal = goal_of(mob, id);
    return text("%s; %s", mw_reason_name(goal.reason), goal.why);
}

#define expect_reason(id, wanted) check_text(reason_of(1, id), wanted, __FILE__, __LINE__)

// Spawns one imp with these goals, and observes it for some ticks.
static void watch_imp(const char *goals, int ticks)
{
    load("local G = mw.goal; mob('imp', { goals = { %s } })", goals);
    mw_world_observe(world, true);
    run("imp1 = spawn 'imp'");
    step(ticks);
}

TEST(a_held_flag_names_its_holder_and_priority)
{
    watch_imp("G('fight', { flags = { 'move', 'look' }, priority = 4 }),"
              "G('stroll', { flags = { 'move' }, priority = 7 }),"
              "G('tie', { flags = { 'move', 'look', 'jump' }, priority = 4 })",
              3);
    expect_reason("fight", "running; running for 3 ticks");
    expect_reason("stroll", "held; move is held by fight (4)");
    expect_reason("tie", "held; move and look are held by fight (4)");
    ck_assert_str_eq(goal_of(1, "stroll").holder, "fight");
}

TEST(a_holder_that_is_not_interruptible_says_so)
{
    watch_imp("G('nap', { flags = { 'move' }, priority = 9, interruptible = false }),"
              "G('rage', { flags = { 'move' }, priority = 1, phase = { 'angry', 'hurt' } })",
              1);
    expect_reason("rage", "phase; needs phase angry or hurt, but is in none");
    run("imp1:set_phase 'angry'");
    expect_reason("rage", "held; move is held by nap (9), which is not interruptible");
}

TEST(a_cooldown_counts_down_to_the_tick_on_which_it_may_start)
{
    watch_imp("G('dash', { duration = 2, cooldown = 13 })", 2);
    expect_reason("dash", "running; running for 2 ticks, of at most 2");
    step(2);
    expect_reason("dash", "cooldown; cooldown, 12 ticks left");
    step(11);
    expect_reason("dash", "cooldown; cooldown, 1 tick left");
    ck_assert_int_eq(goal_of(1, "dash").ticks, 1);
    step(2);
    ck_assert_int_eq(goal_of(1, "dash").reason, MW_REASON_RUNNING);
}

TEST(each_other_gate_has_its_reason)
{
    watch_imp("G('bite', { needs_target = true }), G('hum', { chance = 1 / 5000 }),"
              "G('shy', { can_start = function() return false end }), G('gone', {})",
              2);
    run("imp1:remove_goal 'gone'");
    expect_reason("bite", "no_target; no target");
    expect_reason("hum", "chance; chance, 1 in 5000 a pass");
    expect_reason("shy", "can_start; can_start returned false");
    expect_reason("gone", "removed; removed");
    run("imp1:set_target(spawn('dummy', 3))");
    expect_reason("bite", "ready; waits for the next choosing pass");
    ck_assert(inspect(1).sees_target && inspect(1).target == view_of(2).entity);
    run("imp1:hurt(1000)");
    expect_reason("bite", "dead; the mob is dead");
}

TEST(a_refusal_is_claimed_only_if_it_was_seen)
{
    watch_imp("G('shy', { can_start = function() return false end })", 2);
    mw_world_observe(world, false);
    step(4);
    ck_assert_int_eq(goal_of(1, "shy").reason, MW_REASON_READY);
}

TEST(each_benched_mob_has_the_line_at_which_it_failed)
{
    watch_imp("G('odd', { tick = function(_, mob)\n"
              "  if mob:id() == 1 then error 'first' end\n"
              "  error 'second' end })",
              0);
    run("spawn('imp', 5)");
    step(3);
    ck_assert_int_eq(take_errors(), 2);
    ck_assert_int_eq(goal_of(1, "odd").reason, MW_REASON_BENCHED);
    ck_assert_ptr_nonnull(strstr(goal_of(1, "odd").why, "scene.lua:"));
    ck_assert_ptr_nonnull(strstr(goal_of(1, "odd").why, ": first"));
    ck_assert_ptr_nonnull(strstr(goal_of(2, "odd").why, ": second"));
    mw_bytes snapshot;
    ck_assert_int_eq(mw_world_snapshot(world, &snapshot), MW_OK);
    ck_assert_int_eq(mw_world_restore(world, snapshot), MW_OK);
    ck_assert_ptr_nonnull(strstr(goal_of(2, "odd").why, ": second"));
    reload("%s", "mob('imp', { goals = { mw.goal('odd', {}) } })");
    ck_assert_int_eq(goal_of(1, "odd").reason, MW_REASON_READY);
}

TEST(an_action_says_where_it_has_got_to)
{
    watch_imp("G('shoot', { run = act.sequence { act.wait(2),"
              "  act.parallel { act.wait(10), act.fade(4, 0) }, act.wait(1) } })",
              4);
    ck_assert_str_eq(goal_of(1, "shoot").action,
                     "step 2 of 3: wait, 9 ticks left | fade, 3 ticks left");
}

TEST(memory_is_listed_in_order_and_calls_no_metamethod)
{
    watch_imp("", 0);
    run("%s",
        "local m = imp1:memory(); m.home = { 1, 2.5, z = 1 / 3 }; m.me = imp1; m[imp1] = true;"
        "m.loop = setmetatable({}, { __tostring = error, __pairs = error });"
        "m.loop.again = m.loop; m.story = ('\\u{e9}'):rep(40)");
    const char *lines;
    ck_assert_int_eq(mw_entity_explain(world, view_of(1).entity, &lines), MW_OK);
    ck_assert_ptr_nonnull(strstr(lines, "memory: home = { 1, 2.5, z = 0.333 }, loop = { again = "
                                        "{ again = {...} } }, me = imp #1, story = \""));
    ck_assert_ptr_nonnull(strstr(lines, "\xc3\xa9\"..., [imp #1] = true\n"));
    run("for i = 1, 1000 do imp1:memory()[i] = i end");
    mw_fields memory = inspect(1).memory;
    ck_assert_uint_eq(memory.count + memory.left_out, 1005);
    ck_assert_str_eq(memory.items[31].name, "[32]");
}

TEST(notes_and_shapes_belong_to_the_goal_that_left_them)
{
    watch_imp("G('look', { duration = 6, cooldown = 99, tick_every = 4, tick = function(_, mob)"
              "  mob:note('saw', mob, 2 / 3); mob:draw_circle(mob, 4, 0xff0000);"
              "  mob:draw_line(mob, 1, 2, 3) end })",
              6);
    run("imp1:note 'mine'");
    ck_assert_str_eq(goal_of(1, "look").note.text, "saw imp #1 0.667");
    ck_assert_int_eq(goal_of(1, "look").note.tick, 5);
    mw_inspection facts = inspect(1);
    ck_assert_str_eq(facts.note.text, "mine");
    ck_assert_uint_eq(facts.shape_count, 2);
    ck_assert(facts.shapes[0].colour == 0xff0000 && facts.shapes[0].radius == 4);
    ck_assert(facts.shapes[1].type == MW_SHAPE_LINE && facts.shapes[1].to.z == 3);
    step(3);
    facts = inspect(1);
    ck_assert_uint_eq(facts.shape_count, 0);
    ck_assert_uint_eq(facts.span_count, 1);
    ck_assert(facts.spans[0].start_tick == 1 && facts.spans[0].end_tick == 7);
}

TEST(a_wrong_shape_fails_whether_or_not_anyone_looks)
{
    watch_imp("", 0);
    expect_refusal("imp1:draw_circle(imp1, -1)", "draw_circle");
    mw_world_observe(world, false);
    expect_refusal("imp1:draw_circle(imp1, -1)", "draw_circle");
}

TEST(a_path_is_listed_with_its_journey)
{
    watch_imp("", 0);
    run("world:fill(3, 0, -3, 3, 3, 3, 'stone'); imp1:navigate_to(8.5, 0, 0.5)");
    step(3);
    mw_inspection facts = inspect(1);
    ck_assert_str_eq(facts.journey, "moving");
    ck_assert_uint_gt(facts.path_count, 1);
    ck_assert_double_eq_tol(facts.path[facts.path_count - 1].x, 8.5, 0.6);
}

TEST(a_console_line_has_its_mob_and_shows_tables)
{
    watch_imp("", 0);
    const char *result;
    ck_assert_int_eq(mw_world_eval(world, "@1 mob:memory().n = 2; print('set', mob)", &result), 0);
    ck_assert_str_eq(result, "set\timp #1");
    ck_assert_int_eq(mw_world_eval(world, "@1 mob:memory()", &result), MW_OK);
    ck_assert_str_eq(result, "{ n = 2 }");
    ck_assert_int_eq(mw_world_eval(world, "@0 mob", &result), MW_OK);
    ck_assert_str_eq(result, "nil");
}

static void explain_everyone(void)
{
    mw_entity_view views[512];
    size_t count = mw_world_entities(world, views, 512);
    uint64_t calls = mw_world_stats(world).script_calls;
    for (size_t i = 0; i < count && i < 512; i++) {
        const char *lines;
        ck_assert_int_eq(mw_entity_explain(world, views[i].entity, &lines),
                         views[i].projectile ? MW_ERR_ARG : MW_OK);
    }
    ck_assert_uint_eq(mw_world_stats(world).script_calls, calls);
}

TEST(inspecting_and_profiling_run_no_script_and_change_no_hash)
{
    enum { TICKS = 300 };
    const char *const scenes[] = {"scenes.arena", "scenes.village", "scenes.battle",
                                  "scenes.brawler"};
    for (size_t i = 0; i < sizeof scenes / sizeof *scenes; i++) {
        uint64_t hashes[TICKS];
        ck_load(try_scene(scenes[i]));
        mw_world_observe(world, false);
        mw_world_set_profiling(world, false);
        for (int tick = 0; tick < TICKS; tick++) {
            step(1);
            hashes[tick] = mw_world_hash(world);
        }
        ck_load(try_scene(scenes[i]));
        mw_world_observe(world, true);
        mw_world_set_profiling(world, true);
        for (int tick = 0; tick < TICKS; tick++) {
            explain_everyone();
            step(1);
            ck_assert_uint_eq(mw_world_hash(world), hashes[tick]);
        }
    }
}

TEST(a_profile_counts_each_goals_calls)
{
    watch_imp("G('busy', { tick = function() for _ = 1, 1000 do end end })", 1);
    run("spawn('imp', 5)");
    mw_world_set_profiling(world, true);
    step(10);
    mw_profile profile = mw_world_profile(world);
    ck_assert(profile.ticks == 10 && profile.goal_count == 1);
    ck_assert_str_eq(profile.goals[0].mob, "imp");
    ck_assert_str_eq(profile.goals[0].goal, "busy");
    ck_assert_uint_eq(profile.goals[0].calls, 20);
    ck_assert_double_gt(profile.goals[0].seconds, 0);
    ck_assert_double_le(profile.goals[0].seconds, profile.phase_seconds[MW_PHASE_THINK]);
    mw_world_set_profiling(world, false);
    step(1);
    ck_assert_uint_eq(mw_world_profile(world).ticks, 0);
}

static void *allocate_unless(void *starved, void *block, size_t old_size, size_t new_size)
{
    (void)old_size;
    if (new_size > 0)
        return *(bool *)starved ? NULL : realloc(block, new_size);
    free(block);
    return NULL;
}

TEST(an_inspection_with_no_memory_fails_and_the_next_works)
{
    static bool starved;
    world_def.alloc = allocate_unless;
    world_def.alloc_user = &starved;
    watch_imp("", 0);
    run("for i = 1, 5000 do imp1:memory()[i] = i end");
    mw_inspection facts;
    starved = true;
    ck_assert_int_eq(mw_entity_inspect(world, view_of(1).entity, &facts), MW_ERR_MEMORY);
    starved = false;
    ck_assert_uint_eq(inspect(1).memory.count, 32);
}
