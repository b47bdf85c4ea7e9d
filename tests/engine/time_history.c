// time_history [SCENE]
// Times the ticks of 1,000 mobs and ten driven players: with no history, with one, and with one
// that is recorded. The three worlds take turns, so that they share the machine's noise. The mobs
// are zombies that chase the players, or else those of a stock scene that has the parameter `mobs`.
#include <mobwright/mobwright.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { MOBS = 1000, PLAYERS = 10, ROW = 40, ROUNDS = 60, STEPS_A_ROUND = 40, PACES = 200 };

typedef enum keeping { NOTHING, HISTORY, RECORDING, KEEPINGS } keeping;

typedef struct game {
    mw_world *world;
    mw_entity players[PLAYERS];
    size_t recorded;
    clock_t time;
} game;

static void expect_ok(mw_status status)
{
    if (status != MW_OK) {
        fprintf(stderr, "time_history: %s\n", mw_status_text(status));
        exit(EXIT_FAILURE);
    }
}

static bool count_bytes(void *total, const void *data, size_t size)
{
    (void)data;
    *(size_t *)total += size;
    return true;
}

static void add_zombies(mw_world *world)
{
    expect_ok(mw_world_fill(world, &(mw_cell_box){{-80, -1, -80}, {80, -1, 80}}, "stone"));
    for (int i = 0; i < MOBS; i++) {
        int column = i % ROW, row = i / ROW;
        mw_pose pose = {.position = {2 * column - ROW, 0, 3 * row - ROW}};
        expect_ok(mw_world_spawn(world, "mobs.zombie", &pose, NULL));
    }
}

static void start(game *self, keeping kept, const char *scene)
{
    mw_world_def def = mw_world_def_default();
    def.stock_dir = SOURCE_DIR;
    mw_history_def limits = mw_history_def_default();
    mw_history *history = NULL;
    expect_ok(mw_world_create(&def, &self->world));
    if (kept != NOTHING)
        expect_ok(mw_world_keep_history(self->world, &limits, &history));
    if (kept == RECORDING)
        expect_ok(mw_recording_begin(history, NULL, count_bytes, &self->recorded));
    expect_ok(mw_world_load(self->world, scene ? scene : "lib.blank_scene",
                            &(mw_param){"mobs", "1000"}, scene != NULL));
    if (!scene)
        add_zombies(self->world);
    for (int i = 0; i < PLAYERS; i++) {
        expect_ok(mw_world_spawn(self->world, "mobs.player", &(mw_pose){0}, &self->players[i]));
        expect_ok(mw_entity_set_driven(self->world, self->players[i], true));
    }
}

// The players pace to and fro, and are healed so that they last.
static void step(game *self)
{
    double x = 0.21 * abs((int)(mw_world_tick(self->world) % (2 * PACES)) - PACES) - 21;
    for (int i = 0; i < PLAYERS; i++) {
        mw_pose pose = {{x, 0, 7.1 * i - 32}, {0.21, 0, 0}, x, true};
        expect_ok(mw_entity_set_pose(self->world, self->players[i], &pose));
        expect_ok(mw_entity_set_health(self->world, self->players[i], 20));
    }
    expect_ok(mw_world_step(self->world));
}

int main(int argc, char **argv)
{
    game games[KEEPINGS] = {0};
    for (int kept = 0; kept < KEEPINGS; kept++)
        start(&games[kept], (keeping)kept, argc > 1 ? argv[1] : NULL);
    for (int turn = 0; turn < ROUNDS * KEEPINGS; turn++) {
        game *next = &games[turn % KEEPINGS];
        clock_t began = clock();
        for (int i = 0; i < STEPS_A_ROUND; i++)
            step(next);
        next->time += clock() - began;
    }
    double ticks = ROUNDS * STEPS_A_ROUND, plain = (double)games[NOTHING].time;
    printf("tick_ms=%.3f history=%+.1f%% recording=%+.1f%% recorded_bytes_a_tick=%.0f\n",
           1000 * plain / CLOCKS_PER_SEC / ticks, 100 * ((double)games[HISTORY].time / plain - 1),
           100 * ((double)games[RECORDING].time / plain - 1),
           (double)games[RECORDING].recorded / ticks);
    for (int kept = 0; kept < KEEPINGS; kept++)
        mw_world_destroy(games[kept].world);
    return EXIT_SUCCESS;
}
