// Journeys: the orders, their outcomes, and the ways that different bodies take.
#include <math.h>
#include <string.h>

#include "fixture.h"

#define PACE 0.1142 // Of a mob whose speed is 0.23.

// Defines "walker", with some more fields, and spawns it as `w` after some statements.
static void walker(const char *fields, const char *setup)
{
    load("mob('walker', { attributes = { speed = 0.23 }, %s })", fields);
    run("%s", setup);
    run("w = w or spawn 'walker'");
}

// Steps until the journey of `w` ends, and returns how many ticks that took.
static int travel(int most_ticks)
{
    int ticks = 0;
    for (; number("({ searching = 1, moving = 1 })[w:navigation()] or 0") == 1; ticks++) {
        ck_assert_msg(ticks < most_ticks, "still travelling after %d ticks", ticks);
        step(1);
    }
    return ticks;
}

static int go(const char *place, int most_ticks, const char *outcome)
{
    run("w:navigate_to(%s)", place);
    int ticks = travel(most_ticks);
    expect("w:navigation()", outcome);
    return ticks;
}

// The range of heights, and of z, over a journey that must arrive.
static mw_vec3 lowest, highest;

static void survey_journey(const char *place, int most_ticks)
{
    run("w:navigate_to(%s)", place);
    lowest = highest = view_of(1).position;
    for (int tick = 0; tick < most_ticks; tick++) {
        step(1);
        mw_vec3 at = view_of(1).position;
        lowest = (mw_vec3){0, fmin(lowest.y, at.y), fmin(lowest.z, at.z)};
        highest = (mw_vec3){0, fmax(highest.y, at.y), fmax(highest.z, at.z)};
    }
    expect("w:navigation(), w:health()", "arrived 20");
}

TEST(a_mob_walks_straight_to_a_point_in_the_open)
{
    walker("", "");
    expect("w:navigation()", "idle");
    expect("w:navigate_to(10.5, 0, 5.5)", "moving");
    expect("w:path_complete(), #w:path()", "true 1");
    ck_assert_int_le(travel(200), (int)(hypot(10, 5) / PACE));
    expect("w:navigation()", "arrived");
    expect("w:distance_to(10.5, 0, 5.5) <= 0.5, w:path_complete(), #w:path()", "true nil 0");
}

TEST(options_set_the_speed_and_how_near_is_there)
{
    walker("", "");
    int ticks = go("20.5, 0, 0.5, { speed = 2, within = 5 }", 100, "arrived");
    expect_near("w:distance_to(20.5, 0, 0.5)", 4.6, 0.4);
    ck_assert_int_le(ticks, (int)(15 / (4 * PACE)) + 4);
    go("3.21, 0, 4.56, { within = 0 }", 200, "arrived");
    expect_near("w:distance_to(3.21, 0, 4.56)", 0, 0.05);
}

TEST(a_mob_rounds_a_corner_in_good_time_from_any_side)
{
    for (int turn = 0; turn < 4; turn++) {
        for (int offset = 0; offset < 3; offset++) {
            walker(
                "",
                text("local function at(x, z) for _ = 1, %d do x, z = -z, x end return x, z end "
                     "for i = 0, 4 do for _, cell in ipairs { { 2.5, 2.5 - i }, { 2.5 - i, 2.5 } } "
                     "do"
                     "  local x, z = at(cell[1], cell[2]); world:fill(x, 0, z, x, 2, z, 'stone') "
                     "end end "
                     "local x, z = at(0.31 + 0.3 * %d, 1.69); w = spawn('walker', x, 0, z) "
                     "x, z = at(4.5, 4.5); prey = spawn('dummy', x, 0, z)",
                     turn, offset));
            // Out past the end of the wall, round it, and along its far side.
            double ideal = 2.6 + 0.3 * offset + 1.6 + hypot(6.8, 1.2) - 1.1;
            ck_assert_int_le(go("prey", 300, "arrived"), (int)(1.5 * ideal / PACE));
        }
    }
}

