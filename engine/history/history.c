// Noting what is done to a world, and doing it again.
#include "history/history.h"

#include "base/text.h"

static mw_recall recall_file(void *user, int kind, const char *path, mw_source_contents *file)
{
    const mw_history *history = user;
    mw_recall recall = mw_bundle_find(&history->bundle, history->now.code, kind, path, file);
    return recall == MW_RECALL_UNKNOWN && history->replaying ? MW_RECALL_ABSENT : recall;
}

static bool note_file(void *user, int kind, const char *path, const mw_source_contents *file)
{
    mw_history *history = user;
    return mw_bundle_add(&history->bundle, history->now.code, kind, path, file);
}

static const char *ask_host(void *user, const mw_question *question, mw_call *call)
{
    mw_history *history = user;
    return question->while_loading ? mw_answers_ask_for_code(&history->answers, &history->bundle,
                                                             history->now.code, question, call)
                                   : mw_answers_ask(&history->answers, question, call);
}

static void filter_log(void *user, mw_log_level level, const char *text)
{
    const mw_history *history = user;
    bool muted = level == MW_LOG_ERROR ? history->mute_errors : history->mute_prints;
    if (!muted && history->host_log.log)
        history->host_log.log(history->host_log.user, level, text);
}

mw_history_def mw_history_def_default(void)
{
    return (mw_history_def){.memory_limit = (size_t)256 << 20, .keyframe_seconds = 3};
}

mw_status mw_world_keep_history(mw_world *world, const mw_history_def *def, mw_history **out)
{
    *out = NULL;
    if (world->history || mw_script_scene(world->script) || !(def->keyframe_seconds >= 0) ||
        !(def->keep_seconds >= 0))
        return MW_ERR_ARG;
    mw_history *history = mw_allocate(&world->memory, sizeof *history);
    if (!history)
        return MW_ERR_MEMORY;
    *history = (mw_history){
        .world = world,
        .def = *def,
        .memory = &world->memory,
        .bundle.memory = &world->memory,
        .answers.memory = &world->memory,
        .tap = {recall_file, note_file, ask_host, history, .in_the_past = true},
        .host_log = mw_script_swap_log(world->script, (mw_log_sink){filter_log, history}),
        .checks.differed_tick = -1,
        .hash_version = MW_ARCHIVE_VERSION,
    };
    mw_script_set_tap(world->script, &history->tap);
    *out = world->history = history;
    return MW_OK;
}

void mw_history_free(mw_history *history)
{
    if (!history)
        return;
    mw_memory *memory = history->memory;
    mw_keyframes_cut(history, 0);
    MW_RELEASE(memory, history->keyframes);
    MW_RELEASE(memory, history->marks);
    MW_RELEASE(memory, history->journal);
    MW_RELEASE(memory, history->input);
    MW_RELEASE(memory, history->operands);
    MW_RELEASE(memory, history->translated);
    MW_RELEASE(memory, history->room.cells);
    MW_RELEASE(memory, history->frames);
    mw_plan_drop(history);
    mw_answers_free(&history->answers);
    mw_bundle_free(&history->bundle);
    mw_text_set(memory, &history->plan_scene, NULL);
    mw_text_set(memory, &history->origin, NULL);
    mw_history_stop_following(history);
    mw_free(memory, history, sizeof *history);
}

// A value that cannot be saved would otherwise be reported every second.
static void mute_if_unsavable(mw_history *history)
{
    history->mute_errors = history->unsavable_code == history->now.code;
}

static void note_if_unsavable(mw_history *history, bool unsavable)
{
    history->mute_errors = false;
    if (unsavable)
        history->unsavable_code = history->now.code;
}

mw_bytes mw_history_snapshot(mw_history *history)
{
    mw_bytes snapshot;
    mute_if_unsavable(history);
    mw_status status = mw_world_snapshot(history->world, &snapshot);
    if (status == MW_ERR_SCRIPT && !history->mute_errors)
        mw_world_check_state(history->world); // Its warning has a line, and is in the inspector.
    note_if_unsavable(history, status != MW_OK);
    return status == MW_OK ? snapshot : (mw_bytes){0};
}

