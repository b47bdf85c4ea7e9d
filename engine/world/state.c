#include "world/state.h"

#include "base/text.h"
#include "world/attachment.h"

// A block timer's value packs its cell.
enum { TIMER_XZ_BITS = 24, TIMER_Y_BITS = 16 };

enum { SIEVE_BITS = 16 };

// In place of a timer's serial.
#define SUPERSEDED UINT64_MAX

void mw_state_init(mw_state *state, mw_memory *memory, mw_names *names, uint64_t seed)
{
    static const char *const damage_types[MW_ENGINE_DAMAGE_TYPES] = {
        [MW_DAMAGE_GENERIC] = "generic",
        [MW_DAMAGE_MELEE] = "melee",
        [MW_DAMAGE_PROJECTILE] = "projectile",
        [MW_DAMAGE_EXPLOSION] = "explosion",
        [MW_DAMAGE_FALL] = "fall",
        [MW_DAMAGE_BURNING] = "burning",
        [MW_DAMAGE_VOID] = "void",
    };
    memset(state, 0, sizeof *state);
    state->memory = memory;
    state->names = names;
    state->seed = seed;
    state->random = mw_random_stream(seed, 0);
    state->rules.cell_size = state->rules.tick_rate = 1;
    mw_terrain_init(&state->terrain, &state->rules);
    mw_teams_init(&state->teams);
    mw_attribute_table_init(&state->attributes);
    for (int i = 0; i < MW_ENGINE_DAMAGE_TYPES; i++)
        mw_roster_add(&state->damage_types, damage_types[i]);
    mw_roster_add(&state->phases, "");
    mw_roster_add(&state->goal_flags, "target");
}

static void free_belongings(mw_state *state, mw_body *body)
{
    if (body->extras) {
        mw_attributes_free(state->memory, body);
        mw_text_set(state->memory, &body->extras->label, NULL);
        mw_body_drop_extras(state->memory, body);
    }
    const mw_kind *kind = body->kind;
    body->kind = kind->shared;
    if (kind != body->kind)
        mw_free(state->memory, (void *)kind, sizeof *kind);
    if (body->kind->projectile)
        mw_free(state->memory, body->pierced, (size_t)body->pierced_capacity * sizeof(mw_entity));
}

void mw_state_clear(mw_state *state)
{
    mw_memory *memory = state->memory;
    MW_EACH_ENTITY (body, &state->entities)
        free_belongings(state, body);
    mw_entities_clear(&state->entities, memory);
    mw_terrain_clear(&state->terrain, memory);
    mw_blocks_free(&state->rules, memory);
    mw_level_free(&state->level, memory);
    mw_index_free(&state->index, memory);
    MW_RELEASE(memory, state->queue.effects);
    MW_RELEASE(memory, state->queue.hits);
    MW_RELEASE(memory, state->events);
    MW_RELEASE(memory, state->samples);
    MW_RELEASE(memory, state->results);
    MW_RELEASE(memory, state->departed);
    MW_RELEASE(memory, state->found);
    MW_RELEASE(memory, state->shoved);
    MW_RELEASE(memory, state->solids.list);
    MW_RELEASE(memory, state->region.chunks);
    MW_RELEASE(memory, state->block_timers.entries);
    mw_text_set(memory, &state->caption, NULL);
    uint64_t terrain_version = state->terrain.version;
    bool plain = state->plain;
    mw_state_init(state, memory, state->names, state->seed);
    state->plain = plain;
    state->terrain.version = terrain_version;
}

int mw_state_find_kind(const mw_state *state, const char *name)
{
    for (int i = 0; i < state->kind_count; i++)
        if (state->kind_names[i] == name)
            return i;
    return -1;
}

int mw_state_kind_number(mw_state *state, const char *name)
{
    int number = mw_state_find_kind(state, name);
    if (number >= 0 || state->kind_count == MW_MAX_KINDS)
        return number;
    state->kind_names[state->kind_count] = name;
    return state->kind_count++;
}

mw_status mw_state_make_room(mw_state *state, const mw_kind *kind, mw_entity handle, mw_body **out)
{
    // Room for all to depart at once means that nothing can fail to leave.
    size_t population = state->entities.mob_count + state->entities.projectile_count;
    if (!MW_RESERVE(state->memory, state->departed, population + 1))
        return MW_ERR_MEMORY;
    return mw_entities_add(&state->entities, state->memory, kind, handle, out);
}

