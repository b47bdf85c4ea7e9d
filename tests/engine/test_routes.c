// Long ways, the blocks that paths make use of, and what the atlas costs.
#include "sim/world.h"

#include "fixture.h"

static void walker(const char *fields, const char *setup)
{
    load("mob('walker', { %s })", fields);
    run("%s", setup);
    run("w = w or spawn 'walker'");
}

// Of the last journey: its least and greatest height, its length, and its ticks in the air.
static double lowest, highest, walked;
static int ticks_in_air;

static void arrive_at(const char *place, int most_ticks)
{
    run("w:navigate_to(%s)", place);
    const mw_body *mob = mw_entities_find(&world->state.entities, view_of(1).entity);
    lowest = highest = mob->position.y;
    walked = ticks_in_air = 0;
    for (int tick = 0; tick < most_ticks && mob->flags & MW_TRAVELLING; tick++) {
        mw_vec3 before = mob->position;
        step(1);
        walked += sqrt(mw_distance_squared(before, mob->position));
        lowest = mw_min(lowest, mob->position.y);
        highest = mw_max(highest, mob->position.y);
        ticks_in_air += !(mob->flags & MW_ON_GROUND);
    }
    expect("w:navigation(), w:health()", "arrived 20");
}

static const mw_atlas *atlas(void)
{
    return &world->ai.navigator.search.atlas;
}

static uint64_t nodes_for(const char *source)
{
    uint64_t before = mw_world_stats(world).path_nodes;
    run("%s", source);
    return mw_world_stats(world).path_nodes - before;
}

static uint64_t islands_for(const char *source)
{
    uint64_t before = world->ai.navigator.search.flooded;
    ck_assert_uint_eq(nodes_for(source), 0);
    return world->ai.navigator.search.flooded - before;
}

// One corridor, 3,200 cells long, that winds to and fro.
#define WINDING                                                  \
    "for x = -39, 39, 2 do local z = x % 4 == 1 and -39 or -40;" \
    "  world:fill(x, 0, z, x, 2, z + 79, 'stone') end "          \
    "w = spawn('walker', -39.5, 0, 0.5)"

TEST(a_mob_follows_a_way_of_any_length)
{
    walker("attributes = { speed = 0.6 }", WINDING);
    expect("w:can_reach(40.5, 0, 0.5), w:navigate_to(40.5, 0, 0.5), w:path_complete()",
           "true moving true");
    expect("table.concat(w:path()[#w:path()], ' ')", "40.5 0.0 0.5");
    arrive_at("40.5, 0, 0.5", 5500);
}

TEST(a_place_that_is_shut_off_is_known_to_be_however_large_the_world)
{
    walker(
        "",
        "world:fill(-900, -1, -900, 900, -1, 900, 'stone'); world:fill(30, 0, 0, 30, 2, 0, 'log')");
    ck_assert_uint_le(islands_for("assert(not w:can_reach(30.5, 3, 0.5))"), 2);
    ck_assert_uint_le(nodes_for("w:navigate_to(30.5, 3, 0.5)"), 200);
    expect("w:path_complete()", "false");
    ck_assert_uint_le(atlas()->graphs.items[0].count, 40);
}

TEST(once_the_ground_is_known_it_takes_no_search_to_tell_what_can_be_reached)
{
    walker("", WINDING "; v = spawn('walker', 40.5, 0, 0.5)");
    const char *joined = "assert(w:can_reach(v) and v:can_reach(w) and v:can_reach(2.5, 0, 9.5))";
    ck_assert_uint_gt(islands_for(joined), 100);
    ck_assert_uint_eq(islands_for(joined), 0);
    run("world:fill(0, 0, 24, 0, 2, 24, 'stone')");
    const char *parted = "assert(not w:can_reach(v) and not v:can_reach(w))";
    ck_assert_uint_gt(islands_for(parted), 100);
    ck_assert_uint_eq(islands_for(parted), 0);
    run("world:fill(0, 0, 24, 0, 2, 24, 'air')");
    expect("w:can_reach(v)", "true");
}

TEST(a_known_pen_bars_only_the_ways_that_it_must)
{
    // From the highest of three terraces a mob can drop to the middle one, and on to the lowest.
    walker("", "world:fill(-40, 0, -40, 10, 1, 40, 'stone'); world:fill(-40, 2, -40, -10, 3, 40, "
               "'stone'); w = spawn('walker', 0.5, 2, 0.5);"
               "high, low = spawn('walker', -30.5, 4, 0.5), spawn('walker', 30.5, 0, 0.5)");
    const char *up = "assert(not (low:can_reach(w) or low:can_reach(high) or w:can_reach(high)))";
    ck_assert_uint_gt(islands_for(up), 0);
    ck_assert_uint_eq(islands_for(up), 0);
    expect("high:can_reach(w), high:can_reach(low), w:can_reach(low)", "true true true");
    // Near enough to the edge, some of the goal lies outside the pen.
    expect("low:can_reach(10.5, 2, 30.5, { within = 3 }), w:can_reach(-9.5, 4, 30.5, { within = 3 "
           "})",
           "true true");
}