TEST(a_mob_never_tries_a_diagonal_crack)
{
    walker("", "for i = -4, 4 do world:fill(2 + i, 0, 1 - i, 2 + i, 2, 1 - i, 'stone') end");
    run("w:navigate_to(3.5, 0, 2.5)");
    int at_wall = 0;
    for (int tick = 0; tick < 170; tick++) {
        step(1);
        at_wall += (int)number("w:at_wall() and 1 or 0");
    }
    expect("w:navigation()", "arrived");
    ck_assert_int_le(at_wall, 3);
}

#define FENCE_WITH_GAP "world:fill(3, 0, -40, 3, 0, 40, 'fence'); world:set_block(3, 0, 6, 'air')"

TEST(a_mob_uses_the_gap_in_a_fence)
{
    walker("", FENCE_WITH_GAP);
    survey_journey("6.5, 0, 0.5", 170);
    ck_assert_double_gt(highest.z, 6);
    ck_assert_double_eq(highest.y, 0);
}

TEST(a_mob_gives_up_when_the_gap_closes_and_takes_another_when_it_opens)
{
    walker("", FENCE_WITH_GAP);
    run("w:navigate_to(6.5, 0, 0.5)");
    step(20);
    run("world:set_block(3, 0, 6, 'fence')");
    step(10);
    expect("w:path_complete()", "false");
    travel(60);
    expect("w:navigation()", "failed unreachable");
    run("world:set_block(3, 0, -4, 'air')");
    step(10);
    go("6.5, 0, 0.5", 150, "arrived");
}

#define TWO_DOORS                                                                    \
    "world:fill(4, 0, -40, 4, 3, 40, 'stone'); world:fill(4, 0, 0, 4, 1, 0, 'air');" \
    "world:fill(4, 0, 10, 4, 1, 11, 'air');"

TEST(each_body_takes_a_door_that_it_fits)
{
    static const char *const narrow[] = {"size = { 0.6, 1.8 }", "size = { 1, 2 }"};
    for (int i = 0; i < 2; i++) {
        walker(narrow[i], TWO_DOORS "w = spawn('walker', 0.3, 0, 2.2)");
        survey_journey("8.5, 0, 2.5", 120);
        ck_assert_double_lt(highest.z, 3);
    }
    walker("size = { 1.4, 0.9 }", TWO_DOORS);
    survey_journey("8.5, 0, 0.5", 260);
    ck_assert_double_gt(highest.z, 10.6);
}

TEST(a_body_that_fits_no_door_is_told_so)
{
    walker("size = { 1.4, 0.9 }", TWO_DOORS "world:fill(4, 0, 10, 4, 1, 11, 'stone')");
    expect("w:can_reach(8.5, 0, 0.5), w:can_reach(-8.5, 0, 0.5)", "false true");
    go("8.5, 0, 0.5", 100, "failed unreachable");
    walker("size = { 0.6, 2.7 }", TWO_DOORS);
    go("8.5, 0, 0.5", 100, "failed unreachable");
}

#define SEALED_BOX "world:fill(8, 0, -2, 12, 3, 2, 'stone'); world:fill(9, 0, -1, 11, 2, 1, 'air');"

TEST(a_mob_walks_up_to_a_sealed_box_fails_and_stands_still)
{
    walker("", SEALED_BOX);
    run("w:navigate_to(9.5, 0, 0.5)");
    step(3);
    expect("w:navigation(), w:path_complete()", "moving false");
    travel(100);
    expect("w:navigation()", "failed unreachable");
    expect_near("w:position()", 7.5, 0.25);
    double yaw = number("w:yaw()");
    step(20);
    ck_assert_double_eq(number("w:yaw()"), yaw);
}

TEST(a_fast_mob_that_turns_slowly_does_not_circle)
{
    load("scene.rules = mw.rules('rules.voxel', { movement = { max_turn = 2 } });"
         "mob('walker', { attributes = { speed = 0.6 } })");
    run("w = spawn 'walker'");
    go("2, 0, 0.2", 60, "arrived");
    go("0.5, 0, 0.5", 120, "arrived");
}

