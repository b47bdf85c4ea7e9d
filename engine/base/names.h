/// Interned names, which compare by pointer, and small numbered sets of them.
#ifndef MW_BASE_NAMES_H
#define MW_BASE_NAMES_H

#include "base/memory.h"

#include <string.h>

enum { MW_MAX_NAME_LENGTH = 128, MW_MAX_NAMES = 65536, MW_ROSTER_SIZE = 64 };

typedef struct mw_names {
    const char **slots;
    size_t count, capacity;
    mw_arena texts;
} mw_names;

/// The one copy of a name, which lives until mw_names_free. NULL if the name is too long, there are
/// too many, or memory ran out.
const char *mw_names_intern(mw_memory *memory, mw_names *names, const char *text);

void mw_names_free(mw_memory *memory, mw_names *names);

/// Numbers the names of one sort, such as teams, so that a set of them fits in 64 bits.
typedef struct mw_roster {
    const char *names[MW_ROSTER_SIZE];
    int count;
} mw_roster;

/// The number of a name, or -1.
static inline int mw_roster_find(const mw_roster *roster, const char *text)
{
    for (int i = 0; i < roster->count; i++)
        if (roster->names[i][0] == text[0] && strcmp(roster->names[i], text) == 0)
            return i;
    return -1;
}

/// The number of a name, which is added if it is new and must outlive the roster. -1 if full.
int mw_roster_add(mw_roster *roster, const char *name);

#endif