mw_status mw_state_spawn(mw_state *state, const mw_kind *kind, mw_vec3 position, mw_body **out)
{
    mw_status status = mw_state_make_room(state, kind, 0, out);
    if (status != MW_OK)
        return status;
    mw_body *body = *out;
    body->flags = MW_ALIVE;
    body->position = mw_limit(position, MW_MAX_COORDINATE);
    body->team = kind->team;
    body->random = mw_random_stream(state->seed, mw_handle_id(body->handle));
    body->facing = (mw_vec2){0, 1};
    body->attributes = kind->attributes;
    body->health = kind->attributes[MW_MAX_HEALTH];
    if (!kind->projectile)
        body->head = body->pitch = body->facing;
    status = mw_state_queue(state, (mw_effect){.type = MW_EFFECT_JOIN, .entity = body->handle});
    if (status != MW_OK)
        mw_entities_remove(&state->entities, state->memory, body, state->tick);
    return status;
}

bool mw_state_set_kind(mw_state *state, mw_body *body, const mw_kind *kind)
{
    mw_size size = mw_extras_of(body)->size;
    bool has_copy = body->kind != body->kind->shared;
    if (!has_copy && size.width == 0) {
        body->kind = kind;
        return true;
    }
    // A copy lasts as long as its body, so that no pointer to it is left dangling.
    mw_kind *copy = has_copy ? (mw_kind *)body->kind : mw_allocate(state->memory, sizeof *copy);
    if (!mw_state_allocated(state, copy))
        return false;
    *copy = *kind;
    if (size.width > 0) {
        double largest = MW_MAX_BODY_CELLS * state->rules.cell_size;
        copy->half_width = mw_clamp(size.width, MW_MIN_BODY_SIZE, largest) / 2;
        copy->height = mw_clamp(size.height, MW_MIN_BODY_SIZE, largest);
        copy->eye_height = kind->eye_height / kind->height * copy->height;
    }
    if (body->attributes == body->kind->attributes)
        body->attributes = copy->attributes;
    body->kind = copy;
    state->entities.has_resized = true;
    return true;
}

void mw_state_join(mw_state *state, mw_body *body)
{
    if (body->flags & MW_JOINED)
        return;
    mw_entities_join(&state->entities, body);
    if (body->kind->solid) {
        state->cached_version = 0;
        mw_state_allocated(state,
                           mw_keyed_push(state->memory, &state->solids.list, 0, body->handle));
    }
    mw_state_reindex(state, body);
}

void mw_state_renew_caches(mw_state *state)
{
    if (state->cached_version == state->terrain.version)
        return;
    state->cached_version = state->terrain.version;
    MW_EACH_ENTITY (body, &state->entities)
        mw_body_forget(body);
}

void mw_state_rebuild_index(mw_state *state)
{
    mw_state_allocated(state, mw_index_build(&state->index, state->memory, &state->entities,
                                             state->rules.cell_size));
    bool had_solids = mw_has_solids(state);
    mw_state_allocated(state, mw_solids_build(&state->solids, state->memory, &state->entities));
    if (mw_has_solids(state) && !had_solids)
        state->cached_version = 0;
}

void mw_state_reindex(mw_state *state, mw_body *body)
{
    state->solids.is_sorted &= !body->kind->solid;
    if (body->flags & MW_JOINED && !body->kind->projectile)
        mw_state_allocated(state, mw_index_update(&state->index, state->memory, body));
}

mw_status mw_state_dismiss(mw_state *state, mw_body *body)
{
    if (body->flags & MW_DISMISSED)
        return MW_OK;
    mw_status status =
        mw_state_queue(state, (mw_effect){.type = MW_EFFECT_REMOVE, .entity = body->handle});
    mw_body_set_flag(body, MW_DISMISSED, status == MW_OK);
    return status;
}

void mw_state_retire(mw_state *state, mw_body *body)
{
    if (!(body->flags & MW_ALIVE))
        return;
    body->flags &= ~(uint32_t)MW_ALIVE;
    if (mw_state_extend(state, body))
        body->extras->death_tick = state->tick;
    MW_ASSERT(state->departed.count < state->departed.capacity);
    state->departed.items[state->departed.count++] = body->handle;
}

void mw_state_remove(mw_state *state, mw_body *body)
{
    mw_state_report(state, (mw_event){.type = MW_EVENT_REMOVE,
                                      .entity = body->handle,
                                      .name = body->kind->name,
                                      .position = body->position});
    for (mw_body *attached; (attached = mw_first_attached(state, body));)
        mw_attachment_break(state, attached);
    mw_attachment_break(state, body);
    free_belongings(state, body);
    mw_entities_remove(&state->entities, state->memory, body, state->tick);
}

static uint64_t pack_cell(int x, int y, int z)
{
    uint64_t xz_mask = MW_BIT(TIMER_XZ_BITS) - 1;
    return ((uint64_t)y << TIMER_XZ_BITS | ((uint64_t)z & xz_mask)) << TIMER_XZ_BITS |
           ((uint64_t)x & xz_mask);
}

static int unpack(uint64_t packed, int shift, int bits)
{
    return (int)((int64_t)(packed << (64 - shift - bits)) >> (64 - bits));
}

