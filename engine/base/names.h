/// Interned names, which compare by pointer, and small numbered sets of them.
#ifndef MW_BASE_NAMES_H
#define MW_BASE_NAMES_H

#include "base/memory.h"

#include <string.h>

enum {
    MW_MAX_NAME_LENGTH = 128,
    /// No name is freed until there are this many. See mobwright/view.h.
    MW_LASTING_NAMES = 1 << 16,
    MW_MAX_NAMES = 1 << 22,
    MW_ROSTER_SIZE = 64,
};

typedef struct mw_names {
    const char **slots;
    size_t count, capacity;
    size_t survivors; ///< Of the last sweep.
} mw_names;

/// The one copy of a name, which lives until a sweep finds it neither marked nor kept. NULL if the
/// name is too long, there are too many, or memory ran out.
const char *mw_names_intern(mw_memory *memory, mw_names *names, const char *text);

/// Makes an interned name last until mw_names_free, as definitions need. Passes it, or NULL, on.
const char *mw_name_keep(const char *name);

/// Spares a name from the next sweep. Text that is not one of these names is ignored.
void mw_names_mark(const mw_names *names, const char *name);

/// Whether so many have been made that a sweep is worth its cost.
static inline bool mw_names_need_sweeping(const mw_names *names)
{
    return names->count > MW_LASTING_NAMES && names->count >= 2 * names->survivors;
}

/// Frees those that are neither marked nor kept.
void mw_names_sweep(mw_memory *memory, mw_names *names);

void mw_names_free(mw_memory *memory, mw_names *names);

/// Numbers the names of one sort, such as teams, so that a set of them fits in 64 bits.
typedef struct mw_roster {
    const char *names[MW_ROSTER_SIZE];
    int count;
    /// The numbers, as bits, that were given out at run time, and that no definition has.
    uint64_t borrowed;
    uint64_t recent; ///< Those that have been asked for since the host's call began.
} mw_roster;

/// The number of a name, or -1.
static inline int mw_roster_find(const mw_roster *roster, const char *text)
{
    for (int i = 0; i < roster->count; i++)
        if (roster->names[i][0] == text[0] && strcmp(roster->names[i], text) == 0)
            return i;
    return -1;
}

/// The number of a name, which is never given to another. The name is added if it is new, and must
/// outlive the roster. -1 if full.
int mw_roster_add(mw_roster *roster, const char *name);

#endif
