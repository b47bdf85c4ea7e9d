#include "world/entities.h"

enum {
    PAGE_BYTES = MW_PAGE_SIZE * sizeof(mw_body),
    SPARE_PAGES = 4,
    SPARE_SHARE = 256, ///< One more is kept for each so many pages.
    SPARE_HANDLES = 64,
};

// A stale handle or an entry of the index may lead to any slot, so a page with no bodies of its own
// has these. They are only ever read.
static const mw_body blanks[MW_PAGE_SIZE];

static mw_page blank_page(void)
{
    return (mw_page){.bodies = (mw_body *)blanks};
}

// Makes sure that a page exists, and has bodies of its own.
static mw_status open_page(mw_entities *entities, mw_memory *memory, uint32_t number)
{
    if (number >= MW_MAX_ENTITIES / MW_PAGE_SIZE)
        return MW_ERR_LIMIT;
    while (number >= entities->pages.count)
        if (!MW_PUSH(memory, entities->pages, blank_page()))
            return MW_ERR_MEMORY;
    mw_page *page = &entities->pages.items[number];
    mw_body *bodies = page->bodies == blanks ? mw_allocate_lines(memory, PAGE_BYTES) : page->bodies;
    if (!bodies)
        return MW_ERR_MEMORY;
    page->bodies = bodies;
    page->was_wanted = true;
    return MW_OK;
}

static void close_page(mw_page *page, mw_memory *memory)
{
    if (page->bodies != blanks)
        mw_free_lines(memory, page->bodies, PAGE_BYTES);
    *page = blank_page();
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

static bool is_directory_bloated(const mw_entities *entities)
{
    return entities->directory.count >
           2 * (entities->mob_count + entities->projectile_count) + SPARE_HANDLES;
}

// False if memory ran out. The directory is then dropped.
static bool add_to_directory(mw_entities *entities, mw_memory *memory, mw_entity handle)
{
    if (mw_keyed_push(memory, &entities->directory, mw_handle_id(handle), handle))
        return true;
    MW_RELEASE(memory, entities->directory);
    return false;
}

mw_body *mw_entities_find_id(mw_entities *entities, mw_memory *memory, uint64_t id, bool plain)
{
    mw_keyed_array *directory = &entities->directory;
    if (directory->count > 0 && !plain) {
        size_t at = mw_keyed_seek(directory, id, 0);
        bool is_listed = at < directory->count && directory->items[at].key == id;
        return is_listed ? mw_entities_find(entities, directory->items[at].value) : NULL;
    }
    mw_body *found = NULL;
    bool is_listing = !plain;
    MW_EACH_ENTITY (body, entities) {
        found = mw_handle_id(body->handle) == id ? body : found;
        is_listing = is_listing && add_to_directory(entities, memory, body->handle);
    }
    mw_sort(directory);
    return found;
}

mw_status mw_entities_add(mw_entities *entities, mw_memory *memory, const mw_kind *kind,
                          mw_entity handle, mw_body **out)
{
    if (!handle && entities->last_id == MW_LAST_ID)
        return MW_ERR_LIMIT;
    uint32_t number =
        handle ? mw_handle_slot(handle) / MW_PAGE_SIZE : choose_page(entities, kind->number);
    mw_status status = open_page(entities, memory, number);
    if (status != MW_OK)
        return status;
    mw_page *page = &entities->pages.items[number];
    uint32_t at =
        handle ? mw_handle_slot(handle) % MW_PAGE_SIZE : (uint32_t)mw_lowest_bit(~page->used);
    if (page->used & MW_BIT(at) || (page->used && page->kind != kind->number) ||
        mw_handle_id(handle) > entities->last_id)
        return MW_ERR_ARG;
    page->used |= MW_BIT(at);
    page->kind = kind->number;
    entities->counts[kind->number]++;
    *(kind->projectile ? &entities->projectile_count : &entities->mob_count) += 1;

    *out = &page->bodies[at];
    memset(*out, 0, sizeof **out);
    (*out)->kind = kind;
    (*out)->handle =
        handle ? handle
               : mw_handle_make(++entities->last_id, kind->number, number * MW_PAGE_SIZE + at);
    // Only a new id is sure to keep the directory in order.
    if (handle || is_directory_bloated(entities))
        MW_RELEASE(memory, entities->directory);
    if (entities->directory.count > 0)
        add_to_directory(entities, memory, (*out)->handle);
    return MW_OK;
}

void mw_entities_join(mw_entities *entities, mw_body *body)
{
    uint32_t slot = mw_handle_slot(body->handle);
    mw_page *page = &entities->pages.items[slot / MW_PAGE_SIZE];
    *(body->kind->projectile ? &page->projectiles : &page->mobs) |= MW_BIT(slot % MW_PAGE_SIZE);
    body->flags |= MW_JOINED;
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

bool mw_entities_removal_tick(const mw_entities *entities, uint64_t id, int64_t *tick)
{
    for (size_t age = 1; age <= entities->removals.count; age++) {
        const mw_removal *removal =
            &entities->removals.items[(entities->removal_count - age) % MW_REMEMBERED_REMOVALS];
        *tick = removal->tick;
        if (mw_handle_id(removal->entity) == id)
            return true;
    }
    return false;
}

bool mw_entities_trim(mw_entities *entities, mw_memory *memory)
{
    size_t idle = 0, spare = SPARE_PAGES + entities->pages.count / SPARE_SHARE;
    size_t used = 0, end = 0;
    for (size_t i = 0; i < entities->pages.count; i++) {
        mw_page *page = &entities->pages.items[i];
        if (!page->used && !page->was_wanted && page->bodies != blanks && ++idle > spare)
            close_page(page, memory);
        page->was_wanted = false;
        used += page->used != 0;
        end = page->bodies == blanks ? end : i + 1;
    }
    MW_TRUNCATE(memory, entities->pages, end);
    if (is_directory_bloated(entities))
        MW_RELEASE(memory, entities->directory);
    return idle > spare + used / 2;
}

void mw_entities_clear(mw_entities *entities, mw_memory *memory)
{
    for (size_t i = 0; i < entities->pages.count; i++)
        close_page(&entities->pages.items[i], memory);
    MW_RELEASE(memory, entities->pages);
    MW_RELEASE(memory, entities->removals);
    MW_RELEASE(memory, entities->directory);
    memset(entities, 0, sizeof *entities);
}
