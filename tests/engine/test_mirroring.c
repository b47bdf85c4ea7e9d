// What a host needs to keep its own copy of a world: events, user data and animations.
#include "history_fixture.h"

static const mw_event *find_event(mw_event_type type, int skipped)
{
    size_t count;
    const mw_event *events = mw_world_events(world, &count);
    for (size_t i = 0; i < count; i++)
        if (events[i].type == type && skipped-- == 0)
            return &events[i];
    ck_abort_msg("there is no such event");
    return NULL;
}

static void expect_event(mw_event_type type, int skipped, const char *wanted)
{
    const mw_event *event = find_event(type, skipped);
    mw_vec3 at = event->position;
    ck_assert_str_eq(text("%s %g at %g %g %g", event->name, event->amount, at.x, at.y, at.z),
                     wanted);
}

TEST(an_emitted_event_has_the_fields_that_the_script_gave)
{
    load("%s", "");
    run("a, b = spawn('dummy', 1, 0, 2), spawn('dummy', 5, 0, 0)");
    uint64_t hash = mw_world_hash(world);
    run("world:emit 'plain'; world:emit('gift', { entity = a, other = b, amount = -2.5 })\n"
        "world:emit('far', { entity = a, at = { 7, 8, 9 } })");
    expect_event(MW_EVENT_EMIT, 0, "plain 0 at 0 0 0");
    expect_event(MW_EVENT_EMIT, 1, "gift -2.5 at 1 0 2");
    expect_event(MW_EVENT_EMIT, 2, "far 0 at 7 8 9");
    ck_assert_uint_eq(find_event(MW_EVENT_EMIT, 1)->entity, view_of(1).entity);
    ck_assert_uint_eq(find_event(MW_EVENT_EMIT, 1)->other, view_of(2).entity);
    ck_assert_uint_eq(mw_world_hash(world), hash);
    expect_refusal("world:emit('a', { other = 1 })", "other: expected an entity, got number");
    expect_refusal("world:emit('a', { amont = 1 })", "did you mean 'amount'");
    expect_refusal("world:emit()", "a name");
}

TEST(only_cells_that_scripts_change_are_reported_and_only_on_request)
{
    static const char scene[] =
        "scene.tick = function(world) world:fill(2, -1, 3, 2, 0, 3, 'stone') end";
    load("%s", scene);
    step(1);
    ck_assert_int_eq(count_events(MW_EVENT_BLOCK), 0);
    mw_world_report_blocks(world, true);
    load("%s", scene);
    step(1);
    ck_load(mw_world_fill(world, &(mw_cell_box){{9, 0, 9}, {9, 0, 9}}, "door"));
    ck_load(mw_world_set_door(world, 9, 0, 9, true, &(bool){false}));
    ck_assert_int_eq(count_events(MW_EVENT_BLOCK), 1);
    expect_event(MW_EVENT_BLOCK, 0, "stone 0 at 2 0 3");
    step(1);
    ck_assert_int_eq(count_events(MW_EVENT_BLOCK), 0);
    run("world:shut(9, 0, 9)");
    expect_event(MW_EVENT_BLOCK, 0, "door 0 at 9 0 9");
}

TEST(a_block_that_expires_is_reported)
{
    load("%s", "");
    mw_world_report_blocks(world, true);
    ck_load(mw_world_fill(world, &(mw_cell_box){{-4, 0, 1}, {-4, 0, 1}}, "fire"));
    for (int i = 0; i < 1000 && mw_world_block(world, -4, 0, 1); i++)
        step(1);
    expect_event(MW_EVENT_BLOCK, 0, "air 0 at -4 0 1");
}

