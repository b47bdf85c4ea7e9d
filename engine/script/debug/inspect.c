#include "script/debug/inspect.h"

#include "ai/action.h"
#include "ai/goal_list.h"
#include "base/decimal.h"
#include "inspect/reasons.h"
#include "nav/plan.h"
#include "physics/ray.h"
#include "script/stdlib/show.h"
#include "script/vm/vm.h"
#include "world/cone.h"

#include <inttypes.h>

static mw_fields fields_of(mw_script *script, mw_report *report, mw_ref table)
{
    if (!table)
        return (mw_fields){0};
    mw_push_ref(script->L, table);
    mw_fields fields = mw_show_fields(script->L, report);
    lua_pop(script->L, 1);
    return fields;
}

// The name under which an expiry's key is listed.
static const char *key_of(const mw_state *state, mw_report *report, const mw_expiry *expiry)
{
    if (expiry->name)
        return expiry->name;
    return mw_report_format(report, "[%s #%" PRIu64 "]",
                            state->kind_names[mw_handle_kind(expiry->entity)],
                            mw_handle_id(expiry->entity));
}

static mw_fields list_memory(mw_script *script, mw_report *report, const mw_extras *extras)
{
    mw_fields fields = fields_of(script, report, extras->memory);
    mw_field *items = (mw_field *)fields.items; // They are the report's.
    for (size_t i = 0; i < extras->expiries.count; i++) {
        const mw_expiry *expiry = &extras->expiries.items[i];
        const char *key = key_of(script->state, report, expiry);
        for (size_t j = 0; j < fields.count; j++)
            if (strcmp(items[j].name, key) == 0)
                items[j].value =
                    mw_report_format(report, "%s (expires in %" PRId64 ")", items[j].value,
                                     expiry->tick - script->state->tick);
    }
    return fields;
}

static mw_note note_of(const mw_dossier *dossier, const char *id)
{
    const mw_remarks *remarks = mw_dossier_remarks(dossier, id);
    return (mw_note){remarks->note, remarks->note_tick};
}

// Such as "0.299 (base 0.23, with sprint)".
static const char *describe_attribute(mw_report *report, const mw_body *mob, int attribute)
{
    const char *modifiers = "";
    const mw_custom_attributes *custom = mw_extras_of(mob)->custom;
    for (size_t i = 0; custom && i < custom->modifiers.count; i++) {
        const mw_modifier *modifier = &custom->modifiers.items[i];
        if (modifier->attribute == attribute)
            modifiers = mw_report_join(report, modifiers, " and ", modifier->name);
    }
    if (!*modifiers)
        return mw_report_format(report, "%s", mw_decimal("%g", mob->attributes[attribute]).text);
    return mw_report_format(report, "%s (base %s, with %s)",
                            mw_decimal("%g", mob->attributes[attribute]).text,
                            mw_decimal("%g", mw_attribute_base(mob, attribute)).text, modifiers);
}

static mw_fields list_attributes(const mw_state *state, mw_report *report, const mw_body *mob)
{
    const mw_roster *names = &state->attributes.roster;
    mw_field *items = mw_report_allocate(report, (size_t)names->count, sizeof *items);
    for (int i = 0; items && i < names->count; i++)
        items[i] = (mw_field){names->names[i], describe_attribute(report, mob, i)};
    return (mw_fields){items, items ? (size_t)names->count : 0, 0};
}

static void list_goals(mw_script *script, mw_report *report, const mw_body *mob,
                       const mw_dossier *dossier, mw_inspection *out)
{
    const mw_goals *listed = mw_goals_of(script->ai, mob);
    size_t count = listed ? (size_t)listed->count : 0;
    mw_goal_report *goals = mw_report_allocate(report, count, sizeof *goals);
    mw_goal_span *spans = mw_report_allocate(report, dossier->spans.count + count, sizeof *spans);
    if (!goals || !spans)
        return;
    for (size_t i = 0; i < dossier->spans.count; i++)
        spans[out->span_count++] = dossier->spans.items[i];
    for (size_t i = 0; i < count; i++) {
        const mw_slot *slot = &listed->slots[i];
        goals[i] = mw_goal_explain(script->ai, script->observer, report, mob, (int)i);
        goals[i].action = mw_script_describe_run(script, report, mob, slot->run);
        goals[i].locals = mw_script_list_locals(script, report, mob, slot->run);
        goals[i].note = note_of(dossier, goals[i].id);
        goals[i].state = fields_of(script, report, slot->self);
        if (goals[i].reason == MW_REASON_RUNNING)
            spans[out->span_count++] =
                (mw_goal_span){goals[i].id, goals[i].flags, slot->tick, script->state->tick};
    }
    out->goals = goals;
    out->goal_count = count;
    out->spans = spans;
}

