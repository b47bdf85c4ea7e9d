// Random calls from every callback, between reloads: see monkey.lua.
#include <math.h>
#include <stdlib.h>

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

TEST_EACH(no_order_of_calls_breaks_the_world_or_leaves_a_goal_unstopped, 8)
{
    world_def.seed = (uint64_t)_i + 1;
    write_file("salt.lua", "return 0");
    ck_load(try_scene(SOURCE_DIR "/tests/engine/monkey.lua"));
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

    static mw_entity_view views[4096];
    size_t count = mw_world_entities(world, views, COUNT(views));
    ck_assert_uint_le(count, COUNT(views));
    for (size_t i = 0; i < count; i++)
        running -= (int)mw_entity_running_goals(world, views[i].entity, NULL, 0);
    ck_assert_int_eq(running, 0);
}
