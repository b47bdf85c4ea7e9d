#include "world/expiry.h"

// Takes a key out of the list. The search begins with those that are soonest due.
static void take_out(mw_extras *extras, mw_expiry key)
{
    mw_expiry *items = extras->expiries.items;
    for (size_t i = extras->expiries.count; i-- > 0;) {
        if (items[i].name == key.name && items[i].entity == key.entity) {
            memmove(&items[i], &items[i + 1], (--extras->expiries.count - i) * sizeof *items);
            return;
        }
    }
}

mw_status mw_expiry_set(mw_memory *memory, mw_body *mob, mw_expiry expiry)
{
    mw_extras *extras = mw_body_extend(memory, mob);
    if (!extras)
        return MW_ERR_MEMORY;
    take_out(extras, expiry);
    size_t at = extras->expiries.count;
    if (at == MW_MAX_EXPIRIES)
        return MW_ERR_LIMIT;
    if (!MW_PUSH(memory, extras->expiries, expiry))
        return MW_ERR_MEMORY;
    mw_expiry *items = extras->expiries.items;
    for (; at > 0 && items[at - 1].tick < expiry.tick; at--)
        items[at] = items[at - 1];
    items[at] = expiry;
    mob->flags |= MW_TIMED;
    return MW_OK;
}

void mw_expiry_cancel(mw_memory *memory, mw_body *mob, mw_expiry key)
{
    if (!mob->extras)
        return;
    take_out(mob->extras, key);
    if (mob->extras->expiries.count == 0)
        MW_RELEASE(memory, mob->extras->expiries);
}
