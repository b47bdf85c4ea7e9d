// Moving about in a history.
#include "history/history.h"

mw_history_view mw_history_describe(const mw_history *history)
{
    return (mw_history_view){
        .first = history->first,
        .position = history->now.position,
        .last = history->played + history->planned,
        .played = history->played,
        .bytes = mw_history_bytes(history),
        .old_code = history->newest_code != 0 && history->newest_code != history->now.code,
    };
}

const mw_mark *mw_history_marks(const mw_history *history, size_t *count)
{
    *count = history->marks.count;
    return history->marks.items;
}

// Goes to the nearest place from which a position can be reached by playing on.
static mw_status approach(mw_history *history, int64_t position, bool may_stay)
{
    const mw_keyframe *keyframe = mw_keyframes_find(history, position);
    if (may_stay && (!keyframe || keyframe->at.offset <= history->now.offset))
        return MW_OK;
    if (!keyframe) {
        history->now = (mw_bookmark){.code = history->now.code};
        return MW_OK;
    }
    mw_status status = mw_history_revive(history, (mw_bytes){keyframe->snapshot, keyframe->size},
                                         keyframe->at.code);
    if (status == MW_OK)
        history->now = keyframe->at;
    return status;
}

// How many more entries belong to the present position. The commands before a step belong to that
// step, as its input does, unless they set up a scene or something else follows them.
static size_t count_entries_left(const mw_history *history, bool before_reload)
{
    size_t in_journal = history->now.offset, in_plan = history->plan_offset, seen = 0, left = 0;
    bool setting_up = history->now.setting_up;
    for (mw_entry entry; mw_entry_get(&history->journal, &in_journal, &entry) ||
                         mw_entry_get(&history->plan, &in_plan, &entry);) {
        if (entry.type == MW_ENTRY_STEP)
            return setting_up ? seen : left;
        if (entry.type == MW_ENTRY_RELOAD && before_reload)
            break;
        setting_up |= entry.type == MW_ENTRY_LOAD;
        if (entry.type < MW_ENTRY_STEP || (entry.type == MW_ENTRY_CHECK && left == seen))
            left = seen + 1;
        seen++;
    }
    return seen;
}

// Does the next entry. `*first` keeps the first failure. False if there is no going on.
static bool advance(mw_history *history, mw_status *first)
{
    mw_status status = mw_history_advance(history);
    bool has_scene = mw_script_scene(history->world->script);
    if (status == MW_ERR_MEMORY || !has_scene) {
        *first = status == MW_OK ? MW_ERR_FILE : status;
        return false;
    }
    *first = *first == MW_OK ? status : *first;
    return true;
}

// Plays on to the end of a position, or with `before_reload` to a reload there that comes sooner.
// False if it could not. `*status` is why, or else the first failure on the way.
static bool play_to(mw_history *history, int64_t position, bool before_reload, mw_status *status)
{
    *status = MW_OK;
    while (history->now.position < position) {
        if (history->now.position == history->played + history->planned) {
            *status = MW_ERR_ARG; // A step of the plan could not be taken.
            return false;
        }
        if (!advance(history, status))
            return false;
    }
    for (size_t left = count_entries_left(history, before_reload); left > 0; left--)
        if (!advance(history, status))
            return false;
    return true;
}

mw_status mw_history_step(mw_history *history)
{
    mw_status status;
    int64_t position = history->now.position;
    // Only a recording that was never sought has anything left of its position.
    if (!play_to(history, position, false, &status))
        return status;
    if (position == history->played + history->planned)
        return mw_history_do(history, (mw_entry){.type = MW_ENTRY_STEP}, &(mw_deed){0});
    play_to(history, position + 1, false, &status);
    return status;
}

static mw_status go(mw_history *history, int64_t position, bool may_stay, bool before_reload)
{
    history->mute_prints = true;
    mw_status status = approach(history, position, may_stay);
    if (status == MW_OK && play_to(history, position, before_reload, &status))
        status = MW_OK;
    history->mute_prints = false;
    return status;
}

void mw_history_come_back(mw_history *history)
{
    int64_t position = history->now.position;
    history->now = (mw_bookmark){.position = history->first, .code = history->now.code};
    go(history, position < history->played ? position : history->played, false, false);
}

// Whether the world may have obeyed commands that belong to the next step.
static bool has_overshot(const mw_history *history)
{
    const mw_bookmark *now = &history->now;
    return now->after_command && !now->setting_up &&
           now->position < history->played + history->planned;
}

static mw_status travel(mw_history *history, int64_t position, bool before_reload)
{
    if (!mw_world_is_idle(history->world) || position < history->first ||
        position > history->played + history->planned)
        return MW_ERR_ARG;
    bool may_stay = position > history->now.position ||
                    (position == history->now.position && !before_reload && !has_overshot(history));
    return go(history, position, may_stay, before_reload);
}

mw_status mw_history_seek(mw_history *history, int64_t position)
{
    return travel(history, position, false);
}

mw_status mw_history_retry(mw_history *history, int64_t position)
{
    mw_status status = travel(history, position, true);
    if (status != MW_OK)
        return status;
    status = mw_history_reload(history);
    mw_history_seek(history, position);
    return status;
}
