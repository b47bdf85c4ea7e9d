// A history's snapshots, and keeping the whole of it within its memory limit.
#include "history/history.h"

/// Steps by which every keyframe counts as older, so that the last few are not kept at any cost.
enum { HEAD_START = 1000 };

size_t mw_history_bytes(const mw_history *history)
{
    return history->journal.capacity + history->plan.capacity + history->frames.capacity +
           history->unread.capacity + history->operands.capacity + history->answers.given.capacity +
           mw_bundle_bytes(&history->bundle) + history->keyframe_bytes +
           history->keyframes.capacity * sizeof(mw_keyframe) +
           history->marks.capacity * sizeof(mw_mark);
}

static void drop(mw_history *history, size_t index)
{
    mw_keyframe *keyframe = &history->keyframes.items[index];
    history->keyframe_bytes -= keyframe->size;
    mw_free(history->memory, keyframe->snapshot, keyframe->size);
    memmove(keyframe, keyframe + 1, (--history->keyframes.count - index) * sizeof *keyframe);
}

void mw_keyframes_cut(mw_history *history, size_t offset)
{
    for (size_t count = history->keyframes.count;
         count > 0 && history->keyframes.items[count - 1].at.offset >= offset; count--)
        drop(history, count - 1);
}

size_t mw_keyframes_up_to(const mw_history *history, size_t offset)
{
    size_t low = 0, high = history->keyframes.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (history->keyframes.items[middle].at.offset <= offset)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const mw_keyframe *mw_keyframes_find(const mw_history *history, int64_t position)
{
    for (size_t i = history->keyframes.count; i-- > 0;)
        if (history->keyframes.items[i].at.position <= position)
            return &history->keyframes.items[i];
    return NULL;
}

// The one whose loss leaves the smallest gap for its age. The first is never chosen.
static size_t least_needed(const mw_history *history)
{
    const mw_keyframe *keyframes = history->keyframes.items;
    size_t count = history->keyframes.count, chosen = count - 1;
    double least = INFINITY;
    for (size_t i = 1; i + 1 < count; i++) {
        double gap = (double)(keyframes[i + 1].at.position - keyframes[i - 1].at.position);
        double need = gap / (double)(history->played - keyframes[i].at.position + HEAD_START);
        if (need < least) {
            least = need;
            chosen = i;
        }
    }
    return chosen;
}

static void shift(mw_bookmark *bookmark, mw_bookmark start)
{
    bookmark->offset -= start.offset;
    bookmark->marks -= start.marks;
}

// Makes a keyframe the journal's start, unless what lies before it is still needed.
static void forget_before(mw_history *history, size_t index)
{
    mw_buffer *journal = &history->journal;
    mw_bookmark start = history->keyframes.items[index].at;
    mw_recorder *recorder = &history->recorder;
    if (start.offset > history->now.offset ||
        (recorder->write && start.offset > recorder->journal_written))
        return;
    while (index-- > 0)
        drop(history, index);
    for (size_t i = 0; i < history->keyframes.count; i++)
        shift(&history->keyframes.items[i].at, start);
    shift(&history->now, start);
    if (history->reader.following)
        shift(&history->reader.end, start);
    journal->count -= start.offset;
    memmove(journal->items, journal->items + start.offset, journal->count);
    history->marks.count -= start.marks;
    memmove(history->marks.items, history->marks.items + start.marks,
            history->marks.count * sizeof(mw_mark));
    history->first = start.position;
    history->forgotten += start.offset;
    history->heard -= start.offset;
    recorder->journal_written -= recorder->write ? start.offset : 0;
}

// The journal is moved each time, so a quarter of what is wanted goes at once.
static void forget_oldest(mw_history *history)
{
    double wanted = history->def.keep_seconds * history->world->state.rules.tick_rate;
    if (wanted > 0 && (double)(history->played - history->first) >= 1.25 * wanted) {
        const mw_keyframe *start =
            mw_keyframes_find(history, history->played - (int64_t)ceil(wanted));
        if (start && start->at.position > history->first)
            forget_before(history, (size_t)(start - history->keyframes.items));
    }
    // The journal's room doubles, so at this size it may be about to take half of the limit.
    size_t index = mw_keyframes_up_to(history, history->journal.count / 4);
    if (history->journal.count > history->def.memory_limit / 4 && index < history->keyframes.count)
        forget_before(history, index);
}

void mw_keyframes_add(mw_history *history, mw_bookmark at, mw_bytes snapshot)
{
    mw_memory *memory = history->memory;
    if (snapshot.size == 0 || !MW_RESERVE(memory, history->keyframes, history->keyframes.count + 1))
        return;
    mw_keyframe keyframe = {at, mw_resize(memory, NULL, 0, snapshot.size), snapshot.size};
    if (!keyframe.snapshot)
        return;
    memcpy(keyframe.snapshot, snapshot.data, snapshot.size);
    size_t index = mw_keyframes_up_to(history, at.offset);
    mw_keyframe *place = &history->keyframes.items[index];
    memmove(place + 1, place, (history->keyframes.count++ - index) * sizeof *place);
    *place = keyframe;
    history->keyframe_bytes += keyframe.size;
}

// Between a recording's sparse snapshots more are taken, but not where they have been thinned.
static bool is_due(const mw_history *history)
{
    double steps = history->def.keyframe_seconds * history->world->state.rules.tick_rate;
    if (!(steps > 0) || fmod((double)history->now.position, ceil(steps)) != 0)
        return false;
    size_t index = mw_keyframes_up_to(history, history->now.offset);
    if (index > 0 && history->keyframes.items[index - 1].at.offset == history->now.offset)
        return false;
    return index == history->keyframes.count ||
           mw_history_bytes(history) < history->def.memory_limit / 2;
}

void mw_keyframes_thin(mw_history *history)
{
    size_t needed = history->forgotten > 0; // Without its start, a journal needs its first.
    while (history->keyframes.count > needed &&
           mw_history_bytes(history) > history->def.memory_limit)
        drop(history, least_needed(history));
}

void mw_keyframes_update(mw_history *history)
{
    if (is_due(history)) {
        mw_keyframes_add(history, history->now, mw_history_snapshot(history));
        forget_oldest(history);
    }
    mw_keyframes_thin(history);
}
