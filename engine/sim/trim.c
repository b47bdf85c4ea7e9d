// Giving back what a burst, such as a scene's set-up or a volley, has left lying unused. Every
// array that grows with the world's contents is trimmed from here.
#include "sim/world.h"

static void trim_queues(mw_world *world)
{
    mw_state *state = &world->state;
    size_t wanted = world->longest_queue + state->events.count + state->queue.effects.count +
                    state->queue.hits.count;
    world->longest_queue = 0;
    MW_TRIM(state->memory, state->events, wanted);
    MW_TRIM(state->memory, state->next_events, wanted);
    MW_TRIM(state->memory, state->queue.effects, wanted);
    MW_TRIM(state->memory, state->queue.hits, wanted);
    MW_TRIM(state->memory, world->applying.effects, wanted);
    MW_TRIM(state->memory, world->applying.hits, wanted);
}

// The pages, and whatever is kept for each entity or each slot.
static void trim_entities(mw_world *world)
{
    mw_state *state = &world->state;
    mw_entities *entities = &state->entities;
    size_t pages = entities->pages.count;
    if (mw_entities_trim(entities, state->memory))
        mw_script_hurry_collector(world->script);
    if (entities->pages.count < pages)
        mw_state_rebuild_index(state); // Its outdated entries may lead to the pages that are gone.
    mw_index_trim(&state->index, state->memory);
    mw_shot_index_drop(&state->shot_index);
    MW_TRIM(state->memory, state->shot_index.shots, entities->projectile_count);
    MW_RELEASE(state->memory, state->occupancy);
    MW_TRIM(state->memory, state->departed, entities->mob_count + entities->projectile_count);
    MW_TRUNCATE(state->memory, world->ai.brains, mw_entities_slots(entities));
    mw_navigator_trim(state, &world->ai.navigator, mw_entities_slots(entities));
    mw_observer_trim(&world->observer, state->memory, entities);
}

void mw_trim(mw_world *world)
{
    mw_state *state = &world->state;
    mw_memory *memory = state->memory;
    trim_queues(world);
    trim_entities(world);
    MW_TRIM(memory, state->block_timers.entries, state->block_timers.entries.count);
    MW_TRIM(memory, state->region.chunks, state->region.chunks.count);
    MW_TRIM(memory, world->timeline.turns.entries, world->timeline.turns.entries.count);
    MW_TRIM(memory, state->solids.list, 2 * state->solids.list.count);
    MW_TRIM_SCRATCH(memory, state->found);
    MW_TRIM_SCRATCH(memory, state->shoved);
    MW_TRIM_SCRATCH(memory, world->hit_order);
    MW_TRIM_SCRATCH(memory, world->snapshot);
    mw_script_trim(world->script);
    mw_memory_trim(memory);
}
