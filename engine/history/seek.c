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

// Plays up to a position's next step, or with `before_reload` to a reload that comes sooner.
static mw_status play_to(mw_history *history, int64_t position, bool before_reload)
{
    for (;;) {
        mw_entry_type next = mw_history_next_type(history);
        if (history->now.position == position &&
            (next == MW_ENTRY_STEP || (next == MW_ENTRY_RELOAD && before_reload)))
            return MW_OK;
        if (next == MW_ENTRY_STEP && history->now.position == history->played + history->planned)
            return MW_ERR_ARG; // A step of the plan could not be taken.
        mw_status status = mw_history_advance(history);
        if (status == MW_ERR_MEMORY)
            return status;
        if (!mw_script_scene(history->world->script))
            return status == MW_OK ? MW_ERR_FILE : status;
    }
}

static mw_status travel(mw_history *history, int64_t position, bool before_reload)
{
    if (position < history->first || position > history->played + history->planned)
        return MW_ERR_ARG;
    bool may_stay =
        position > history->now.position || (position == history->now.position && !before_reload);
    history->mute_prints = true;
    mw_status status = approach(history, position, may_stay);
    if (status == MW_OK)
        status = play_to(history, position, before_reload);
    history->mute_prints = false;
    return status;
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