TEST(more_pens_than_can_be_remembered_are_still_told_apart)
{
    walker("", "world:fill(-40, -1, -80, 140, -1, 80, 'stone');"
               "for x = -39, 139, 2 do world:fill(x, 0, -80, x, 2, 80, 'stone') end");
    run("for x = -37.5, 137, 2 do w:teleport(x, 0, -70);"
        "  assert(w:can_reach(x, 0, 70) and not w:can_reach(x + 2, 0, 70)) end");
}

TEST(a_distant_place_is_approached_in_stages)
{
    walker("flies = true, attributes = { speed = 1 }",
           "w = spawn('walker', 0.5, 20, 0.5);"
           "world:fill(1e6, 19, -1, 1e6 + 2, 22, 1, 'stone'); world:fill(1e6 + 1, 20, 0, 1e6 + 1, "
           "21, 0, 'air')");
    expect("w:can_reach(1e6 + 1.5, 20, 0.5), w:can_reach(0.5, 20, 1e6)", "false true");
    expect("w:navigate_to(0.5, 20, 1e6), w:path_complete()", "moving false");
    ck_assert_uint_le(atlas()->bytes, 16 << 20);
    arrive_at("0.5, 20, 1400.5", 9000);
}

TEST(a_changed_block_costs_only_the_clusters_and_paths_that_it_touches)
{
    walker("", WINDING);
    run("w:navigate_to(40.5, 0, 0.5)");
    size_t clusters = atlas()->graphs.items[0].count;
    uint64_t nodes = mw_world_stats(world).path_nodes;
    run("world:set_block(24, 1, 24, 'air')");
    step(9);
    ck_assert_uint_eq(atlas()->graphs.items[0].count, clusters - 1);
    ck_assert_uint_eq(mw_world_stats(world).path_nodes, nodes);
    run("world:fill(24, 0, 24, 24, 2, 24, 'stone')");
    expect("w:can_reach(40.5, 0, 0.5), w:can_reach(22.5, 0, 0.5)", "false true");
}

TEST(the_atlas_is_bounded_and_goes_when_it_is_not_used)
{
    walker("flies = true", "");
    size_t most = 0;
    for (int i = 0; atlas()->bytes >= most; i++) {
        most = atlas()->bytes;
        run("w:teleport(%d, 20, 0); w:can_reach(%d, 20, 2e6)", 999 * i, 999 * i);
        ck_assert_uint_le(atlas()->bytes, MW_ATLAS_BYTES + (16 << 20));
    }
    step(6200);
    ck_assert_uint_eq(atlas()->bytes, 0);
}

TEST(a_mob_rounds_the_bends_of_a_narrow_way)
{
    walker("size = { 0.5, 1.8 }, attributes = { speed = 0.35 }",
           "world:fill(-1, 0, -1, 21, 2, 21, 'stone'); for i = 0, 18, 2 do"
           "  world:fill(i, 0, i, i + 2, 2, i, 'air'); world:fill(i + 2, 0, i, i + 2, 2, i + 2, "
           "'air') end");
    arrive_at("20.5, 0, 20.5", 200);
    ck_assert_double_lt(walked, 0.95 * 40);
}

TEST(a_mob_walks_up_stairs_without_a_jump)
{
    walker("", "for i = 0, 3 do world:fill(-1, i, 3 + i, 1, i, 9, 'stone');"
               "  world:fill(-1, i, 2 + i, 1, i, 2 + i, 'stairs') end");
    arrive_at("0.5, 4, 8.5", 100);
    ck_assert_int_eq(ticks_in_air, 0);
}

TEST(a_mob_climbs_a_ladder_and_comes_down_it)
{
    walker("", "world:fill(-2, 0, -4, 2, 8, -1, 'stone'); w = spawn('walker', 4.5, 0, 4.5)");
    expect("w:can_reach(0.5, 9, -3.5)", "false");
    run("world:fill(0, 0, 0, 0, 8, 0, 'ladder')");
    arrive_at("0.5, 9, -3.5", 160);
    arrive_at("4.5, 0, 4.5", 160);
}