static uint64_t take_hash(mw_history *history)
{
    mute_if_unsavable(history);
    uint64_t hash = mw_sim_hash(history->world, history->hash_version);
    note_if_unsavable(history, hash == 0);
    return hash;
}

mw_status mw_history_revive(mw_history *history, mw_bytes snapshot, uint64_t code)
{
    mw_snapshot_info info;
    const char *cause;
    if (mw_snapshot_describe(snapshot, &info, &cause) != MW_OK)
        return MW_ERR_FILE;
    bool muted = history->mute_prints;
    uint64_t running = history->now.code;
    history->now.code = code;
    history->replaying = history->mute_prints = true;
    mw_answers_begin(&history->answers, (mw_bytes){0}, 0);
    mw_entry restore = {.type = MW_ENTRY_RESTORE, .text = info.scene, .data = snapshot};
    mw_status status = mw_entry_perform(history->world, &restore, NULL);
    history->replaying = false;
    history->mute_prints = muted;
    history->now.code = status == MW_OK ? code : running;
    return status;
}

void mw_bookmark_pass(mw_bookmark *bookmark, const mw_entry *entry, size_t offset)
{
    bookmark->offset = offset;
    bookmark->position += entry->type == MW_ENTRY_STEP;
    bookmark->marks += entry->type < MW_ENTRY_STEP;
    bookmark->code = entry->code;
    if (entry->type == MW_ENTRY_LOAD || entry->type == MW_ENTRY_STEP)
        bookmark->setting_up = entry->type == MW_ENTRY_LOAD;
    if (entry->type != MW_ENTRY_CHECK)
        bookmark->after_command = entry->type == MW_ENTRY_COMMAND;
}

// Moves `now` over an entry that ends at `offset`.
static void pass(mw_history *history, const mw_entry *entry, size_t offset)
{
    bool is_first = history->now.offset == 0 && history->forgotten == 0;
    mw_bookmark_pass(&history->now, entry, offset);
    history->heard = offset > history->heard ? offset : history->heard;
    if (entry->type == MW_ENTRY_STEP || is_first)
        mw_keyframes_update(history);
}

void mw_history_take_over(mw_history *history)
{
    if (!mw_world_is_idle(history->world))
        return;
    mw_plan_drop(history);
    size_t offset = history->now.offset;
    if (offset < history->journal.count)
        mw_history_stop_following(history);
    history->journal.count = offset;
    mw_keyframes_cut(history, offset + 1);
    history->played = history->now.position;
    history->marks.count = history->now.marks;
    history->heard = offset;
    if (history->recorder.journal_written > offset) {
        history->recorder.journal_written = offset;
        history->recorder.checked = history->played;
        if (history->recorder.pictured > history->played)
            history->recorder.pictured = history->played;
        history->recorder.cut = true;
    }
}

bool mw_history_mark(mw_history *history, int64_t position, mw_entry_type type)
{
    return type >= MW_ENTRY_STEP ||
           MW_PUSH(history->memory, history->marks, (mw_mark){position, (mw_mark_type)type});
}

static bool append(mw_history *history, const mw_entry *entry)
{
    mw_buffer *journal = &history->journal;
    if (history->reader.following)
        mw_history_stop_following(history);
    mw_archive io = mw_tape_writer(history->memory, journal);
    mw_entry_put(&io, *entry);
    if (io.status != MW_OK || !mw_history_mark(history, history->now.position, entry->type)) {
        journal->count = history->now.offset;
        return false;
    }
    history->played += entry->type == MW_ENTRY_STEP;
    pass(history, entry, journal->count);
    return true;
}

static bool capture_input(mw_history *history, mw_entry *entry)
{
    if (!mw_entry_has_input(entry))
        return true;
    mw_archive io = mw_tape_writer(history->memory, &history->input);
    history->input.count = 0;
    mw_input_put(&io, &history->world->state);
    entry->input = mw_tape_from(&history->input, 0);
    return io.status == MW_OK;
}

