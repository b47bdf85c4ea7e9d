// The phase of a tick in which scripts think.
#include "ai/action.h"
#include "ai/selector.h"
#include "combat/damage.h"
#include "physics/ray.h"
#include "sim/world.h"
#include "world/expiry.h"

enum { MOBS_IN_CACHE = 512, BATCH_SIZE = 256 };

static void run_timers(mw_world *world, mw_body *mob)
{
    mw_state *state = &world->state;
    if (mob->flags & MW_BURNING)
        mw_burn(state, mob);
    if (!(mob->flags & MW_TIMED))
        return;
    if (mw_expiry_due(mob, state->tick))
        mw_script_forget(world->script, mob);
    bool has_modifiers = mw_attributes_expire(&state->attributes, mob, state->tick);
    mw_body_set_flag(mob, MW_TIMED, has_modifiers || mw_extras_of(mob)->expiries.count > 0);
}

// Does what comes before thinking for the few mobs that need it, and says whether this one thinks.
static bool prepare_to_think(mw_world *world, mw_body *mob)
{
    if (mob->flags & MW_FROZEN && world->state.chunked)
        return false;
    mob->flags &= ~(uint32_t)MW_FROZEN; // It may have been restored from a world with chunks.
    run_timers(world, mob);
    if (mob->flags & MW_DRIVEN && mob->flags & MW_ACTING)
        mw_action_step_own(&world->ai, mob);
    return !(mob->flags & MW_DRIVEN);
}

// The terrain between a mob and its target, which it will likely look through.
MW_INLINE void prefetch_view(const mw_state *state, const mw_body *mob)
{
    const mw_body *target = mw_entities_find(&state->entities, mob->target);
    if (!target)
        return;
    mw_vec3 from = mob->position, to = target->position;
    if (mw_view_holds(state, mob, mw_body_eyes(mob), mw_body_eyes(target)))
        return;
    mw_terrain_prefetch(&state->terrain, from);
    mw_terrain_prefetch(&state->terrain, to);
    mw_terrain_prefetch(&state->terrain, (mw_vec3){from.x, from.y, to.z});
    mw_terrain_prefetch(&state->terrain, (mw_vec3){to.x, from.y, from.z});
}

// Starts fetching the state tables that a mob's goals will likely use, and puts their addresses in
// `tables`. Only two are kept, or one twice.
MW_INLINE void prefetch_tables(const mw_world *world, const mw_body *mob, const void *tables[2])
{
    const mw_goals *goals = mw_brain_of(&world->ai, mob)->goals;
    tables[0] = tables[1] = NULL;
    if (!goals || goals->count == 0)
        return;
    uint64_t likely = mw_ai_likely_slots(&world->state, mob, goals);
    const mw_slot *first = &goals->slots[mw_lowest_bit(likely)];
    const mw_slot *last = &goals->slots[mw_highest_bit(likely)];
    mw_prefetch(last->run, 0);
    mw_script_prefetch_table(tables[0] = first->table);
    mw_script_prefetch_table(tables[1] = last->table);
}

// A large world does not fit in the cache, and each mob leads to scattered things. So its data is
// asked for in stages, some mobs ahead, as each stage brings the addresses for the next. `tables`
// carries those from one call to the call two later.
MW_INLINE void prefetch_batch(const mw_world *world, mw_body *const *next, const void *tables[2])
{
    mw_script_prefetch_fields(tables[0]);
    mw_script_prefetch_fields(tables[1]);
    mw_prefetch_range(next[MW_LOOKAHEAD], 0, sizeof(mw_body));
    mw_ai_prefetch_goals(&world->ai, next[MW_LOOKAHEAD / 2]);
    prefetch_tables(world, next[MW_LOOKAHEAD / 4], tables);
    if (mw_terrain_is_large(&world->state.terrain))
        prefetch_view(&world->state, next[MW_LOOKAHEAD / 4]);
}

// MW_LOOKAHEAD more mobs follow the last of the batch.
static void let_batch_think(mw_world *world, mw_body *const *batch, size_t count)
{
    bool is_large = world->state.entities.mob_count > MOBS_IN_CACHE;
    const void *tables[2][2] = {0};
    for (size_t i = 0; i < count; i++) {
        if (is_large)
            prefetch_batch(world, &batch[i], tables[i % 2]);
        mw_body *mob = batch[i];
        if (MW_UNLIKELY(mob->flags & (MW_BURNING | MW_TIMED | MW_DRIVEN | MW_FROZEN)) &&
            !prepare_to_think(world, mob))
            continue;
        world->state.stats.mob_ticks += mob->flags & MW_ALIVE;
        mw_ai_think(&world->ai, mob);
    }
}

static void let_mobs_think(mw_world *world)
{
    mw_body *batch[BATCH_SIZE + MW_LOOKAHEAD];
    size_t count = 0;
    MW_EACH_MOB (mob, &world->state.entities) {
        batch[count++] = mob;
        if (count == BATCH_SIZE) {
            let_batch_think(world, batch, BATCH_SIZE - MW_LOOKAHEAD);
            memcpy(batch, &batch[BATCH_SIZE - MW_LOOKAHEAD], sizeof(mw_body *[MW_LOOKAHEAD]));
            count = MW_LOOKAHEAD;
        }
    }
    for (size_t i = 0; count > 0 && i < MW_LOOKAHEAD; i++)
        batch[count + i] = batch[count - 1];
    let_batch_think(world, batch, count);
}

// The shots of a page are of one kind, and most kinds have nothing to call.
static void let_shots_think(mw_world *world, mw_page page)
{
    if (!page.projectiles || !page.bodies[mw_lowest_bit(page.projectiles)].kind->hooks[MW_ON_TICK])
        return;
    MW_EACH_BIT (i, page.projectiles)
        if (page.bodies[i].flags & MW_ALIVE)
            mw_script_run_hook(world->script, &page.bodies[i], MW_ON_TICK);
}

void mw_think(mw_world *world)
{
    mw_state *state = &world->state;
    mw_state_renew_caches(state);
    let_mobs_think(world);
    for (size_t page = 0; page < state->entities.pages.count; page++)
        let_shots_think(world, state->entities.pages.items[page]);
}
