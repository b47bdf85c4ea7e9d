// Limits on the work that scripts leave for the engine, and on the names that they make up.
#include <string.h>

#include "fixture.h"

TEST(a_storm_of_explosions_ends_with_one_error)
{
    load("mob('mine', { size = { 4, 4 }, attributes = { max_health = 1e9 } })");
    // Every ray counts in full, but is soon stopped by the stone about the centre.
    run("world:fill(-1, 0, -1, 1, 8, 1, 'stone');"
        "for i = 1, 100 do spawn('mine', 120, 0, 0):set_invulnerable(true) end");
    mw_status status;
    evaluate("for i = 1, 100 do world:explode(0.5, 2, 0.5, 64) end", &status);
    ck_assert_int_eq(status, MW_ERR_SCRIPT);
    expect_error("33554432 steps of explosions*limit");
    run("victim = spawn('dummy', 20, 0, 20); world:explode(20, 1, 21, 1)");
    ck_assert_double_lt(number("victim:health()"), 20);
}

TEST(loops_of_actions_share_one_allowance)
{
    load("local idle = {}; for i = 1, 2000 do idle[i] = act.wait(0) end;"
         "local skip = act.fallback { act.wait(0), act.sequence(idle) };"
         "mob('m', { actions = { spin = act.loop(skip, 1e9) } })");
    run("for i = 1, 400 do spawn('m', i %% 20, 0, i // 20):run 'spin' end");
    ck_assert_int_eq(mw_world_step(world), MW_ERR_SCRIPT);
    expect_error("33554432 steps");
}

TEST(dead_names_are_freed_and_living_ones_are_not)
{
    load("goal('g', { can_start = function() return true end });"
         "function scene.tick(world)"
         "  local m = world:memory().m;"
         "  for i = 1, m and 1000 or 0 do m:sound('tick ' .. world:tick() .. ' ' .. i) end "
         "end");
    run("m = spawn 'dummy'; world:memory().m = m; m:add_goal(g { id = 'my ' .. 'goal' });"
        "m:add_modifier('speed', 'my ' .. 'haste', { add = 1 }); m:animate('my ' .. 'clip', true);"
        "m:set_team('my ' .. 'team'); m:set_phase('my ' .. 'phase')");
    step(130);
    size_t bytes = mw_world_stats(world).bytes - mw_world_stats(world).script_bytes;
    step(260);
    ck_assert_uint_lt(mw_world_stats(world).bytes - mw_world_stats(world).script_bytes,
                      bytes + (4 << 20));
    expect("m:is_running 'my goal', m:remove_modifier('speed', 'my haste'), m:clip(), m:team(), "
           "m:phase()",
           "true true my clip my team my phase");
}

TEST(teams_phases_and_types_of_damage_are_numbered_again_when_out_of_use)
{
    load("mob('m', { team = 'defined', immune = { 'acid' }, attributes = { max_health = 1000 } })");
    run("a, b = spawn 'dummy', spawn('dummy', 5, 0, 5); b:set_team 'lasting'; b:set_phase 'old';"
        "world:set_relation('lasting', 'friends', 'ally')");
    for (int i = 0; i < 200; i++)
        run("a:set_team 'team %d'; a:set_phase 'phase %d'; a:hurt(0, nil, { type = 'type %d' })", i,
            i, i);
    expect("a:team(), a:phase(), b:team(), b:phase(), a:relation(b)",
           "team 199 phase 199 lasting old enemy");
    run("m = spawn('m', 9, 0, 9); m:hurt(5, nil, { type = 'acid' }); a:set_team 'friends'");
    expect("m:team(), m:health(), a:relation(b)", "defined 1000 ally");
    expect_refusal("for i = 1, 64 do spawn('dummy'):set_team('squad ' .. i) end",
                   "limit reached: 63 teams");
}

static void use_up_teams(void)
{
    run("a, b = spawn 'dummy', spawn('m', 5, 0, 5); a:set_team 'red'; c = spawn('dummy', 9, 0, 9)");
    for (int i = 0; i < 100; i++)
        run("c:set_team 'squad %d'", i);
}

TEST(a_restore_under_new_code_gives_no_saved_team_away)
{
    load("mob('m', {})");
    use_up_teams();
    mw_bytes saved;
    ck_load(mw_world_snapshot(world, &saved));
    write_scene("mob('m', { team = 'blue' })");
    ck_load(mw_world_restore_into(world, saved, "scene"));
    expect("a:team(), b:team(), c:team()", "red blue squad 99");
}

TEST(an_entity_comes_back_however_many_teams_have_come_and_gone)
{
    load("mob('m', {})");
    run("spawn('dummy', 20, 0, 20):set_team 'wanderers'");
    mw_bytes taken;
    ck_load(mw_entity_snapshot(world, view_of(1).entity, &taken));
    static char copy[4096];
    ck_assert_uint_le(taken.size, sizeof copy);
    mw_bytes saved = {memcpy(copy, taken.data, taken.size), taken.size};
    ck_load(mw_entity_remove(world, view_of(1).entity));
    step(1);
    use_up_teams();
    mw_entity back;
    ck_load(mw_entity_restore(world, saved, &back));
    ck_assert_str_eq(view_of(5).team, "wanderers");
}