void mw_history_note_hash(mw_history *history)
{
    mw_entry entry = {.type = MW_ENTRY_CHECK, .code = history->now.code};
    if (mw_world_may_change(history->world) && history->now.offset == history->journal.count &&
        capture_input(history, &entry)) {
        entry.number = take_hash(history);
        append(history, &entry);
    }
}

static mw_status commit(mw_history *history, const mw_entry *entry)
{
    bool replanned = mw_plan_take_future(history);
    history->has_gap = !append(history, entry);
    mw_recording_update(history, entry->type);
    return replanned && !history->has_gap ? MW_OK : MW_ERR_MEMORY;
}

static bool is_in_the_past(const mw_history *history)
{
    return history->now.position < history->played + history->planned;
}

// Whether a call that gave some status belongs in the journal.
static bool has_happened(const mw_history *history, const mw_entry *entry, const mw_deed *deed,
                         mw_status status)
{
    if (entry->type == MW_ENTRY_RESTORE)
        return status == MW_OK;
    if (entry->type != MW_ENTRY_COMMAND)
        return status != MW_ERR_ARG && status != MW_ERR_LIMIT;
    // A mob that has gone may still be there in a retry.
    if (status == MW_ERR_STALE)
        return deed->is_planned || !is_in_the_past(history);
    return deed->is_planned || status != MW_ERR_ARG;
}

mw_status mw_history_do(mw_history *history, mw_entry entry, const mw_deed *deed)
{
    mw_script *script = history->world->script;
    uint64_t running = history->now.code;
    uint64_t versions = mw_script_versions(script), overruns = mw_script_overruns(script);
    bool loads = mw_entry_names_scene(&entry) || entry.type == MW_ENTRY_RELOAD;
    if (!capture_input(history, &entry))
        return MW_ERR_MEMORY;
    mw_answers_begin(&history->answers, entry.answers, entry.code);
    entry.code = history->now.code = loads ? ++history->bundle.last_code : running;
    history->tap.in_the_past = !loads;
    mw_status status = deed->command ? mw_sim_obey(history->world, deed->command)
                                     : mw_entry_perform(history->world, &entry, deed->result);
    history->tap.in_the_past = true;
    bool lost_answers = history->answers.failed;
    entry.answers =
        mw_tape_from(&history->answers.given, lost_answers ? history->answers.given.count : 0);
    if (deed->command && deed->command->made)
        entry.number = deed->command->made;

    bool happened = entry.type == MW_ENTRY_LOAD || entry.type == MW_ENTRY_RELOAD
                        ? mw_script_versions(script) != versions
                        : has_happened(history, &entry, deed, status);
    if (!happened) {
        history->now.code = running;
        return status;
    }
    history->newest_code = loads ? entry.code : history->newest_code;

    // How far a stopped call got depends on the machine, so what it left behind is kept instead.
    bool overran = mw_script_overruns(script) != overruns;
    bool unrepeatable = overran || status == MW_ERR_MEMORY || lost_answers || history->has_gap;
    entry.outcome = unrepeatable ? mw_history_snapshot(history) : (mw_bytes){0};
    entry.error = overran && entry.type != MW_ENTRY_EVAL ? mw_script_last_overrun(script) : NULL;
    mw_status noted = commit(history, &entry);
    return noted == MW_OK ? status : noted;
}

static void check(mw_history *history, uint64_t hash)
{
    mw_recording_checks *checks = &history->checks;
    if (checks->differed_tick >= 0)
        return;
    if (take_hash(history) == hash) {
        checks->matched++;
        checks->matched_tick = history->world->state.tick;
    } else {
        checks->differed_tick = history->world->state.tick;
    }
}

static mw_status take_outcome(mw_history *history, const mw_entry *entry)
{
    mw_status status = mw_history_revive(history, entry->outcome, entry->code);
    if (status != MW_OK || !*entry->error)
        return status;
    filter_log(history, MW_LOG_ERROR, entry->error);
    return MW_ERR_SCRIPT;
}

