// Random calls from every callback, between reloads: see monkey.lua.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "fixture.h"

static void check_all_finite(void)
{
    static mw_entity_view views[1024];
    size_t count = mw_world_entities(world, views, COUNT(views));
    for (size_t i = 0; i < count && i < COUNT(views); i++) {
        const mw_entity_view *view = &views[i];
        if (!isfinite(view->position.x + view->position.y + view->position.z + view->velocity.x +
                      view->velocity.y + view->velocity.z + view->yaw + view->head_yaw +
                      view->health))
            ck_abort_msg("#%d is not finite at tick %d", (int)view->id, (int)mw_world_tick(world));
    }
}

static void check_methods_in(void *count, const char *file_name)
{
    if (!strstr(file_name, ".lua"))
        return;
    FILE *file = file_open(text(SOURCE_DIR "/scripts/types/%s", file_name), FILE_TO_READ);
    ck_assert_ptr_nonnull(file);
    for (char line[256], name[64]; fgets(line, sizeof line, file);) {
        if (sscanf(line, "function %63[^(]", name) != 1 || !strchr(name, ':'))
            continue;
        run("for kind, tally in pairs(world:memory().tallies) do "
            "assert(tally['%s'], 'monkey.lua has not called %s from ' .. kind) end",
            name, name);
        ++*(int *)count;
    }
    fclose(file);
}

// The annotations name every method that there is: tests/docs/annotations.lua sees to that.
static void check_every_callback_tried_every_method(void)
{
    int methods = 0;
    ck_assert(folder_visit(SOURCE_DIR "/scripts/types", check_methods_in, &methods));
    ck_assert_int_gt(methods, 100);
}

TEST_EACH(no_order_of_calls_breaks_the_world_or_leaves_a_goal_unstopped, 4)
{
    world_def.seed = (uint64_t)_i + 1;
    world_def.time_limit = 60; // A giant's searches are slow under a sanitizer.
    write_file("salt.lua", "return 0");
    write_file("level.tmx",
               "<map orientation='orthogonal' width='2' height='1' tilewidth='1' tileheight='1'>"
               "<tileset firstgid='1' name='walls' tilewidth='1' tileheight='1' tilecount='1'>"
               "<tile id='0'/></tileset>"
               "<layer width='2' height='1'><data encoding='csv'>1,0</data></layer></map>");
    ck_load(try_scene(SOURCE_DIR "/tests/random/monkey.lua"));
    int running = 0;
    for (int tick = 1; tick <= 400; tick++) {
        step(1);
        if (tick % 40 == 0) {
            write_file("salt.lua", text("return %d", tick));
            ck_load(mw_world_reload(world));
        }
        running += count_events(MW_EVENT_GOAL_START) - count_events(MW_EVENT_GOAL_STOP);
        check_all_finite();
    }
    ck_assert_double_gt(number("accepted"), 5000);
    check_every_callback_tried_every_method();

    static mw_entity_view views[4096];
    size_t count = mw_world_entities(world, views, COUNT(views));
    ck_assert_uint_le(count, COUNT(views));
    for (size_t i = 0; i < count; i++)
        running -= (int)mw_entity_running_goals(world, views[i].entity, NULL, 0);
    ck_assert_int_eq(running, 0);
}
