// record_host FILE
// Plays hosted.lua, from the current folder, as a host that uses every command, and records that.
#include <mobwright/mobwright.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { STEPS = 50, SIDE = 8 };

static void expect_ok(mw_status status)
{
    if (status != MW_OK) {
        fprintf(stderr, "record_host: %s\n", mw_status_text(status));
        exit(EXIT_FAILURE);
    }
}

static bool write_file(void *file, const void *data, size_t size)
{
    return fwrite(data, 1, size, file) == size;
}

static const char *roll(void *user, mw_call *call)
{
    int *rolls = user;
    call->results[0] = (mw_datum){MW_DATUM_NUMBER, .number = 1 + ++*rolls % 6};
    call->results[1] = (mw_datum){MW_DATUM_BOOLEAN, .boolean = true};
    call->results[2] = (mw_datum){MW_DATUM_TEXT, .text = "die"};
    call->results[3] = call->arguments[0];
    call->result_count = 4;
    return NULL;
}

static void build(mw_world *world)
{
    uint8_t cells[SIDE * SIDE * SIDE] = {0};
    memset(cells, 1, sizeof cells / SIDE);
    mw_chunk_data floor = {(const char *[]){"air", "stone"}, 2, cells, sizeof cells};
    mw_block_shape cube = mw_block_shape_default();
    expect_ok(mw_world_use_chunks(
        world, &(mw_chunk_layout){.size = {SIDE, SIDE, SIDE}, .origin = {0, -1, 0}}));
    for (int x = 0; x < 3; x++)
        expect_ok(mw_world_set_chunk(world, x, 0, 0, &floor));
    expect_ok(mw_world_drop_chunk(world, 2, 0, 0));
    expect_ok(mw_world_define_block(world, "gate", &cube, "open_door"));
    expect_ok(mw_world_fill(world, &(mw_cell_box){{1, 0, 6}, {1, 1, 6}}, "gate"));
    expect_ok(mw_world_set_door(world, 1, 0, 6, true, &(bool){false}));
}

static void tell(mw_world *world, mw_entity mob, mw_entity player)
{
    expect_ok(mw_entity_signal(world, mob, "hello", &(mw_datum){MW_DATUM_TEXT, .text = "x"}, 0));
    expect_ok(mw_entity_set_target(world, mob, player));
    expect_ok(mw_entity_set_user_data(world, mob, 99));
    mw_call call = {.arguments = {{MW_DATUM_ENTITY, .entity = mob}}, .argument_count = 1};
    expect_ok(mw_world_call(world, "greeting", "give", &call));
    expect_ok(mw_entity_set_team(world, mob, "guests"));
    expect_ok(mw_entity_set_attribute(world, mob, "speed", 0.2));
    expect_ok(
        mw_entity_set_memory(world, mob, "host", &(mw_datum){MW_DATUM_ENTITY, .entity = player}));
}

static void play(mw_world *world)
{
    mw_entity player, other, twin;
    mw_pose pose = {.position = {1, 0, 1}, .on_ground = true};
    expect_ok(mw_world_spawn(world, "mobs.player", &pose, &player));
    expect_ok(mw_entity_set_key(world, player, 1234));
    expect_ok(mw_entity_set_driven(world, player, true));
    expect_ok(mw_world_spawn(world, "mobs.player", &(mw_pose){.position = {1, 0, 4}}, &other));
    for (int step = 0; step < STEPS; step++) {
        pose.position.x += 0.1;
        expect_ok(mw_entity_set_pose(world, player, &pose));
        if (step == STEPS / 5) {
            mw_bytes saved;
            mw_world_set_seed(world, 7);
            tell(world, other, player);
            expect_ok(mw_entity_hurt(world, other, 2, player));
            expect_ok(mw_entity_snapshot(world, other, &saved));
            expect_ok(mw_entity_restore(world, saved, &twin));
            expect_ok(mw_entity_set_health(world, twin, 5));
            expect_ok(mw_entity_remove(world, twin));
        }
        expect_ok(mw_world_step(world));
    }
}

int main(int argc, char **argv)
{
    FILE *file = argc == 2 ? fopen(argv[1], "wb") : NULL;
    if (!file) {
        fputs("usage: record_host FILE\n", stderr);
        return EXIT_FAILURE;
    }
    mw_world_def def = mw_world_def_default();
    def.project_dir = ".";
    mw_history_def limits = mw_history_def_default();
    mw_world *world;
    mw_history *history;
    int rolls = 0;
    expect_ok(mw_world_create(&def, &world));
    expect_ok(mw_world_register(world, "game", "roll", roll, &rolls));
    expect_ok(mw_world_keep_history(world, &limits, &history));
    expect_ok(mw_recording_begin(history, NULL, write_file, file));
    expect_ok(mw_world_load(world, "hosted", NULL, 0));
    build(world);
    play(world);
    expect_ok(mw_recording_end(history));
    mw_world_destroy(world);
    return fclose(file) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
