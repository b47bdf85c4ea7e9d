// The digest of a world's state.
#include "base/digest.h"
#include "sim/world.h"

static uint64_t digest_goals(uint64_t digest, const mw_goals *goals)
{
    for (int i = 0; goals && i < goals->count; i++) {
        const mw_slot *slot = &goals->slots[i];
        int64_t facts[] = {slot->tick, (int64_t)(goals->running >> i & 1), slot->benched,
                           slot->removed};
        digest = mw_digest_bytes(mw_digest_text(digest, slot->listing->id), facts, sizeof facts);
    }
    return digest;
}

static uint64_t digest_body(uint64_t digest, const mw_body *body)
{
    double numbers[] = {body->position.x, body->position.y, body->position.z, body->velocity.x,
                        body->velocity.y, body->velocity.z, body->facing.x,   body->facing.z,
                        body->health,     body->opacity,    body->rotation};
    uint64_t integers[] = {mw_handle_id(body->handle),
                           mw_handle_id(body->target),
                           body->random.state,
                           body->flags & ~(uint32_t)MW_RECENT,
                           (uint64_t)body->immune_tick,
                           (uint64_t)body->burn_ticks,
                           body->team,
                           body->phase};
    digest = mw_digest_bytes(digest, numbers, sizeof numbers);
    digest = mw_digest_bytes(digest, integers, sizeof integers);
    digest = mw_digest_text(mw_digest_text(digest, body->kind->name), body->clip);
    return digest_goals(digest, body->goals);
}

uint64_t mw_world_hash(mw_world *world)
{
    const mw_state *state = &world->state;
    uint64_t integers[] = {(uint64_t)state->tick, state->random.state, state->entities.last_id,
                           (uint64_t)world->timeline.now, mw_terrain_digest(&state->terrain)};
    uint64_t digest = mw_digest_bytes(0, integers, sizeof integers);
    MW_EACH_ENTITY (body, &state->entities)
        digest = digest_body(digest, body);
    return digest;
}
