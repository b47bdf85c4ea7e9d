// Looking into a world: mobwright/inspect.h and mobwright/profile.h.
#include "script/debug/inspect.h"
#include "base/decimal.h"

#include "sim/world.h"

#include <inttypes.h>

void mw_world_observe(mw_world *world, bool on)
{
    if (!on)
        mw_observer_clear(&world->observer, &world->memory);
    world->observer.on = on;
    mw_script_fit_probes(world->script);
}

void mw_world_set_profiling(mw_world *world, bool on)
{
    mw_profiler_reset(&world->profiler, &world->memory, on);
    mw_script_fit_probes(world->script);
}

mw_profile mw_world_profile(mw_world *world)
{
    return mw_profiler_totals(&world->profiler);
}

mw_status mw_entity_inspect(mw_world *world, mw_entity mob, mw_inspection *out)
{
    const mw_body *body = mw_entities_find(&world->state.entities, mob);
    if (!body || body->kind->projectile)
        return body ? MW_ERR_ARG : MW_ERR_STALE;
    mw_report_reset(&world->report, &world->memory);
    *out = mw_script_inspect(world->script, &world->report, body);
    return world->report.failed ? MW_ERR_MEMORY : MW_OK;
}

mw_status mw_world_inspect(mw_world *world, mw_scene_report *out)
{
    mw_report_reset(&world->report, &world->memory);
    out->action = mw_script_describe_run(world->script, &world->report, NULL, world->ai.scene.run);
    out->locals = mw_script_list_locals(world->script, &world->report, NULL, world->ai.scene.run);
    return world->report.failed ? MW_ERR_MEMORY : MW_OK;
}

// Appends a line, unless there is nothing to say.
static const char *add_line(mw_report *report, const char *text, int indent, const char *label,
                            const char *value)
{
    if (!value || !*value)
        return text;
    return mw_report_format(report, "%s%*s%s: %s\n", text, indent, "", label, value);
}

static const char *write_fields(mw_report *report, mw_fields fields)
{
    const char *list = "";
    for (size_t i = 0; i < fields.count; i++)
        list = mw_report_format(report, "%s%s%s = %s", list, i ? ", " : "", fields.items[i].name,
                                fields.items[i].value);
    return fields.left_out ? mw_report_format(report, "%s, ... %zu more", list, fields.left_out)
                           : list;
}

static const char *write_note(mw_world *world, mw_note note)
{
    if (!note.text || note.tick == world->state.tick)
        return note.text;
    return mw_report_format(&world->report, "%s (%s ago)", note.text,
                            mw_report_ticks(&world->report, world->state.tick - note.tick));
}

static const char *write_name(mw_report *report, const mw_body *body)
{
    return mw_report_format(report, "%s #%" PRIu64, body->kind->name, mw_handle_id(body->handle));
}

static const char *write_target(mw_world *world, const mw_body *mob, const mw_inspection *facts)
{
    const mw_body *target = mw_entities_find(&world->state.entities, facts->target);
    if (!target)
        return "none";
    return mw_report_format(
        &world->report, "%s, %s away, %s", write_name(&world->report, target),
        mw_decimal("%.1f", sqrt(mw_distance_squared(mob->position, target->position))).text,
        facts->sees_target ? "in sight" : "out of sight");
}

static const char *write_goal(mw_world *world, const mw_goal_report *goal)
{
    mw_report *report = &world->report;
    const char *text = mw_report_format(report, "  %c %s (%s): %s\n",
                                        goal->reason == MW_REASON_RUNNING ? '*' : '-', goal->id,
                                        mw_decimal("%g", goal->priority).text, goal->why);
    text = add_line(report, text, 6, "action", goal->action);
    text = add_line(report, text, 6, "locals", write_fields(report, goal->locals));
    text = add_line(report, text, 6, "note", write_note(world, goal->note));
    return add_line(report, text, 6, "state", write_fields(report, goal->state));
}

mw_status mw_entity_explain(mw_world *world, mw_entity mob, const char **text)
{
    mw_inspection facts;
    mw_status status = mw_entity_inspect(world, mob, &facts);
    if (status != MW_OK)
        return status;
    mw_report *report = &world->report;
    const mw_body *body = mw_entities_find(&world->state.entities, mob);
    const char *lines = mw_report_format(
        report, "%s at (%s, %s, %s), health %s of %s\n", write_name(report, body),
        mw_decimal("%.2f", body->position.x).text, mw_decimal("%.2f", body->position.y).text,
        mw_decimal("%.2f", body->position.z).text, mw_decimal("%g", body->health).text,
        mw_decimal("%g", body->attributes[MW_MAX_HEALTH]).text);
    lines = add_line(report, lines, 2, "target", write_target(world, body, &facts));
    lines = add_line(report, lines, 2, "phase", facts.phase);
    lines = add_line(report, lines, 2, "action", facts.action);
    lines = add_line(report, lines, 2, "locals", write_fields(report, facts.locals));
    lines = add_line(report, lines, 2, "journey", facts.journey);
    lines = add_line(report, lines, 2, "note", write_note(world, facts.note));
    lines = add_line(report, lines, 2, "attributes", write_fields(report, facts.attributes));
    lines = add_line(report, lines, 2, "memory", write_fields(report, facts.memory));
    for (size_t i = 0; i < facts.warning_count; i++)
        lines = add_line(report, lines, 2, "warning", facts.warnings[i].text);
    for (size_t i = 0; i < facts.goal_count; i++)
        lines = mw_report_join(report, lines, "", write_goal(world, &facts.goals[i]));
    *text = lines;
    return report->failed ? MW_ERR_MEMORY : MW_OK;
}
