/// The times at which keys of a mob's memory are cleared. The memory itself is the script layer's.
#ifndef MW_WORLD_EXPIRY_H
#define MW_WORLD_EXPIRY_H

#include "world/body.h"

enum { MW_MAX_EXPIRIES = 1024 };

#define MW_EXPIRY_LIMIT "1024 memories of one mob that expire"

/// Gives a key a time, in place of any that it had.
mw_status mw_expiry_set(mw_memory *memory, mw_body *mob, mw_expiry expiry);

/// Takes away a key's time, if it has one.
void mw_expiry_cancel(mw_memory *memory, mw_body *mob, mw_expiry key);

/// The soonest, if its time has come by a tick; or else NULL.
MW_INLINE const mw_expiry *mw_expiry_due(const mw_body *mob, int64_t tick)
{
    const mw_extras *extras = mw_extras_of(mob);
    size_t count = extras->expiries.count;
    const mw_expiry *soonest = count > 0 ? &extras->expiries.items[count - 1] : NULL;
    return soonest && soonest->tick <= tick ? soonest : NULL;
}

#endif
