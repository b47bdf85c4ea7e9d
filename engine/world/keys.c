#include "world/keys.h"

#include "base/digest.h"

enum { SPARE_KEYS = 64 };

uint32_t mw_birthmark(const mw_state *state, mw_vec3 position)
{
    const double birth[] = {(double)state->tick, position.x, position.y, position.z};
    return (uint32_t)mw_digest_bytes(state->seed, birth, sizeof birth) | 1;
}

mw_body *mw_state_find_key(const mw_state *state, uint64_t key)
{
    mw_body *body = mw_entities_find(&state->entities, mw_integer_map_get(&state->keys, key, 0));
    return body && mw_extras_of(body)->key == key ? body : NULL;
}

// The map keeps the keys of those that have left, until they outnumber the entities.
static void drop_stale_keys(mw_state *state)
{
    const mw_entities *entities = &state->entities;
    if (state->keys.count <= 2 * (entities->mob_count + entities->projectile_count) + SPARE_KEYS)
        return;
    mw_integer_map kept = {0};
    bool worked = true;
    MW_EACH_ENTITY (body, entities) {
        uint64_t key = mw_extras_of(body)->key;
        if (key && mw_state_find_key(state, key) == body)
            worked &= mw_integer_map_set(&kept, state->memory, key, body->handle);
    }
    mw_integer_map_free(worked ? &state->keys : &kept, state->memory);
    if (worked)
        state->keys = kept;
}

mw_status mw_body_set_key(mw_state *state, mw_body *body, uint64_t key)
{
    mw_body *holder = mw_state_find_key(state, key);
    if (key && !(mw_body_extend(state->memory, body) &&
                 mw_integer_map_set(&state->keys, state->memory, key, body->handle)))
        return MW_ERR_MEMORY;
    if (holder)
        holder->extras->key = 0;
    if (body->extras)
        body->extras->key = key;
    drop_stale_keys(state);
    return MW_OK;
}

mw_identity mw_identity_of(const mw_state *state, mw_entity entity)
{
    const mw_body *body = mw_entities_find(&state->entities, entity);
    return body ? (mw_identity){mw_extras_of(body)->key, body->birthmark} : (mw_identity){0};
}

mw_entity mw_identity_resolve(const mw_state *state, mw_entity entity, mw_identity identity)
{
    const mw_body *holder = mw_state_find_key(state, identity.key);
    if (holder)
        return holder->handle;
    const mw_body *body = mw_entities_find(&state->entities, entity);
    if (body ? !identity.key && body->birthmark == identity.birthmark
             : mw_handle_id(entity) <= state->entities.last_id)
        return entity;
    return mw_handle_make(mw_handle_id(entity), mw_handle_kind(entity), MW_MAX_ENTITIES - 1);
}