TEST(a_mob_jumps_up_through_a_one_way_floor_and_drops_back)
{
    load("scene.rules = 'rules.side'; mob('walker', { size = { 20, 40 }, attributes = { max_health "
         "= 20 } });"
         "scene.setup = function(world) world:fill(-9, -1, 0, 9, -1, 0, 'ground');"
         "  world:fill(-9, 1, 0, 9, 1, 0, 'ledge'); world:fill(-9, 3, 0, 9, 3, 0, 'ledge') end");
    run("w = spawn('walker', 16, 0, 16)");
    arrive_at("48, 128, 16", 200);
    arrive_at("16, 0, 16", 200);
}

#define DOORWAY                                                                       \
    "world:fill(-40, 0, 4, 40, 3, 4, 'stone'); world:fill(3, 0, 4, 3, 1, 4, 'air'); " \
    "world:set_block(3, 0, 4, 'door')"

TEST(only_a_mob_that_opens_doors_goes_through_a_shut_one)
{
    walker("", DOORWAY);
    expect("w:can_reach(0.5, 0, 9.5)", "false");
    run("world:open(3, 0, 4)");
    arrive_at("0.5, 0, 9.5", 130);
    walker("opens_doors = true", DOORWAY);
    arrive_at("0.5, 0, 9.5", 130);
    expect("world:door(3, 0, 4)", "open");
    walker("shuts_doors = true", DOORWAY);
    arrive_at("0.5, 0, 9.5", 130);
    expect("world:door(3, 0, 4)", "shut");
}

TEST(a_walker_dives_only_when_it_must)
{
    walker("", "world:fill(-40, -5, -40, 40, -2, 40, 'stone'); world:fill(2, -4, -40, 8, -1, 40, "
               "'water')");
    arrive_at("10.5, 0, 0.5", 600);
    ck_assert_double_gt(lowest, -1.5);
    run("world:fill(5, -2, -40, 5, 3, 40, 'stone')");
    arrive_at("0.5, 0, 0.5", 1200);
    ck_assert_double_lt(lowest, -3.7);
}

TEST(a_swimmer_gets_out_where_the_bank_has_headroom)
{
    walker("size = { 0.6, 2 }",
           "world:fill(-9, -4, -9, 0, -4, 9, 'stone'); world:fill(-9, -3, -9, 0, -1, 9, 'water');"
           "world:fill(1, 2, -2, 1, 2, 2, 'stone'); w = spawn('walker', -3.5, -0.5, 0.5)");
    arrive_at("2.5, 0, 0.5", 500);
}

TEST(a_body_that_fills_its_cell_keeps_off_the_stairs_beside_its_path)
{
    walker("size = { 1, 2 }",
           "world:fill(-1, 0, 1, -1, 2, 9, 'stone'); world:fill(-9, 0, 1, -1, 2, 1, 'stone');"
           "world:fill(1, 0, -2, 1, 0, 9, 'stairs:270'); w = spawn('walker', -5.5, 0, -0.5)");
    arrive_at("0.5, 0, 8.5", 200);
    ck_assert_double_eq(highest, 0);
}

TEST(a_mob_that_drops_from_a_ladder_does_not_overshoot)
{
    walker("attributes = { speed = 0.5 }",
           "world:fill(-1, 0, -1, 2, 9, 1, 'stone'); world:fill(0, 0, 0, 2, 9, 0, 'air');"
           "world:fill(0, 0, 0, 0, 1, 0, 'stone'); world:fill(0, 2, 0, 0, 5, 0, 'ladder'); "
           "world:set_block(0, 1, 0, 'fence');"
           "world:set_block(2, 0, 0, 'lava'); w = spawn('walker', 0.5, 5, 0.5)");
    arrive_at("1.5, 0, 0.5", 100);
}

TEST(a_walker_swims_as_fast_along_a_diagonal)
{
    walker("attributes = { speed = 0.23 }", "world:fill(-20, -4, -20, 20, -4, 20, 'stone'); "
                                            "world:fill(-20, -3, -20, 20, -1, 20, 'water');"
                                            "w = spawn('walker', 0.5, -0.5, 0.5)");
    arrive_at("10.5, 0, 0.5", 480);
    arrive_at("3.5, 0, 7.5", 480);
}

TEST(a_mob_walks_out_of_a_block_that_is_set_on_it)
{
    walker("", "w = spawn 'walker'; world:fill(0, 0, 0, 0, 1, 0, 'stone')");
    arrive_at("5.5, 0, 0.5", 80);
}

TEST(a_flier_keeps_out_of_the_void)
{
    walker("flies = true", "w = spawn('walker', 0, -120, 0)");
    expect("w:can_reach(0, -125, 0), w:can_reach(0, -130, 0)", "true false");
    run("for _ = 1, 99 do assert(select(2, w:random_spot(16)) > -128) end");
}
