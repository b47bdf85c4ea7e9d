// Noting what is done to a world, and doing it again.
#include "history/history.h"

#include "base/text.h"

static mw_recall recall_file(void *user, mw_source_kind kind, const char *path,
                             mw_source_contents *file)
{
    const mw_history *history = user;
    mw_recall recall = mw_bundle_find(&history->bundle, history->now.code, kind, path, file);
    return recall == MW_RECALL_UNKNOWN && history->replaying ? MW_RECALL_ABSENT : recall;
}

static bool note_file(void *user, mw_source_kind kind, const char *path,
                      const mw_source_contents *file)
{
    mw_history *history = user;
    return mw_bundle_add(&history->bundle, history->now.code, kind, path, file);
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
    return (mw_history_def){.memory_limit = (size_t)256 << 20, .keyframe_seconds = 1};
}

mw_status mw_world_keep_history(mw_world *world, const mw_history_def *def, mw_history **out)
{
    *out = NULL;
    if (world->history || mw_script_scene(world->script) || !(def->keyframe_seconds >= 0))
        return MW_ERR_ARG;
    mw_history *history = mw_allocate(&world->memory, sizeof *history);
    if (!history)
        return MW_ERR_MEMORY;
    *history = (mw_history){
        .world = world,
        .def = *def,
        .memory = &world->memory,
        .bundle.memory = &world->memory,
        .tap = {recall_file, note_file, history, .in_the_past = true},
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
    MW_RELEASE(memory, history->plan);
    MW_RELEASE(memory, history->input);
    MW_RELEASE(memory, history->frames);
    mw_bundle_free(&history->bundle);
    mw_text_set(memory, &history->plan_scene, NULL);
    mw_text_set(memory, &history->recorder.origin, NULL);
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
    mw_entry restore = {.type = MW_ENTRY_RESTORE, .text = info.scene, .data = snapshot};
    mw_status status = mw_entry_perform(history->world, &restore, NULL);
    history->replaying = false;
    history->mute_prints = muted;
    history->now.code = status == MW_OK ? code : running;
    return status;
}

// Moves `now` over an entry that ends at `offset`.
static void pass(mw_history *history, mw_entry_type type, size_t offset)
{
    bool is_first = history->now.offset == 0 && history->forgotten == 0;
    history->now.offset = offset;
    history->now.position += type == MW_ENTRY_STEP;
    history->now.marks += type < MW_ENTRY_STEP;
    history->heard = offset > history->heard ? offset : history->heard;
    if (type == MW_ENTRY_STEP || is_first)
        mw_keyframes_update(history);
}

static void cut_journal(mw_history *history)
{
    size_t offset = history->now.offset;
    history->journal.count = offset;
    mw_keyframes_cut(history, offset + 1);
    history->played = history->now.position;
    history->marks.count = history->now.marks;
    history->heard = offset;
    if (history->recorder.journal_written > offset) {
        history->recorder.journal_written = offset;
        history->recorder.checked = history->played;
        history->recorder.cut = true;
    }
}

bool mw_history_replan(mw_history *history)
{
    mw_bytes future = mw_tape_from(&history->journal, history->now.offset);
    if (future.size == 0)
        return true;
    mw_bytes rest = mw_tape_from(&history->plan, history->plan_offset);
    mw_buffer plan = {0};
    mw_archive io = mw_tape_writer(history->memory, &plan);
    mw_tape_raw(&io, future);
    mw_tape_raw(&io, rest);
    bool kept = io.status == MW_OK;
    history->planned = kept ? history->planned + history->played - history->now.position : 0;
    MW_RELEASE(history->memory, history->plan);
    history->plan = plan;
    history->plan_offset = kept ? 0 : plan.count;
    cut_journal(history);
    return kept;
}

void mw_history_take_over(mw_history *history)
{
    cut_journal(history);
    MW_RELEASE(history->memory, history->plan);
    history->plan_offset = 0;
    history->planned = 0;
}

static bool append(mw_history *history, const mw_entry *entry)
{
    mw_buffer *journal = &history->journal;
    mw_mark mark = {history->now.position, (mw_mark_type)entry->type};
    mw_archive io = mw_tape_writer(history->memory, journal);
    mw_entry_put(&io, *entry);
    if (io.status != MW_OK ||
        (entry->type < MW_ENTRY_STEP && !MW_PUSH(history->memory, history->marks, mark))) {
        journal->count = history->now.offset;
        return false;
    }
    history->played += entry->type == MW_ENTRY_STEP;
    pass(history, entry->type, journal->count);
    return true;
}

static bool capture_input(mw_history *history, mw_entry *entry)
{
    mw_archive io = mw_tape_writer(history->memory, &history->input);
    history->input.count = 0;
    mw_input_put(&io, &history->world->state);
    entry->input = mw_tape_from(&history->input, 0);
    return io.status == MW_OK;
}

void mw_history_note_hash(mw_history *history)
{
    mw_entry entry = {.type = MW_ENTRY_CHECK, .code = history->now.code};
    if (history->now.offset == history->journal.count && capture_input(history, &entry)) {
        entry.number = take_hash(history);
        append(history, &entry);
    }
}

static mw_status commit(mw_history *history, const mw_entry *entry)
{
    bool replanned = mw_history_replan(history);
    history->has_gap = !append(history, entry);
    mw_recording_update(history, entry->type);
    return replanned && !history->has_gap ? MW_OK : MW_ERR_MEMORY;
}

static bool names_a_scene(const mw_entry *entry)
{
    return entry->type == MW_ENTRY_LOAD || (entry->type == MW_ENTRY_RESTORE && entry->text);
}

// Makes a call for the first time, and notes it if it has changed anything.
static mw_status do_afresh(mw_history *history, mw_entry entry, const char **result)
{
    mw_script *script = history->world->script;
    uint64_t running = history->now.code;
    uint64_t versions = mw_script_versions(script), overruns = mw_script_overruns(script);
    bool loads = names_a_scene(&entry) || entry.type == MW_ENTRY_RELOAD;
    if (!capture_input(history, &entry))
        return MW_ERR_MEMORY;
    entry.code = history->now.code = loads ? ++history->bundle.last_code : running;
    history->tap.in_the_past = !loads;
    mw_status status = mw_entry_perform(history->world, &entry, result);
    history->tap.in_the_past = true;

    bool happened = status == MW_OK;
    if (entry.type == MW_ENTRY_LOAD || entry.type == MW_ENTRY_RELOAD)
        happened = mw_script_versions(script) != versions;
    else if (entry.type != MW_ENTRY_RESTORE)
        happened = status != MW_ERR_ARG && status != MW_ERR_LIMIT;
    if (!happened) {
        history->now.code = running;
        return status;
    }
    history->newest_code = loads ? entry.code : history->newest_code;

    // How far a stopped call got depends on the machine, so what it left behind is kept instead.
    bool overran = mw_script_overruns(script) != overruns;
    bool unrepeatable = overran || status == MW_ERR_MEMORY || history->has_gap;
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

static mw_status replay_next(mw_history *history)
{
    size_t end = history->now.offset;
    mw_entry entry;
    mw_entry_get(&history->journal, &end, &entry);
    bool heard = history->now.offset < history->heard;
    history->now.code = entry.code;
    history->replaying = true;
    history->mute_errors = heard;
    mw_input_apply(history->world, entry.input);
    mw_status status = entry.outcome.size ? take_outcome(history, &entry)
                                          : mw_entry_perform(history->world, &entry, NULL);
    history->replaying = history->mute_errors = false;
    if (entry.type == MW_ENTRY_CHECK && !heard)
        check(history, entry.number);
    pass(history, entry.type, end);
    return status;
}

static mw_status follow_plan(mw_history *history)
{
    mw_entry entry;
    mw_entry_get(&history->plan, &history->plan_offset, &entry);
    history->planned -= entry.type == MW_ENTRY_STEP;
    mw_input_apply(history->world, entry.input);
    // The reloads of a future that is being tried again brought in code that is now out of date.
    if (entry.type == MW_ENTRY_CHECK || (entry.type == MW_ENTRY_RELOAD && !history->plan_scene))
        return MW_OK;
    if (history->plan_scene && names_a_scene(&entry))
        entry.text = history->plan_scene;
    return do_afresh(history, entry, NULL);
}

mw_entry_type mw_history_next_type(const mw_history *history)
{
    mw_entry entry;
    bool found = mw_entry_get(&history->journal, &(size_t){history->now.offset}, &entry) ||
                 mw_entry_get(&history->plan, &(size_t){history->plan_offset}, &entry);
    return found ? entry.type : MW_ENTRY_STEP;
}

mw_status mw_history_advance(mw_history *history)
{
    bool in_journal = history->now.offset < history->journal.count;
    return in_journal ? replay_next(history) : follow_plan(history);
}

// Does what follows the last step, up to the next, and gives the first failure.
static mw_status finish_position(mw_history *history)
{
    mw_status status = MW_OK;
    while (mw_history_next_type(history) != MW_ENTRY_STEP) {
        mw_status next = mw_history_advance(history);
        status = status == MW_OK ? next : status;
    }
    return status;
}

mw_status mw_history_step(mw_history *history)
{
    finish_position(history); // Only a recording that was never sought has any.
    if (history->now.position == history->played + history->planned)
        return do_afresh(history, (mw_entry){.type = MW_ENTRY_STEP}, NULL);
    mw_status status = mw_history_advance(history);
    mw_status rest = finish_position(history);
    return status == MW_OK ? rest : status;
}

// Takes what was written as the entry's data, and frees it afterwards.
static mw_status do_with_data(mw_history *history, mw_entry entry, const mw_archive *io)
{
    entry.data = mw_tape_from(io->out, 0);
    mw_status status = io->status == MW_OK ? do_afresh(history, entry, NULL) : io->status;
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
    return do_afresh(history, (mw_entry){.type = MW_ENTRY_RELOAD}, NULL);
}

mw_status mw_history_eval(mw_history *history, const char *source, const char **result)
{
    if (result)
        *result = "";
    return do_afresh(history, (mw_entry){.type = MW_ENTRY_EVAL, .text = source}, result);
}

mw_status mw_history_note_change(mw_history *history)
{
    mw_entry entry = {.type = MW_ENTRY_RESTORE, .code = history->now.code};
    mw_status status = mw_world_snapshot(history->world, &entry.data);
    return status == MW_OK ? commit(history, &entry) : status;
}
