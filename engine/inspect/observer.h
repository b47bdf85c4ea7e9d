/// What is kept about mobs only for the sake of inspecting them. None of it is simulation state:
/// nothing that decides reads it, and whatever there is no memory for is simply not kept.
#ifndef MW_INSPECT_OBSERVER_H
#define MW_INSPECT_OBSERVER_H

#include "ai/mind.h"
#include "mobwright/inspect.h"
#include "world/state.h"

enum { MW_NOTE_SIZE = 160, MW_MOST_SPANS = 128, MW_MOST_SHAPES = 256, MW_MISHAPS = 32 };

/// About one goal of one mob, or with no id about the mob itself.
typedef struct mw_remarks {
    const char *id;
    bool refused; ///< `can_start` returned false when it was last asked.
    int64_t asked_tick, note_tick, drawn_tick;
    char *note;
    MW_ARRAY(mw_shape) shapes; ///< All from `drawn_tick`.
} mw_remarks;

typedef struct mw_dossier {
    mw_entity mob;
    MW_ARRAY(mw_remarks) remarks;
    MW_ARRAY(mw_goal_span) spans; ///< Oldest first.
} mw_dossier;

/// The latest failure of a goal at one line.
typedef struct mw_mishap {
    const char *goal;
    uint64_t location; ///< A digest of the file and line.
    uint64_t serial;   ///< Higher for a later one.
    char message[256];
} mw_mishap;

typedef struct mw_observer {
    bool on;
    MW_ARRAY(mw_dossier) dossiers; ///< By the mob's slot.
    /// These are kept even while it is off, and outlast the code, since a rewind brings benched
    /// goals back.
    mw_mishap mishaps[MW_MISHAPS];
    uint64_t mishap_serial;
} mw_observer;

/// Drops the dossiers.
void mw_observer_clear(mw_observer *observer, mw_memory *memory);

/// Drops those of the mobs that are gone.
void mw_observer_trim(mw_observer *observer, mw_memory *memory, const mw_entities *entities);

/// Spares the names that it holds from the next sweep.
void mw_observer_mark_names(const mw_observer *observer, const mw_names *names);

/// What has been kept about a mob, or about one of its goals. Never NULL, but it may be empty.
const mw_dossier *mw_observer_dossier(const mw_observer *observer, const mw_body *mob);
const mw_remarks *mw_dossier_remarks(const mw_dossier *dossier, const char *id);

/// Keeps what a goal failed with, in place of the oldest mishap.
void mw_observe_mishap(mw_observer *observer, mw_slot *slot, uint64_t location,
                       const char *message);

/// What benched a goal on this mob, or else that goal's latest failure, or else NULL.
const char *mw_observer_mishap(const mw_observer *observer, const mw_slot *slot);

// These keep one thing each, and are only for an observer that is on. `id` is a goal's, or NULL.

void mw_observe_answer(mw_observer *observer, mw_state *state, const mw_body *mob, const char *id,
                       bool can_start);

/// Call it while the slot still has the tick at which the goal started.
void mw_observe_stop(mw_observer *observer, mw_state *state, const mw_body *mob,
                     const mw_slot *slot);

/// Empty text takes the note away.
void mw_observe_note(mw_observer *observer, mw_state *state, const mw_body *mob, const char *id,
                     const char *text);

/// The first shape of a tick replaces those of earlier ticks.
void mw_observe_shape(mw_observer *observer, mw_state *state, const mw_body *mob, const char *id,
                      const mw_shape *shape);

#endif
