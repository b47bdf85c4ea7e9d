#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "cli/options.h"
#include "cli/run/outcome.h"
#include "player/player.h"
#include "session/heap.h"
#include "session/message.h"

static bool start(const session_def *def, session **game)
{
    return session_open(def, game) == MW_OK && session_start(*game) == MW_OK;
}

/// Plays the next step. False at the end, or if it cannot be played.
static bool play_on(session *game)
{
    mw_history_view before = mw_history_describe(session_history(game));
    if (before.position == before.last)
        return false;
    mw_status status = mw_world_step(session_world(game));
    if (status == MW_OK || status == MW_ERR_SCRIPT)
        return true;
    message("tick %" PRId64 ": %s", mw_world_tick(session_world(game)), mw_status_text(status));
    return false;
}

/// Whether the recorded scripts have so far given the recorded hashes. If not, says where.
static bool is_faithful(const session *recorded)
{
    mw_recording_checks checks = mw_recording_checked(session_history(recorded));
    bool has_stepped = mw_history_describe(session_history(recorded)).position > 0;
    if (checks.differed_tick >= 0 && checks.matched == 0 && !has_stepped)
        printf("the recorded scripts do not start as recorded\n");
    else if (checks.differed_tick >= 0 && checks.matched == 0)
        printf("the recorded scripts no longer play as recorded: different by tick %" PRId64 "\n",
               checks.differed_tick);
    else if (checks.differed_tick >= 0)
        printf("the recorded scripts no longer play as recorded: the same at tick %" PRId64
               ", different by tick %" PRId64 "\n",
               checks.matched_tick, checks.differed_tick);
    return checks.differed_tick < 0;
}

static mw_entity_view *list_entities(const mw_world *world, size_t *count)
{
    *count = mw_world_entities(world, NULL, 0);
    mw_entity_view *views = heap_new(*count + 1, sizeof *views);
    mw_world_entities(world, views, *count);
    return views;
}

/// Describes how an entity differs from its recorded self, and returns whether it plainly does.
static bool tell_apart(const mw_entity_view *then, const mw_world *today)
{
    mw_entity_view now;
    mw_vec3 was = then->position;
    if (mw_entity_describe(today, then->entity, &now) != MW_OK)
        printf("  %s #%" PRIu64 " is missing\n", then->name, then->id);
    else if (now.health != then->health)
        printf("  %s #%" PRIu64 " has health %.9g, and had %.9g\n", then->name, then->id,
               now.health, then->health);
    else if (now.position.x != was.x || now.position.y != was.y || now.position.z != was.z)
        printf("  %s #%" PRIu64 " is at %.9g %.9g %.9g, and was at %.9g %.9g %.9g\n", then->name,
               then->id, now.position.x, now.position.y, now.position.z, was.x, was.y, was.z);
    else
        return false;
    return true;
}

static void report_difference(const mw_world *recorded, const mw_world *today)
{
    printf("today's scripts first differ at tick %" PRId64 "\n", mw_world_tick(recorded));
    size_t count, index = 0, today_count = mw_world_entities(today, NULL, 0);
    mw_entity_view *views = list_entities(recorded, &count);
    while (index < count && !tell_apart(&views[index], today))
        index++;
    if (index == count && today_count != count)
        printf("  there are %zu entities, and were %zu\n", today_count, count);
    else if (index == count)
        printf("  in memory, goals or other state: every position and health is the same so far\n");
    free(views);
}

/// A recording has a hash only every second. So to name the very tick, the recorded scripts run
/// beside today's.
static bool matches(session *recorded, session *today)
{
    if (!is_faithful(recorded))
        return false;
    if (!today || mw_world_hash(session_world(recorded)) == mw_world_hash(session_world(today)))
        return true;
    report_difference(session_world(recorded), session_world(today));
    return false;
}

static bool emit_outcome(FILE *json, const session *shown, bool same)
{
    cJSON *outcome = outcome_to_json(session_world(shown));
    cJSON_AddBoolToObject(outcome, "same", same);
    cJSON_AddBoolToObject(outcome, "failed", session_failed(shown));
    return json_emit(json, outcome);
}

static exit_code verify(session *recorded, session *today, FILE *json)
{
    bool same = matches(recorded, today);
    while (same && play_on(recorded) && (!today || play_on(today)))
        same = matches(recorded, today);

    bool has_parted = !same && !today; // It plays on, to show what today's engine makes of it.
    while (has_parted && play_on(recorded))
        continue;

    session *shown = today ? today : recorded;
    mw_history_view view = mw_history_describe(session_history(shown));
    same &= view.position == view.last;
    if (json && !emit_outcome(json, shown, same))
        return EXIT_FAILED;
    if ((same || has_parted) && !json) {
        printf("%" PRId64 " ticks play%s\n", view.position,
               same ? " as recorded" : ", but not all as recorded");
        outcome_print(session_world(shown));
    }
    return same && !session_failed(shown) ? EXIT_OK : EXIT_FAILED;
}

static exit_code replay(session_def def, FILE *json)
{
    session *game = NULL, *recorded = NULL;
    exit_code code = EXIT_FAILED;
    if (def.rewinds && !player_has_display()) {
        message("no display to show '%s' on", def.replay);
    } else if (start(&def, &game)) {
        session_def reference = {.replay = def.replay, .silent = true};
        if (def.rewinds)
            code = (exit_code)player_run(game);
        else if (!def.current)
            code = verify(game, NULL, json);
        else if (start(&reference, &recorded))
            code = verify(recorded, game, json);
    }
    session_close(recorded);
    session_close(game);
    return code;
}

exit_code command_replay(char **words)
{
    session_def def = {.seed = mw_world_def_default().seed};
    FILE *json = NULL;
    const option options[] = {
        option_flag("--current", "use today's scripts, and name the first tick that differs",
                    &def.current),
        option_flag("--show", "play it in the window, with a bar to seek by", &def.rewinds),
        option_flag("--follow", "with --show, keep up with a recording that is being written",
                    &def.follow),
        json_option(&json),
    };
    const usage call = {
        .command = "replay",
        .operand_name = "FILE",
        .operand = &def.replay,
        .about = "Plays a file from --record again, with the scripts and the input that it holds,\n"
                 "and checks that all happens as it did.",
        .example = "fight.mwrec --current",
        .options = options,
        .option_count = COUNT_OF(options),
    };
    exit_code code;
    if (!options_parse(&call, words, &code))
        return code;
    if (def.follow && (!def.rewinds || def.current)) {
        message("--follow needs --show, and cannot go with --current");
        return EXIT_WRONG_CALL;
    }
    return replay(def, json);
}