// A command that failed the first time fails again, and that is no failure of the replay.
static mw_status repeat_command(mw_history *history, const mw_entry *entry)
{
    mw_command command;
    mw_status status = mw_command_decode(entry->data, history->memory, &history->room, &command);
    if (status != MW_OK)
        return status;
    return mw_sim_obey(history->world, &command) == MW_ERR_MEMORY ? MW_ERR_MEMORY : MW_OK;
}

static mw_status repeat(mw_history *history, const mw_entry *entry)
{
    if (entry->outcome.size)
        return take_outcome(history, entry);
    mw_answers_begin(&history->answers, entry->answers, entry->code);
    mw_status status = entry->type == MW_ENTRY_COMMAND
                           ? repeat_command(history, entry)
                           : mw_entry_perform(history->world, entry, NULL);
    return history->answers.failed ? MW_ERR_MEMORY : status;
}

mw_status mw_history_advance(mw_history *history)
{
    size_t end = history->now.offset;
    mw_entry entry;
    if (!mw_entry_get(&history->journal, &end, &entry))
        return mw_plan_follow(history);
    bool heard = history->now.offset < history->heard;
    history->now.code = entry.code;
    history->replaying = true;
    history->mute_errors = heard;
    mw_entry_apply_input(history->world, &entry);
    mw_status status = repeat(history, &entry);
    history->replaying = history->mute_errors = false;
    if (entry.type == MW_ENTRY_CHECK && !heard)
        check(history, entry.number);
    pass(history, &entry, end);
    return status;
}

mw_status mw_world_command(mw_world *world, mw_command *command)
{
    if (!mw_world_may_change(world) || !world->history)
        return mw_sim_obey(world, command);
    mw_history *history = world->history;
    if (mw_command_kinds[command->type].is_input && is_in_the_past(history))
        return MW_OK;
    // Its operands may be the world's own, which need not outlast the call.
    mw_entry entry = {.type = MW_ENTRY_COMMAND};
    return mw_command_encode(command, history->memory, &history->operands, &entry.data)
               ? mw_history_do(history, entry, &(mw_deed){.command = command})
               : MW_ERR_MEMORY;
}

// Takes what was written as the entry's data, and frees it afterwards.
static mw_status do_with_data(mw_history *history, mw_entry entry, const mw_archive *io)
{
    entry.data = mw_tape_from(io->out, 0);
    mw_status status =
        io->status == MW_OK ? mw_history_do(history, entry, &(mw_deed){0}) : io->status;
    MW_RELEASE(history->memory, *io->out);
    return status;
}

mw_status mw_history_load(mw_history *history, const char *scene, const mw_param *params,
                          size_t param_count)
{
    mw_archive io = mw_tape_writer(history->memory, &(mw_buffer){0});
    mw_params_put(&io, params, param_count);
    mw_entry entry = {.type = MW_ENTRY_LOAD, .text = scene, .number = history->world->state.seed};
    return do_with_data(history, entry, &io);
}

mw_status mw_history_restore(mw_history *history, mw_bytes snapshot, const char *scene)
{
    mw_snapshot_info info;
    const char *cause;
    if (!scene && !mw_script_scene(history->world->script) &&
        mw_snapshot_describe(snapshot, &info, &cause) == MW_OK)
        scene = info.scene;
    // The bytes may be the world's own, which do not outlast the call.
    mw_archive io = mw_tape_writer(history->memory, &(mw_buffer){0});
    mw_tape_raw(&io, snapshot);
    return do_with_data(history, (mw_entry){.type = MW_ENTRY_RESTORE, .text = scene}, &io);
}

mw_status mw_history_reload(mw_history *history)
{
    return mw_history_do(history, (mw_entry){.type = MW_ENTRY_RELOAD}, &(mw_deed){0});
}

mw_status mw_history_eval(mw_history *history, const char *source, const char **result)
{
    if (result)
        *result = "";
    return mw_history_do(history, (mw_entry){.type = MW_ENTRY_EVAL, .text = source},
                         &(mw_deed){.result = result});
}
