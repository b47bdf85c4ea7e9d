#include "world/state.h"

#include "base/text.h"
#include "world/attachment.h"
#include "world/keys.h"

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
        MW_RELEASE(state->memory, body->extras->expiries);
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
    MW_RELEASE(memory, state->shot_index.shots);
    MW_RELEASE(memory, state->occupancy);
    MW_RELEASE(memory, state->queue.effects);
    MW_RELEASE(memory, state->queue.hits);
    MW_RELEASE(memory, state->events);
    MW_RELEASE(memory, state->next_events);
    MW_RELEASE(memory, state->samples);
    MW_RELEASE(memory, state->results);
    MW_RELEASE(memory, state->departed);
    MW_RELEASE(memory, state->found);
    MW_RELEASE(memory, state->shoved);
    MW_RELEASE(memory, state->solids.list);
    MW_RELEASE(memory, state->region.chunks);
    MW_RELEASE(memory, state->block_timers.entries);
    mw_integer_map_free(&state->keys, memory);
    mw_integer_map_free(&state->removed_user_data, memory);
    mw_text_set(memory, &state->caption, NULL);
    uint64_t terrain_version = state->terrain.version;
    bool plain = state->plain, reports_blocks = state->reports_blocks;
    mw_state_init(state, memory, state->names, state->seed);
    state->plain = plain;
    state->reports_blocks = reports_blocks;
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
    body->birthmark = mw_birthmark(state, body->position);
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
    mw_shot_index_drop(&state->shot_index);
    bool had_solids = mw_has_solids(state);
    mw_state_allocated(state, mw_solids_build(&state->solids, state->memory, &state->entities));
    if (mw_has_solids(state) && !had_solids)
        state->cached_version = 0;
}

void mw_state_reindex(mw_state *state, mw_body *body)
{
    if (MW_UNLIKELY(body->kind->solid))
        mw_solids_note_change(&state->solids, body);
    if (!(body->flags & MW_JOINED))
        return;
    if (body->kind->projectile)
        mw_shot_index_update(&state->shot_index, state->memory, body);
    else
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
    uint64_t user_data = mw_extras_of(body)->user_data;
    if (user_data)
        mw_state_allocated(state, mw_integer_map_set(&state->removed_user_data, state->memory,
                                                     body->handle, user_data));
    for (mw_body *attached; (attached = mw_first_attached(state, body));)
        mw_attachment_break(state, attached);
    mw_attachment_break(state, body);
    free_belongings(state, body);
    mw_entities_remove(&state->entities, state->memory, body, state->tick);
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

void mw_state_swap_events(mw_state *state)
{
    mw_event_array events = state->events;
    state->events = state->next_events;
    state->next_events = events;
}

void mw_state_renew_events(mw_state *state)
{
    state->events.count = 0;
    if (state->next_events.count > 0)
        mw_state_swap_events(state);
    mw_integer_map_free(&state->removed_user_data, state->memory);
}