TEST(a_search_that_runs_out_of_nodes_goes_on_from_as_near_as_it_came)
{
    load("scene.rules = mw.rules('rules.voxel', { navigation = { search_nodes = 2 } });"
         "mob('walker', {})");
    run("w = spawn('walker', -38.5, 0, 0.5); w:navigate_to(38.5, 0, 0.5)");
    expect("w:path_complete()", "false");
    travel(700);
    expect("w:navigation()", "arrived");
    run("world:fill(20, 0, -39, 20, 2, 40, 'stone')");
    go("0.5, 0, 0.5", 200, "failed too_far");
}

TEST(a_mob_that_makes_no_headway_is_stuck)
{
    walker("on_tick = function(mob) mob:teleport(0.5, 0, 0.5) end", "");
    ck_assert_int_ge(go("20.5, 0, 0.5", 130, "failed stuck"), 75);
}

TEST(a_journey_tracks_an_entity_until_it_is_gone)
{
    walker("",
           "world:fill(5, 0, -3, 5, 2, 3, 'stone'); w = spawn 'walker'; prey = spawn('dummy', 9)");
    run("w:navigate_to(prey)");
    step(30);
    run("prey:teleport(-6, 0, 8)");
    travel(200);
    expect("w:navigation()", "arrived");
    expect_near("w:distance_to(prey)", 1, 0.15);
    run("prey:teleport(20, 0, 8); w:navigate_to(prey); prey:remove()");
    step(1);
    expect("w:navigation()", "failed target_gone");
}

TEST(halting_or_another_order_calls_a_journey_off)
{
    walker("", "");
    run("w:navigate_to(20, 0, 0); w:halt()");
    expect("w:navigation()", "idle");
    run("w:navigate_to(20, 0, 0); w:move_toward(0.5, 0, 9)");
    expect("w:navigation()", "idle");
    step(20);
    expect("w:navigation()", "idle");
    expect_near("w:position()", 0.5, 1e-9);
}

TEST(a_journey_ends_with_the_goal_that_gave_it)
{
    walker("goals = { mw.goal('trip', { flags = { 'move' }, duration = 10, cooldown = 99,"
           "  start = function(_, mob) mob:navigate_to(20, 0, 0) end }),"
           "  mw.goal('glance', { duration = 2 }) }",
           "");
    step(9);
    expect("w:navigation()", "moving");
    step(3);
    expect("w:navigation()", "idle");
}

TEST(a_mob_steps_jumps_and_drops_but_not_too_far)
{
    walker("", "world:fill(2, 0, -40, 2, 0, 40, 'slab'); world:fill(3, 0, -40, 9, 0, 40, 'stone');"
               "for i = 1, 3 do world:fill(3 + i, i, -40, 9, i, 40, 'stone') end");
    expect("w:can_reach(8.5, 4, 0.5), w:can_reach(12.5, 0, 0.5)", "true false");
    run("world:fill(10, 0, 5, 10, 0, 5, 'stone')");
    survey_journey("12.5, 0, 0.5", 260);
    ck_assert_double_gt(highest.z, 4.6);
}

TEST(a_walker_goes_round_a_pond_but_swims_a_river)
{
    walker("",
           "world:fill(-9, -4, -40, 9, -2, 40, 'stone'); world:fill(2, -3, -2, 5, -1, 2, 'water')");
    survey_journey("8.5, 0, 0.5", 130);
    ck_assert_double_eq(lowest.y, 0);
    run("world:fill(2, -3, -40, 5, -1, 40, 'water')");
    survey_journey("-1.5, 0, 0.5", 400);
    ck_assert_double_lt(lowest.y, 0);
}

TEST(a_block_that_would_hurt_a_mob_is_closed_to_it)
{
    const char *moat =
        "world:fill(3, -2, -40, 3, -2, 40, 'stone'); world:fill(3, -1, -40, 3, -1, 40, 'lava')";
    walker("", moat);
    go("6.5, 0, 0.5", 100, "failed unreachable");
    expect("w:health()", "20");
    walker("immune = { 'fire', 'burning' }", moat);
    expect("w:can_reach(6.5, 0, 0.5)", "true");
}

TEST(a_mob_in_a_fire_finds_its_way_out)
{
    walker("", "world:fill(-1, 0, -2, 3, 0, 2, 'fire')");
    go("-5.5, 0, 0.5", 100, "arrived");
}

