/// Where entities live, and the handles that name them.
///
/// Bodies lie in pages that never move, so a pointer holds for the rest of the tick. A page holds
/// one kind only: a pass over the world then runs the same scripts many times in a row, which the
/// processor predicts far better than a mixture.
#ifndef MW_WORLD_ENTITIES_H
#define MW_WORLD_ENTITIES_H

#include "base/sort.h"
#include "world/body.h"

// A handle is the id, then the kind, then the slot. So handles sort as ids do, and one that has
// outlived its entity still says what that was.
enum {
    MW_SLOT_BITS = 21,
    MW_KIND_BITS = 10,
    MW_PAGE_SIZE = 64,
    MW_MAX_ENTITIES = 1 << MW_SLOT_BITS,
    MW_LOOKAHEAD = 16,
    MW_REMEMBERED_REMOVALS = 1 << 16,
};

#define MW_LAST_ID (INT64_MAX >> (MW_SLOT_BITS + MW_KIND_BITS - 1))

typedef struct mw_page {
    mw_body *bodies; ///< While it is empty, these may be blanks that all such pages share.
    uint64_t used;   ///< Bit i is bodies[i].
    uint64_t mobs, projectiles; ///< Those that have joined. A page has one sort or the other.
    int kind;
    bool was_wanted; ///< It has taken in an entity since the last trim.
} mw_page;

typedef struct mw_removal {
    mw_entity entity;
    int64_t tick;
} mw_removal;

typedef struct mw_entities {
    MW_ARRAY(mw_page) pages;
    uint32_t first_open_page[MW_MAX_KINDS]; ///< No earlier page of the kind has room.
    uint32_t first_empty_page;              ///< No earlier page is empty.
    uint32_t counts[MW_MAX_KINDS];
    size_t mob_count, projectile_count;
    bool has_resized; ///< The bodies of a page may differ in size.
    uint64_t last_id;
    MW_ARRAY(mw_removal) removals; ///< A ring, once it is full.
    uint64_t removal_count;
    mw_keyed_array directory; ///< Handles by id, some of them stale. Empty until it is asked for.
} mw_entities;

MW_INLINE mw_entity mw_handle_make(uint64_t id, int kind, uint32_t slot)
{
    return id << (MW_SLOT_BITS + MW_KIND_BITS) | (uint64_t)kind << MW_SLOT_BITS | slot;
}

MW_INLINE uint64_t mw_handle_id(mw_entity entity)
{
    return entity >> (MW_SLOT_BITS + MW_KIND_BITS);
}

MW_INLINE int mw_handle_kind(mw_entity entity)
{
    return (int)(entity >> MW_SLOT_BITS) & (MW_MAX_KINDS - 1);
}

MW_INLINE uint32_t mw_handle_slot(mw_entity entity)
{
    return (uint32_t)entity & (MW_MAX_ENTITIES - 1);
}

/// Every entity's slot is below this.
MW_INLINE size_t mw_entities_slots(const mw_entities *entities)
{
    return entities->pages.count * MW_PAGE_SIZE;
}

/// The body in a slot of a page that exists, whether the slot is in use or not.
MW_INLINE mw_body *mw_entities_at(const mw_entities *entities, uint32_t slot)
{
    MW_ASSERT(slot / MW_PAGE_SIZE < entities->pages.count);
    return &entities->pages.items[slot / MW_PAGE_SIZE].bodies[slot % MW_PAGE_SIZE];
}

/// The body that a handle names, or NULL if it is zero or that entity has been removed.
MW_INLINE mw_body *mw_entities_find(const mw_entities *entities, mw_entity entity)
{
    uint32_t slot = mw_handle_slot(entity);
    if (!entity || MW_UNLIKELY(slot / MW_PAGE_SIZE >= entities->pages.count))
        return NULL;
    mw_body *body = mw_entities_at(entities, slot);
    return MW_LIKELY(body->handle == entity) ? body : NULL;
}

/// As mw_entities_find, but NULL for the dead too.
MW_INLINE mw_body *mw_entities_find_living(const mw_entities *entities, mw_entity entity)
{
    mw_body *body = mw_entities_find(entities, entity);
    return body && MW_LIKELY(body->flags & MW_ALIVE) ? body : NULL;
}

/// A mob's target, if that is alive and can be hurt.
MW_INLINE mw_body *mw_body_target(const mw_entities *entities, const mw_body *mob)
{
    mw_body *target = mw_entities_find(entities, mob->target);
    return target && (target->flags & (MW_ALIVE | MW_INVULNERABLE)) == MW_ALIVE ? target : NULL;
}

/// Gives a zeroed body with its handle and kind set. If `handle` is zero it gets a new one, in the
/// first free slot for the kind; else it is one that was saved, and MW_ERR_ARG if it cannot be so.
mw_status mw_entities_add(mw_entities *entities, mw_memory *memory, const mw_kind *kind,
                          mw_entity handle, mw_body **out);

/// The body with an id, or NULL. With `plain` it looks at every one, and keeps no directory.
mw_body *mw_entities_find_id(mw_entities *entities, mw_memory *memory, uint64_t id, bool plain);

/// Lets the loops over mobs or projectiles see a body.
void mw_entities_join(mw_entities *entities, mw_body *body);

/// Frees a body's slot. What the body owns must have been freed.
void mw_entities_remove(mw_entities *entities, mw_memory *memory, mw_body *body, int64_t tick);

/// When the entity with an id was removed. If that is forgotten, returns false, and lowers `*tick`
/// to one by which it was. A restore forgets, so scripts must never see this.
bool mw_entities_removal_tick(const mw_entities *entities, uint64_t id, int64_t *tick);

/// Gives back the empty pages that have taken in no entity since the last call, but for a few. That
/// may leave fewer slots. Returns whether those pages were a large share of all.
bool mw_entities_trim(mw_entities *entities, mw_memory *memory);

/// Frees every page, and starts ids again from 1.
void mw_entities_clear(mw_entities *entities, mw_memory *memory);

// Loops in slot order. The loop's body may add entities and remove the present one, but not
// `break`.
#define MW_EACH_IN_PAGES(body, entities, set)                                                 \
    for (size_t body##_page = 0; body##_page < (entities)->pages.count; body##_page++)        \
        MW_EACH_BIT (body##_bit, (entities)->pages.items[body##_page].set)                    \
            for (mw_body * (body) = &(entities)->pages.items[body##_page].bodies[body##_bit]; \
                 (body); (body) = NULL)
#define MW_EACH_ENTITY(body, entities) MW_EACH_IN_PAGES (body, entities, used)
#define MW_EACH_MOB(body, entities) MW_EACH_IN_PAGES (body, entities, mobs)
#define MW_EACH_PROJECTILE(body, entities) MW_EACH_IN_PAGES (body, entities, projectiles)

#endif
