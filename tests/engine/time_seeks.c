// time_seeks SCENE [NAME VALUE]
// Plays five minutes of a stock scene with random input, and times seeks to random moments of it.
#include <mobwright/mobwright.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { SECONDS = 300, SEEKS = 200 };

static double processor_milliseconds(void)
{
    return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

static uint32_t draw(uint64_t *stream, uint64_t limit)
{
    *stream = *stream * 6364136223846793005U + 1;
    return (uint32_t)((*stream >> 33) % limit);
}

static void play(mw_world *world, int steps, uint64_t *stream)
{
    size_t count;
    const mw_control *controls = mw_world_controls(world, &count);
    for (int i = 0; i < steps; i++) {
        if (count > 0 && i % 5 == 0) {
            const char *name = controls[draw(stream, count)].name;
            mw_world_set_input(world, name, draw(stream, 2));
        }
        mw_world_set_aim(world, &(mw_vec3){draw(stream, 1000) / 99.0, 0.01, i / 999.0});
        mw_world_step(world);
    }
}

int main(int argc, char **argv)
{
    mw_world_def def = mw_world_def_default();
    def.stock_dir = SOURCE_DIR;
    mw_history_def limits = mw_history_def_default();
    limits.keyframe_seconds = 1; // As in the window.
    mw_world *world;
    mw_history *history;
    mw_param param = argc == 4 ? (mw_param){argv[2], argv[3]} : (mw_param){0};
    if (argc < 2 || mw_world_create(&def, &world) != MW_OK ||
        mw_world_keep_history(world, &limits, &history) != MW_OK ||
        mw_world_load(world, argv[1], &param, argc == 4) != MW_OK) {
        fputs("usage: time_seeks scenes.arena [NAME VALUE]\n", stderr);
        return EXIT_FAILURE;
    }
    uint64_t stream = 1;
    int steps = (int)(SECONDS * mw_world_scene(world).tick_rate);
    play(world, steps, &stream);

    double total = 0, worst = 0;
    for (int i = 0; i < SEEKS; i++) {
        double start = processor_milliseconds();
        if (mw_history_seek(history, draw(&stream, (uint64_t)steps)) != MW_OK)
            return EXIT_FAILURE;
        double taken = processor_milliseconds() - start;
        total += taken;
        worst = taken > worst ? taken : worst;
    }
    printf("history_mib=%.1f mean_seek_ms=%.1f worst_seek_ms=%.1f\n",
           (double)mw_history_describe(history).bytes / (1 << 20), total / SEEKS, worst);
    mw_world_destroy(world);
    return EXIT_SUCCESS;
}