TEST(a_mob_has_its_own_costs)
{
    walker("costs = { sand = 9 }", "world:fill(2, -1, -3, 6, -1, 3, 'sand')");
    survey_journey("8.5, 0, 0.5", 150);
    ck_assert_double_gt(fmax(highest.z, -lowest.z), 3);
    walker("costs = { water = false }", "world:fill(3, -1, -40, 3, -1, 40, 'water')");
    expect("w:can_reach(6.5, 0, 0.5)", "false");
}

TEST(a_flier_goes_over_a_wall_and_through_a_window)
{
    walker("flies = true", "world:fill(4, 0, -40, 4, 5, 40, 'stone')");
    survey_journey("8.5, 2, 0.5", 200);
    ck_assert_double_ge(highest.y, 6);
    run("world:fill(4, 1, 2, 4, 2, 2, 'air')");
    survey_journey("0.5, 0, 0.5", 150);
    ck_assert_double_lt(highest.y, 3);
}

TEST(a_fish_dives_under_a_wall_and_keeps_to_the_water)
{
    walker("size = { 0.5, 0.4 }, swims = true, costs = { air = false }",
           "world:fill(-2, 0, -2, 10, 5, 2, 'stone'); world:fill(-1, 0, -1, 9, 5, 1, 'water');"
           "world:fill(4, 1, -1, 4, 5, 1, 'stone'); w = spawn('walker', 0.5, 5, 0.5)");
    survey_journey("8.5, 5, 0.5", 250);
    ck_assert_double_lt(lowest.y, 0.7);
    expect("w:can_reach(10.5, 6, 0.5)", "false");
}

TEST(a_climber_goes_up_a_wall_that_stops_a_walker)
{
    const char *cliff = "world:fill(4, 0, -40, 9, 5, 40, 'stone')";
    walker("", cliff);
    expect("w:can_reach(7.5, 6, 0.5)", "false");
    walker("size = { 1.4, 0.9 }, climbs = true", cliff);
    survey_journey("7.5, 6, 0.5", 150);
}

TEST(a_lane_needs_no_terrain)
{
    load("scene.rules = 'rules.lane';"
         "scene.setup = function(world) world:set_bounds(0, 0, 0, 2000, 200, 48) end;"
         "mob('walker', { size = { 20, 40 }, attributes = { speed = 2 } })");
    run("w = spawn('walker', 10, 0, 0)");
    ck_assert_int_le(go("1500, 0, 48", 900, "arrived"), 760);
    go("1400, 0, 200", 200, "failed unreachable");
    expect("select(3, w:position()) > 30", "true");
}

TEST(a_mob_jumps_between_the_platforms_of_a_side_world)
{
    load("scene.rules = mw.rules('rules.side', { cell_size = 16, blocks = { stone = {} },"
         "  movement = { gravity = 0.5, vertical_drag = 1 } });"
         "scene.setup = function(world) for _, p in ipairs {"
         "  { 0, 4, -1 }, { 8, 10, -1 }, { 13, 15, 1 }, { 16, 18, 4 }, { 23, 25, 0 }, { 40, 42, 0 }"
         "} do world:fill(p[1], p[3], 0, p[2], p[3], 0, 'stone') end end;"
         "mob('walker', { size = { 12, 24 }, attributes = { speed = 2, jump_strength = 7.5 } })");
    run("w = spawn('walker', 8, 0, 8)");
    go("24.5 * 16, 16, 8", 400, "arrived");
    go("41 * 16, 16, 8", 100, "failed unreachable");
    expect("w:on_ground()", "true");
}

TEST(the_action_succeeds_on_arrival_and_fails_otherwise)
{
    walker("goals = { mw.goal('trip', { cooldown = 999, run = act.sequence {"
           "  act.navigate({ 3.5, 0, 0.5 }, { speed = 2 }), act.call(say 'there'),"
           "  act.fallback { act.navigate(function() return 10.5, 0, 0.5 end),"
           "    act.navigate(function() end), act.call(say 'shut') },"
           "  act.race { act.navigate { -30, 0, 0 }, act.wait(5) },"
           "  act.call(function(_, mob) print(mob:navigation()) end) } }) }",
           SEALED_BOX);
    step(100);
    const char *printed = take_printed();
    ck_assert_msg(strstr(printed, "there") && strstr(printed, "shut") && strstr(printed, "idle"),
                  "%s", printed);
}