// Shapes stay while the goal that drew them runs. Others stay for one choosing pass, so that those
// of a `can_start` do not flicker.
static bool shapes_show(const mw_ai *ai, const mw_body *mob, const mw_remarks *remarks)
{
    int number = mw_goals_find(ai, mob, remarks->id);
    if (number >= 0 && mw_running_goals(ai, mob) & MW_BIT(number))
        return remarks->drawn_tick >= mw_goals_of(ai, mob)->slots[number].tick;
    return ai->state->tick - remarks->drawn_tick < ai->state->rules.think_interval;
}

static void list_shapes(const mw_ai *ai, mw_report *report, const mw_body *mob,
                        const mw_dossier *dossier, mw_inspection *out)
{
    size_t most = 0;
    for (size_t i = 0; i < dossier->remarks.count; i++)
        most += dossier->remarks.items[i].shapes.count;
    mw_shape *shapes = mw_report_allocate(report, most, sizeof *shapes);
    for (size_t i = 0; shapes && i < dossier->remarks.count; i++) {
        const mw_remarks *remarks = &dossier->remarks.items[i];
        size_t count = shapes_show(ai, mob, remarks) ? remarks->shapes.count : 0;
        for (size_t j = 0; j < count; j++)
            shapes[out->shape_count++] = remarks->shapes.items[j];
    }
    out->shapes = shapes;
}

typedef struct point_list {
    mw_vec3 *points; ///< NULL while they are only counted.
    size_t count;
} point_list;

static void add_point(void *user, mw_vec3 point)
{
    point_list *list = user;
    if (list->points)
        list->points[list->count] = point;
    list->count++;
}

static void describe_journey(mw_ai *ai, mw_report *report, const mw_body *mob, mw_inspection *out)
{
    mw_journey_status status = mw_journey_status_of(&ai->navigator, mob);
    if (status != MW_JOURNEY_IDLE)
        out->journey = mw_journey_status_names[status];
    if (mob->move_mode == MW_MOVE_STEER)
        out->journey = "steering";
    else if (status == MW_JOURNEY_MOVING &&
             mw_avoidance_state(&mw_journey_of(&ai->navigator, mob)->dodge))
        out->journey =
            mw_report_join(report, out->journey, ": ",
                           mw_avoidance_state(&mw_journey_of(&ai->navigator, mob)->dodge));
    else if (status == MW_JOURNEY_FAILED)
        out->journey =
            mw_report_join(report, out->journey, ": ",
                           mw_failure_names[mw_journey_of(&ai->navigator, mob)->failure]);
    if (status != MW_JOURNEY_MOVING)
        return;
    point_list path = {0};
    mw_plan_each_point(ai->state, &ai->navigator, mob, add_point, &path);
    path = (point_list){mw_report_allocate(report, path.count, sizeof(mw_vec3)), 0};
    if (path.points)
        mw_plan_each_point(ai->state, &ai->navigator, mob, add_point, &path);
    out->path = path.points;
    out->path_count = path.count;
}

static bool concerns(const mw_ai *ai, const mw_warning *warning, const mw_body *mob)
{
    MW_EACH_SLOT (slot, mw_goals_of(ai, mob))
        if (warning->goal && strcmp(warning->goal, slot->listing->goal->name) == 0)
            return true;
    return warning->mob && strcmp(warning->mob, mob->kind->name) == 0;
}

static void list_warnings(const mw_script *script, mw_report *report, const mw_body *mob,
                          mw_inspection *out)
{
    const mw_warnings *all = &script->warnings;
    mw_warning *own = mw_report_allocate(report, all->count, sizeof *own);
    for (size_t i = 0; own && i < all->count; i++)
        if (concerns(script->ai, &all->items[i], mob))
            own[out->warning_count++] = all->items[i];
    out->warnings = own;
}

mw_inspection mw_script_inspect(mw_script *script, mw_report *report, const mw_body *mob)
{
    mw_state *state = script->state;
    const mw_dossier *dossier = mw_observer_dossier(script->observer, mob);
    mw_inspection out = {
        .eyes = mw_body_eyes(mob),
        .gaze = mw_body_gaze(&state->rules, mob),
        .follow_range = mob->attributes[MW_FOLLOW_RANGE],
        .phase = mob->phase ? state->phases.names[mob->phase] : NULL,
        .note = note_of(dossier, NULL),
        .attributes = list_attributes(state, report, mob),
        .memory = list_memory(script, report, mw_extras_of(mob)),
        .flag_names = state->goal_flags.names,
    };
    const mw_body *target = mw_body_target(&state->entities, mob);
    if (target) {
        out.target = target->handle;
        out.target_eyes = mw_body_eyes(target);
        out.sees_target = mw_ray_is_clear(state, out.eyes, out.target_eyes);
    }
    mw_run *run = mw_own_run(script->ai, mob);
    out.locals = mw_script_list_locals(script, report, mob, run);
    if (run)
        out.action = mw_report_join(report, run->action->name, ": ",
                                    mw_script_describe_run(script, report, mob, run));
    list_goals(script, report, mob, dossier, &out);
    list_shapes(script->ai, report, mob, dossier, &out);
    describe_journey(script->ai, report, mob, &out);
    list_warnings(script, report, mob, &out);
    return out;
}
