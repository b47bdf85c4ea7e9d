#include "cli/run/trace.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cli/output/csv.h"
#include "mobwright/world.h"
#include "session/heap.h"

// A series has rows, not a column, so that it can first appear at any tick of a streamed file.
static const char HEADER[] =
    "tick,kind,name,value,id,team,x,y,z,vx,vy,vz,yaw,health,alive,on_ground,target,goals\n";
static const char NO_ENTITY[] = ",,,,,,,,,,,,,,\n";

/// The ids of a mob's running goals, with "|" between them.
static const char *running_goals(trace *self, const mw_world *world, mw_entity mob)
{
    size_t count = mw_entity_running_goals(world, mob, self->goals, self->goal_capacity);
    if (count > self->goal_capacity) {
        self->goals = heap_reserve(self->goals, &self->goal_capacity, count, sizeof *self->goals);
        mw_entity_running_goals(world, mob, self->goals, count);
    }
    size_t length = 0;
    for (size_t i = 0; i < count; i++) {
        size_t room = strlen(self->goals[i]) + sizeof "|";
        self->goal_list =
            heap_reserve(self->goal_list, &self->goal_list_capacity, length + room, 1);
        length += snprintf(self->goal_list + length, room, i > 0 ? "|%s" : "%s", self->goals[i]);
    }
    return count > 0 ? self->goal_list : "";
}

static void put_entity(trace *self, const mw_world *world, const mw_entity_view *view)
{
    FILE *file = self->file;
    fprintf(file, "%" PRId64 ",%s", mw_world_tick(world), view->projectile ? "projectile" : "mob");
    csv_put_text(file, view->name);
    fprintf(file, ",,%" PRIu64, view->id);
    csv_put_text(file, view->team ? view->team : "");
    const double numbers[] = {view->position.x, view->position.y, view->position.z,
                              view->velocity.x, view->velocity.y, view->velocity.z,
                              view->yaw,        view->health};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++)
        csv_put_number(file, numbers[i]);
    fprintf(file, ",%d,%d,", view->alive, view->on_ground);
    mw_entity_view target;
    if (view->target && mw_entity_describe(world, view->target, &target) == MW_OK)
        fprintf(file, "%" PRIu64, target.id);
    csv_put_text(file, view->projectile ? "" : running_goals(self, world, view->entity));
    fputc('\n', file);
}

static int compare_ids(const void *first, const void *second)
{
    const mw_entity_view *a = first, *b = second;
    return (a->id > b->id) - (a->id < b->id);
}

static void put_entities(trace *self, const mw_world *world)
{
    size_t count = mw_world_entities(world, self->views, self->view_capacity);
    if (count == 0)
        return;
    if (count > self->view_capacity) {
        self->views = heap_reserve(self->views, &self->view_capacity, count, sizeof *self->views);
        mw_world_entities(world, self->views, count);
    }
    qsort(self->views, count, sizeof *self->views, compare_ids);
    for (size_t i = 0; i < count; i++)
        put_entity(self, world, &self->views[i]);
}

void trace_begin(trace *self, FILE *file)
{
    *self = (trace){.file = file};
    fputs(HEADER, file);
}

bool trace_record(trace *self, const mw_world *world)
{
    put_entities(self, world);
    size_t count = 0;
    const mw_sample *samples = mw_world_samples(world, &count);
    for (size_t i = 0; i < count; i++) {
        fprintf(self->file, "%" PRId64 ",series", mw_world_tick(world));
        csv_put_text(self->file, samples[i].name);
        csv_put_number(self->file, samples[i].value);
        fputs(NO_ENTITY, self->file);
    }
    return !ferror(self->file);
}

void trace_free(trace *self)
{
    free(self->views);
    free(self->goals);
    free(self->goal_list);
}