TEST(one_event_stands_for_the_blocks_past_the_limit)
{
    load("%s", "");
    mw_world_report_blocks(world, true);
    run("world:fill(0, 1, 0, 255, 1, 255, 'stone')");
    ck_assert_int_eq(count_events(MW_EVENT_BLOCK), MW_MAX_REPORTED_CELLS);
    ck_assert_int_eq(count_events(MW_EVENT_TERRAIN), 0);
    step(1);
    run("world:set_block(0, 2, 0, 'stone'); world:fill(0, 1, 0, 255, 1, 255, 'air')\n"
        "world:set_block(0, 3, 0, 'stone')");
    ck_assert_int_eq(count_events(MW_EVENT_BLOCK), 1);
    ck_assert_int_eq(count_events(MW_EVENT_TERRAIN), 1);
}

TEST(user_data_is_saved_and_rewound_but_not_hashed)
{
    keep_history();
    load("%s", "");
    run("spawn 'dummy'");
    mw_entity mob = view_of(1).entity, twin;
    step(1);
    ck_load(mw_entity_set_user_data(world, mob, 1));
    uint64_t hash = mw_world_hash(world);
    ck_load(mw_entity_set_user_data(world, mob, UINT64_MAX));
    ck_assert_uint_eq(mw_world_hash(world), hash);
    step(2);
    for (int at = 1; at <= 3; at++) {
        ck_load(mw_history_seek(history, at));
        ck_assert_uint_eq(mw_entity_user_data(world, mob), at == 1 ? 0 : UINT64_MAX);
    }
    mw_bytes saved;
    ck_load(mw_entity_snapshot(world, mob, &saved));
    ck_load(mw_entity_restore(world, saved, &twin));
    move_house();
    ck_assert_uint_eq(mw_entity_user_data(world, twin), UINT64_MAX);
}

TEST(user_data_lasts_as_long_as_the_event_of_the_removal)
{
    load("%s", "");
    run("spawn 'dummy'");
    mw_entity mob = view_of(1).entity;
    ck_load(mw_entity_set_user_data(world, mob, 7));
    ck_load(mw_entity_remove(world, mob));
    step(1);
    ck_assert_uint_eq(mw_entity_user_data(world, find_event(MW_EVENT_REMOVE, 0)->entity), 7);
    ck_assert_int_eq(mw_entity_set_user_data(world, mob, 8), MW_ERR_STALE);
    step(1);
    ck_assert_uint_eq(mw_entity_user_data(world, mob), 0);
}

TEST(animations_come_in_the_order_of_transforms)
{
    load("%s", "");
    step(3);
    run("world:launch('projectiles.arrow', { 0, 9, 0 }, { 0, 9, -20 }, { speed = 2, spread = 0 })\n"
        "a = spawn 'dummy'; a:face(9, 4, 2); a:set_velocity(0.25, 0.5, 1); a:animate('wave', "
        "true)");
    ck_load(mw_entity_set_user_data(world, view_of(2).entity, 7));
    mw_transform transforms[2];
    mw_animation animations[3] = {0};
    ck_assert_uint_eq(mw_world_animations(world, NULL, 0), 2);
    ck_assert_uint_eq(mw_world_animations(world, animations, 1), 2);
    ck_assert_uint_eq(animations[1].entity, 0);
    mw_world_transforms(world, NULL, transforms, 2);
    mw_world_animations(world, animations, 3);
    for (int i = 0; i < 2; i++) {
        mw_animation got = animations[i];
        ck_assert_uint_eq(got.entity, transforms[i].entity);
        if (transforms[i].flags & MW_TRANSFORM_PROJECTILE) {
            ck_assert(!got.clip && got.velocity_z < -1.9 && got.gaze_z < -0.95);
            continue;
        }
        ck_assert_str_eq(got.clip, "wave");
        ck_assert(got.clip_loops && got.clip_tick == 3 && got.user_data == 7);
        ck_assert(got.velocity_x == 0.25 && got.velocity_y == 0.5 && got.velocity_z == 1);
        expect_near("a:gaze()", got.gaze_x, 1e-6);
        expect_near("select(2, a:gaze())", got.gaze_y, 1e-6);
        expect_near("select(3, a:gaze())", got.gaze_z, 1e-6);
        ck_assert_double_gt(got.gaze_x, 0.5);
    }
}