static mw_status start_timers(mw_state *state, mw_cell_box cells, int64_t end_tick)
{
    for (int y = cells.min[1]; y <= cells.max[1]; y++) {
        for (int z = cells.min[2]; z <= cells.max[2]; z++) {
            for (int x = cells.min[0]; x <= cells.max[0]; x++) {
                if (state->block_timers.entries.count >= MW_MAX_QUEUED)
                    return MW_ERR_LIMIT;
                if (!mw_heap_push(state->memory, &state->block_timers, end_tick,
                                  pack_cell(x, y, z)))
                    return MW_ERR_MEMORY;
            }
        }
    }
    return MW_OK;
}

mw_status mw_state_fill(mw_state *state, mw_cell_box cells, int type)
{
    int64_t lifetime = mw_ticks(&state->rules, state->rules.blocks[type].lifetime);
    mw_status status = lifetime > 0 ? start_timers(state, cells, state->tick + lifetime) : MW_OK;
    return status == MW_OK ? mw_terrain_fill(&state->terrain, state->memory, cells, type) : status;
}

// Marks the due timers of a waiting timer's cell that are older than it. `due` is sorted by cell.
static void supersede(mw_keyed_array *due, const mw_timed *waiting)
{
    size_t first = 0;
    for (size_t count = due->count + 1; count > 1; count -= count / 2)
        first += due->items[first + count / 2 - 1].key < waiting->value ? count / 2 : 0;
    for (size_t i = first; i < due->count && due->items[i].key == waiting->value; i++)
        if (due->items[i].value < waiting->serial)
            due->items[i].value = SUPERSEDED;
}

static uint64_t sieve_place(uint64_t cell)
{
    return cell * UINT64_C(0x9e3779b97f4a7c15) >> (64 - SIEVE_BITS);
}

// A cell that has been set again lives by its newest timer. Few waiting timers share a cell with a
// due one, so a sieve spares the rest a search.
static void supersede_all(mw_keyed_array *due, const mw_heap *timers)
{
    uint64_t sieve[MW_BIT(SIEVE_BITS) / 64] = {0};
    for (size_t i = 0; i < due->count; i++) {
        uint64_t place = sieve_place(due->items[i].key);
        sieve[place / 64] |= MW_BIT(place % 64);
    }
    mw_sort(due);
    for (size_t i = 0; i < timers->entries.count; i++) {
        uint64_t place = sieve_place(timers->entries.items[i].value);
        if (sieve[place / 64] & MW_BIT(place % 64))
            supersede(due, &timers->entries.items[i]);
    }
}

void mw_state_expire_blocks(mw_state *state)
{
    mw_keyed_array *due = &state->found;
    due->count = 0;
    for (mw_timed timer; mw_heap_pop(&state->block_timers, state->tick, &timer);)
        mw_state_allocated(state, mw_keyed_push(state->memory, due, timer.value, timer.serial));
    if (due->count == 0)
        return;
    supersede_all(due, &state->block_timers);
    for (size_t i = 0; i < due->count; i++) {
        uint64_t cell = due->items[i].key;
        int x = unpack(cell, 0, TIMER_XZ_BITS), z = unpack(cell, TIMER_XZ_BITS, TIMER_XZ_BITS);
        int y = unpack(cell, 2 * TIMER_XZ_BITS, TIMER_Y_BITS);
        if (due->items[i].value != SUPERSEDED &&
            state->rules.blocks[mw_terrain_get(&state->terrain, x, y, z)].lifetime.amount > 0)
            mw_state_fill(state, (mw_cell_box){{x, y, z}, {x, y, z}}, MW_AIR);
    }
}

static mw_status refuse_to_queue(mw_state *state)
{
    state->allowance.passed = MW_QUEUE_LIMIT;
    return MW_ERR_LIMIT;
}

mw_status mw_state_queue(mw_state *state, mw_effect effect)
{
    if (state->queue.effects.count >= MW_MAX_QUEUED)
        return refuse_to_queue(state);
    bool queued = MW_PUSH(state->memory, state->queue.effects, effect);
    return mw_state_allocated(state, queued) ? MW_OK : MW_ERR_MEMORY;
}

mw_status mw_state_queue_hit(mw_state *state, mw_hit hit)
{
    if (state->queue.hits.count >= MW_MAX_QUEUED)
        return refuse_to_queue(state);
    bool queued = MW_PUSH(state->memory, state->queue.hits, hit);
    return mw_state_allocated(state, queued) ? MW_OK : MW_ERR_MEMORY;
}

void mw_state_report(mw_state *state, mw_event event)
{
    if (state->events.count < MW_MAX_QUEUED)
        mw_state_allocated(state, MW_PUSH(state->memory, state->events, event));
}
