#include "cli/run/insight.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "session/heap.h"
#include "session/message.h"

static const double MICROSECONDS = 1e6;

void insight_begin(const insight *self, mw_world *world)
{
    mw_world_observe(world, self->explain || self->mob);
    mw_world_set_profiling(world, self->profile);
}

static bool is_chosen(const insight *self, const mw_entity_view *mob)
{
    char id[24];
    snprintf(id, sizeof id, "%" PRIu64, mob->id);
    return !mob->projectile && (!self->mob || strcmp(self->mob, mob->name) == 0 ||
                                strcmp(self->mob + (self->mob[0] == '#'), id) == 0);
}

static cJSON *append_object(cJSON *array)
{
    cJSON *object = cJSON_CreateObject();
    cJSON_AddItemToArray(array, object);
    return object;
}

static void add_if_any(cJSON *object, const char *name, const char *text)
{
    if (text)
        cJSON_AddStringToObject(object, name, text);
}

static void add_action(cJSON *object, const char *action, mw_fields locals)
{
    add_if_any(object, "action", action);
    cJSON *values = locals.count ? cJSON_AddObjectToObject(object, "locals") : NULL;
    for (size_t i = 0; i < locals.count; i++)
        add_if_any(values, locals.items[i].name, locals.items[i].value);
}

static mw_status add_mob(mw_world *world, const mw_entity_view *view, cJSON *mobs)
{
    mw_inspection facts;
    mw_status status = mw_entity_inspect(world, view->entity, &facts);
    cJSON *mob = append_object(mobs);
    cJSON_AddNumberToObject(mob, "id", (double)view->id);
    cJSON_AddStringToObject(mob, "name", view->name);
    cJSON *goals = cJSON_AddArrayToObject(mob, "goals");
    for (size_t i = 0; status == MW_OK && i < facts.goal_count; i++) {
        const mw_goal_report *report = &facts.goals[i];
        cJSON *goal = append_object(goals);
        cJSON_AddStringToObject(goal, "id", report->id);
        cJSON_AddStringToObject(goal, "reason", mw_reason_name(report->reason));
        cJSON_AddStringToObject(goal, "why", report->why);
        add_action(goal, report->action, report->locals);
        add_if_any(goal, "note", report->note.text);
    }
    return status;
}

static mw_status print_mob(mw_world *world, const mw_entity_view *view)
{
    const char *text;
    mw_status status = mw_entity_explain(world, view->entity, &text);
    if (status == MW_OK)
        puts(text);
    return status;
}

static mw_status explain_scene(mw_world *world, cJSON *json)
{
    mw_scene_report scene;
    mw_status status = mw_world_inspect(world, &scene);
    if (status != MW_OK || !scene.action)
        return status;
    if (json) {
        add_action(cJSON_AddObjectToObject(json, "scene"), scene.action, scene.locals);
        return MW_OK;
    }
    printf("the scene\n  action: %s", scene.action);
    for (size_t i = 0; i < scene.locals.count; i++)
        printf("%s%s = %s", i ? ", " : "\n  locals: ", scene.locals.items[i].name,
               scene.locals.items[i].value);
    puts("\n");
    return MW_OK;
}

static int by_id(const void *a, const void *b)
{
    uint64_t first = ((const mw_entity_view *)a)->id, second = ((const mw_entity_view *)b)->id;
    return (first > second) - (first < second);
}

static void report_no_mob(const char *word, const mw_entity_view *views, size_t count)
{
    const char **names = (const char **)heap_new(count + 1, sizeof *names);
    size_t known = 0;
    for (size_t i = 0; i < count; i++) {
        size_t place = 0;
        while (place < known && names[place] != views[i].name)
            place++;
        if (place == known && !views[i].projectile)
            names[known++] = views[i].name;
    }
    if (known > 0)
        message_unknown("mob", word, names, known);
    else
        message("no mob is left to explain");
    free((void *)names);
}

static bool explain(const insight *self, mw_world *world, cJSON *json)
{
    size_t count = mw_world_entities(world, NULL, 0), explained = 0;
    mw_entity_view *views = heap_new(count + 1, sizeof *views);
    mw_world_entities(world, views, count);
    qsort(views, count, sizeof *views, by_id);
    cJSON *mobs = json ? cJSON_AddArrayToObject(json, "mobs") : NULL;
    if (!json)
        printf("at tick %" PRId64 ":\n\n", mw_world_tick(world));
    mw_status status = self->mob ? MW_OK : explain_scene(world, json);
    for (size_t i = 0; i < count && status == MW_OK; i++) {
        if (is_chosen(self, &views[i])) {
            status = json ? add_mob(world, &views[i], mobs) : print_mob(world, &views[i]);
            explained++;
        }
    }
    bool found = explained > 0 || !self->mob;
    if (!found)
        report_no_mob(self->mob, views, count);
    if (status != MW_OK)
        message("cannot explain: %s", mw_status_text(status));
    free(views);
    return found && status == MW_OK;
}

static void print_share(const mw_profile *profile, double seconds)
{
    printf("%10.2f %5.1f%%", seconds * MICROSECONDS / (double)profile->ticks,
           100 * seconds / profile->seconds);
}

static void print_profile(const mw_profile *profile)
{
    if (profile->ticks == 0) {
        message("nothing to profile: no tick ran");
        return;
    }
    printf("%10s %6s  phase\n", "us/tick", "share");
    for (mw_tick_phase phase = 0; phase < MW_TICK_PHASES; phase++) {
        print_share(profile, profile->phase_seconds[phase]);
        printf("  %s\n", mw_tick_phase_name(phase));
    }
    print_share(profile, profile->seconds);
    printf("  all, over %" PRIu64 " ticks\n\n", profile->ticks);
    printf("%10s %6s %11s %8s  mob and goal\n", "us/tick", "share", "calls", "ns/call");
    for (size_t i = 0; i < profile->goal_count; i++) {
        const mw_goal_cost *cost = &profile->goals[i];
        print_share(profile, cost->seconds);
        printf(" %11" PRIu64 " %8.0f  %s %s\n", cost->calls,
               cost->seconds * 1e9 / (double)cost->calls, cost->mob, cost->goal);
    }
    putchar('\n');
}

static void add_profile(const mw_profile *profile, cJSON *object)
{
    cJSON_AddNumberToObject(object, "ticks", (double)profile->ticks);
    cJSON *phases = cJSON_AddObjectToObject(object, "phase_seconds");
    for (mw_tick_phase phase = 0; phase < MW_TICK_PHASES; phase++)
        cJSON_AddNumberToObject(phases, mw_tick_phase_name(phase), profile->phase_seconds[phase]);
    cJSON *goals = cJSON_AddArrayToObject(object, "goals");
    for (size_t i = 0; i < profile->goal_count; i++) {
        cJSON *goal = append_object(goals);
        cJSON_AddStringToObject(goal, "mob", profile->goals[i].mob);
        cJSON_AddStringToObject(goal, "goal", profile->goals[i].goal);
        cJSON_AddNumberToObject(goal, "calls", (double)profile->goals[i].calls);
        cJSON_AddNumberToObject(goal, "seconds", profile->goals[i].seconds);
    }
}

bool insight_report(const insight *self, mw_world *world, cJSON *json)
{
    bool explained = !(self->explain || self->mob) || explain(self, world, json);
    mw_profile profile = mw_world_profile(world);
    if (self->profile && json)
        add_profile(&profile, cJSON_AddObjectToObject(json, "profile"));
    else if (self->profile)
        print_profile(&profile);
    return explained;
}
