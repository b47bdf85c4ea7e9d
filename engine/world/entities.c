#include "world/entities.h"

enum { PAGE_BYTES = MW_PAGE_SIZE * sizeof(mw_body) };
_Static_assert((int)PAGE_BYTES <= (int)MW_POOL_LIMIT, "only a pool aligns pages to the cache line");

static mw_status add_page(mw_entities *entities, mw_memory *memory)
{
    if (entities->pages.count == MW_MAX_ENTITIES / MW_PAGE_SIZE)
        return MW_ERR_LIMIT;
    if (!MW_RESERVE(memory, entities->pages, entities->pages.count + 1))
        return MW_ERR_MEMORY;
    mw_body *bodies = mw_allocate(memory, PAGE_BYTES);
    if (!bodies)
        return MW_ERR_MEMORY;
    entities->pages.items[entities->pages.count++] = (mw_page){.bodies = bodies};
    return MW_OK;
}

// The first of a kind's pages that has room, else the first empty one, which may be one past the
// end.
static uint32_t choose_page(mw_entities *entities, int kind)
{
    const mw_page *pages = entities->pages.items;
    uint32_t count = (uint32_t)entities->pages.count, page = entities->first_open_page[kind];
    while (page < count && (pages[page].kind != kind || !pages[page].used || !~pages[page].used))
        page++;
    if (page >= count) {
        for (page = entities->first_empty_page; page < count && pages[page].used;)
            page++;
        entities->first_empty_page = page;
    }
    return entities->first_open_page[kind] = page;
}

mw_status mw_entities_add(mw_entities *entities, mw_memory *memory, const mw_kind *kind,
                          mw_entity handle, mw_body **out)
{
    if (!handle && entities->last_id == MW_LAST_ID)
        return MW_ERR_LIMIT;
    if (!MW_RESERVE(memory, entities->lineup, entities->mob_count + 1 + MW_LOOKAHEAD))
        return MW_ERR_MEMORY;
    uint32_t number =
        handle ? mw_handle_slot(handle) / MW_PAGE_SIZE : choose_page(entities, kind->number);
    while (number >= entities->pages.count) {
        mw_status status = add_page(entities, memory);
        if (status != MW_OK)
            return status;
    }
    mw_page *page = &entities->pages.items[number];
    uint32_t place =
        handle ? mw_handle_slot(handle) % MW_PAGE_SIZE : (uint32_t)__builtin_ctzll(~page->used);
    if (page->used & MW_BIT(place) || (page->used && page->kind != kind->number) ||
        mw_handle_id(handle) > entities->last_id)
        return MW_ERR_ARG;
    page->used |= MW_BIT(place);
    page->kind = kind->number;
    entities->counts[kind->number]++;
    *(kind->projectile ? &entities->projectile_count : &entities->mob_count) += 1;

    *out = &page->bodies[place];
    memset(*out, 0, sizeof **out);
    (*out)->kind = kind;
    (*out)->handle =
        handle ? handle
               : mw_handle_make(++entities->last_id, kind->number, number * MW_PAGE_SIZE + place);
    return MW_OK;
}

void mw_entities_join(mw_entities *entities, mw_body *body)
{
    uint32_t slot = mw_handle_slot(body->handle);
    mw_page *page = &entities->pages.items[slot / MW_PAGE_SIZE];
    *(body->kind->projectile ? &page->projectiles : &page->mobs) |= MW_BIT(slot % MW_PAGE_SIZE);
    body->flags |= MW_JOINED;
}

size_t mw_entities_line_up(mw_entities *entities)
{
    mw_body **lineup = entities->lineup.items;
    size_t count = 0;
    MW_EACH_MOB (mob, entities)
        lineup[count++] = mob;
    for (size_t i = 0; count > 0 && i < MW_LOOKAHEAD; i++)
        lineup[count + i] = lineup[count - 1];
    return entities->lineup.count = count;
}

static void remember_removal(mw_entities *entities, mw_memory *memory, mw_removal removal)
{
    if (entities->removals.count == MW_REMEMBERED_REMOVALS)
        entities->removals.items[entities->removal_count++ % MW_REMEMBERED_REMOVALS] = removal;
    else
        entities->removal_count += MW_PUSH(memory, entities->removals, removal);
}

void mw_entities_remove(mw_entities *entities, mw_memory *memory, mw_body *body, int64_t tick)
{
    uint32_t slot = mw_handle_slot(body->handle), number = slot / MW_PAGE_SIZE;
    mw_page *page = &entities->pages.items[number];
    page->used &= ~MW_BIT(slot % MW_PAGE_SIZE);
    page->mobs &= page->used;
    page->projectiles &= page->used;
    if (number < entities->first_open_page[page->kind])
        entities->first_open_page[page->kind] = number;
    if (!page->used && number < entities->first_empty_page)
        entities->first_empty_page = number;
    entities->counts[page->kind]--;
    *(body->kind->projectile ? &entities->projectile_count : &entities->mob_count) -= 1;
    remember_removal(entities, memory, (mw_removal){body->handle, tick});
    body->handle = 0;
    body->flags = 0;
}

bool mw_entities_removal_tick(const mw_entities *entities, mw_entity entity, int64_t *tick)
{
    for (size_t age = 1; age <= entities->removals.count; age++) {
        const mw_removal *removal =
            &entities->removals.items[(entities->removal_count - age) % MW_REMEMBERED_REMOVALS];
        *tick = removal->tick;
        if (removal->entity == entity)
            return true;
    }
    return false;
}

void mw_entities_clear(mw_entities *entities, mw_memory *memory)
{
    for (size_t i = 0; i < entities->pages.count; i++)
        mw_free(memory, entities->pages.items[i].bodies, PAGE_BYTES);
    MW_RELEASE(memory, entities->pages);
    MW_RELEASE(memory, entities->removals);
    MW_RELEASE(memory, entities->lineup);
    memset(entities, 0, sizeof *entities);
}
