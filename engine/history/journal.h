/// The entries of a history's journal. Each stands alone, so a journal can be cut or spliced
/// between any two.
#ifndef MW_HISTORY_JOURNAL_H
#define MW_HISTORY_JOURNAL_H

#include "history/tape.h"
#include "mobwright/history.h"
#include "sim/world.h"

/// Recordings hold these numbers.
typedef enum mw_entry_type {
    MW_ENTRY_LOAD = MW_MARK_LOAD,       ///< The scene, its parameters as data, and the seed.
    MW_ENTRY_RELOAD = MW_MARK_RELOAD,   ///< No operand.
    MW_ENTRY_EVAL = MW_MARK_EVAL,       ///< The source as text.
    MW_ENTRY_RESTORE = MW_MARK_RESTORE, ///< The snapshot as data, and any scene to load afresh.
    MW_ENTRY_STEP,
    MW_ENTRY_CHECK,   ///< The world's hash as the number.
    MW_ENTRY_COMMAND, ///< An mw_command as data, and the entity that it made as the number.
    MW_ENTRY_TYPES,
} mw_entry_type;

/// One call that changed the world.
typedef struct mw_entry {
    mw_entry_type type;
    uint64_t code;  ///< The version of the code that ran once it was done.
    mw_bytes input; ///< The controls and the aim as it began.
    const char *text;
    mw_bytes data;
    uint64_t number;
    mw_bytes answers; ///< What the host's functions gave while it ran.
    /// If the call cannot be repeated exactly, a snapshot of what it led to and the error it gave.
    mw_bytes outcome;
    const char *error;
} mw_entry;

void mw_entry_put(mw_archive *io, mw_entry entry);

/// Reads the entry at an offset, and moves that past it. False at the end, and if the entry makes
/// no sense. The entry points into the tape.
bool mw_entry_get(const mw_buffer *tape, size_t *offset, mw_entry *entry);

/// Writes the controls and the aim as the host has set them: nothing, if all are at rest.
void mw_input_put(mw_archive *io, const mw_state *state);

/// Whether it runs scripts, and so holds the input. An entry that does not leaves the input alone.
bool mw_entry_has_input(const mw_entry *entry);

/// Sets the input as an entry has it. A control that the scene no longer has is left out.
void mw_entry_apply_input(mw_world *world, const mw_entry *entry);

/// Whether it loads a scene afresh, and so can begin a journal.
bool mw_entry_names_scene(const mw_entry *entry);

void mw_params_put(mw_archive *io, const mw_param *params, size_t count);

/// Makes the call that an entry stands for, unless it is a command. `*result` is an eval's.
mw_status mw_entry_perform(mw_world *world, const mw_entry *entry, const char **result);

#endif