TEST(spots_are_reachable_and_lie_where_they_are_asked_to)
{
    walker("", "world:fill(-4, 0, -4, 4, 0, 4, 'fence'); world:fill(-3, 0, -3, 3, 0, 3, 'air');"
               "world:fill(2, -1, 2, 3, -1, 3, 'water')");
    run("seen, count = {}, 0; for _ = 1, 200 do local x, y, z = w:random_spot(10);"
        "  assert(w:can_reach(x, y, z) and world:block(x, -1, z) == 'stone');"
        "  if not seen[x .. z] then seen[x .. z], count = true, count + 1 end"
        "  assert(w:random_spot(3, { toward = { 30, 0, 0.5 } }) > 0.5);"
        "  assert(w:random_spot(3, { away = { 30, 0, 0.5 } }) <= 0.5) end");
    expect("count > 25", "true");
    expect("w:random_spot(5, { block = 'water' })", "2.5 0.0 2.5");
    expect("w:random_spot(2, { block = 'water' }), w:random_spot(0)", "nil nil");
}

TEST(bad_arguments_are_refused)
{
    walker("", "");
    expect_refusal("w:navigate_to(1, 2, 3, { sped = 2 })", "did you mean 'speed'");
    expect_refusal("w:navigate_to(1, 2, 3, { within = -1 })", "within: expected");
    expect_refusal("w:random_spot(5, { toward = 3 })", "toward: expected an entity or");
    expect_refusal("w:random_spot(5, { block = 'watr' })", "did you mean 'water'");
    go("1e12, -1e12, 1e12", 900, "failed unreachable");
}

// The floor ends at x = 3, above a drop of 10, or gives way to lava.
static const char *const dangers[] = {
    "world:fill(3, -1, -40, 40, -1, 40, 'air'); world:fill(3, -11, -40, 40, -11, 40, 'stone')",
    "world:fill(3, -1, -40, 40, -1, 40, 'lava'); world:fill(3, -2, -40, 40, -2, 40, 'stone')",
};

TEST(no_way_of_moving_takes_a_mob_into_harm_but_knockback_does)
{
    for (int danger = 0; danger < 2; danger++) {
        load("scene.rules = mw.rules('rules.voxel', { push = { passes = 0 } });"
             "mob('rover', { on_tick = function(mob)"
             "  local m, mode = mob:memory(), mob:id() %% 4"
             "  if not m.x or mob:random() < 0.03 then"
             "    m.x, m.z, m.speed = mob:random(-2, 12), mob:random(-20, 20), 0.5 + 2 * "
             "mob:random()"
             "    local x, y, z = mob:random_spot(8, { away = mode == 0 and { -9, 0, 0 } or nil })"
             "    if mode <= 1 and x then mob:navigate_to(x, y, z, { speed = m.speed }) end"
             "  end"
             "  if mode == 2 then mob:move_toward(m.x, 0, m.z, m.speed) end"
             "  if mode == 3 then mob:look_at(m.x, 1, m.z); mob:strafe(0.7, 0.5, m.speed) end "
             "end })");
        run("%s; world:fill(-40, -1, 0, 2, -1, 40, 'ice'); world:set_bounds(-30, -20, -30, 30, 20, "
            "30);"
            "for i = 1, 100 do spawn('rover', 1.5, 0, i %% 20 - 10) end",
            dangers[danger]);
        step(400);
        run("near = 0; for _, mob in ipairs(world:entities()) do local x, y = mob:position();"
            "  assert(y == 0 and mob:health() == 20, tostring(mob)); if x > 2 then near, last = "
            "near + 1, mob end end");
        expect("#world:entities(), near > 20", "100 true");
        run("last:set_velocity(0.8, 0.4, 0)");
        step(35);
        expect("not last:alive() or last:health() < 20", "true");
    }
}
