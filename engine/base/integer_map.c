#include "base/integer_map.h"

#include "base/digest.h"

enum { FEWEST_SLOTS = 16 };

// The key's slot, or else the free one where it belongs.
static mw_integer_pair *slot_for(const mw_integer_map *map, uint64_t key)
{
    size_t mask = map->slots.count - 1, at = (size_t)mw_digest_integer(0, key) & mask;
    while (map->slots.items[at].used && map->slots.items[at].key != key)
        at = (at + 1) & mask;
    return &map->slots.items[at];
}

uint64_t mw_integer_map_get(const mw_integer_map *map, uint64_t key, uint64_t absent)
{
    const mw_integer_pair *slot = map->count ? slot_for(map, key) : NULL;
    return slot && slot->used ? slot->value : absent;
}

static bool grow(mw_integer_map *map, mw_memory *memory)
{
    mw_integer_map larger = {.count = map->count};
    size_t wanted = 2 * map->slots.count < FEWEST_SLOTS ? FEWEST_SLOTS : 2 * map->slots.count;
    if (!MW_EXTEND(memory, larger.slots, wanted))
        return false;
    for (size_t i = 0; i < map->slots.count; i++)
        if (map->slots.items[i].used)
            *slot_for(&larger, map->slots.items[i].key) = map->slots.items[i];
    MW_RELEASE(memory, map->slots);
    *map = larger;
    return true;
}

bool mw_integer_map_set(mw_integer_map *map, mw_memory *memory, uint64_t key, uint64_t value)
{
    bool is_new = map->count == 0 || !slot_for(map, key)->used;
    if (is_new && 2 * map->count >= map->slots.count && !grow(map, memory))
        return false;
    *slot_for(map, key) = (mw_integer_pair){key, value, true};
    map->count += is_new;
    return true;
}

void mw_integer_map_free(mw_integer_map *map, mw_memory *memory)
{
    MW_RELEASE(memory, map->slots);
    map->count = 0;
}
