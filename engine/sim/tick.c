// One tick, phase by phase.
#include "ai/action.h"
#include "ai/controls.h"
#include "ai/selector.h"
#include "combat/damage.h"
#include "physics/projectile.h"
#include "physics/push.h"
#include "physics/ray.h"
#include "sim/world.h"

enum { CHUNKS_IN_CACHE = 128 };

static void take_input(mw_state *state)
{
    for (size_t i = 0; i < state->input_count; i++) {
        mw_input *input = &state->inputs[i];
        input->value = input->tapped ? input->peak : input->held;
        input->pressed = input->tapped;
        input->peak = input->held;
        input->tapped = false;
    }
}

static void freeze_unloaded(mw_state *state)
{
    MW_EACH_MOB (mob, &state->entities) {
        bool loaded = mw_region_holds(&state->region, &state->rules, mob, (mw_vec3){0, 0, 0});
        mw_body_set_flag(mob, MW_FROZEN, !loaded && !(mob->flags & MW_DRIVEN));
    }
}

static void run_timers(mw_state *state, mw_body *mob)
{
    if (mob->flags & MW_BURNING)
        mw_burn(state, mob);
    if (mob->flags & MW_TIMED_MODIFIERS)
        mw_attributes_expire(&state->attributes, mob, state->tick);
}

// Does what comes before thinking for the few mobs that need it, and says whether this one thinks.
static bool prepare_to_think(mw_world *world, mw_body *mob)
{
    if (mob->flags & MW_FROZEN && world->state.chunked)
        return false;
    mob->flags &= ~(uint32_t)MW_FROZEN; // It may have been restored from a world with chunks.
    run_timers(&world->state, mob);
    if (mob->flags & MW_DRIVEN && mob->flags & MW_ACTING)
        mw_action_step_own(&world->ai, mob);
    return !(mob->flags & MW_DRIVEN);
}

static void stay(mw_state *state, mw_body *mob)
{
    if (mob->flags & MW_FROZEN)
        mob->velocity.x = mob->velocity.z = 0; // Or jostling would add up until it thaws.
    else
        mw_motion_feel(state, mob);
}

// A large world does not fit in the cache, and each mob leads to scattered things. So each pass
// asks for a mob's data in stages, some mobs ahead, as each stage brings the addresses for the
// next.
MW_INLINE void prefetch_body(const mw_body *mob, size_t bytes)
{
    for (size_t offset = 0; offset < bytes; offset += MW_CACHE_LINE)
        mw_prefetch(mob, offset);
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

__attribute__((noinline)) static void think(mw_world *world)
{
    mw_state *state = &world->state;
    mw_state_renew_caches(state);
    uint64_t living = 0;
    size_t count = mw_entities_line_up(&state->entities);
    for (size_t i = 0; i < count; i++) {
        mw_body *const *next = &state->entities.lineup.items[i], *mob = *next; // A spawn moves it.
        prefetch_body(next[MW_LOOKAHEAD], offsetof(mw_body, health));
        mw_ai_prefetch(&world->ai, next[MW_LOOKAHEAD / 2], next[MW_LOOKAHEAD / 4]);
        if (state->terrain.chunk_count > CHUNKS_IN_CACHE)
            prefetch_view(state, next[MW_LOOKAHEAD / 4]);
        if (MW_UNLIKELY(mob->flags & (MW_BURNING | MW_TIMED_MODIFIERS | MW_DRIVEN | MW_FROZEN)) &&
            !prepare_to_think(world, mob))
            continue;
        living += mob->flags & MW_ALIVE;
        mw_ai_think(&world->ai, mob);
    }
    state->stats.mob_ticks += living;
    MW_EACH_PROJECTILE (shot, &state->entities)
        if (shot->kind->hooks[MW_ON_TICK] && shot->flags & MW_ALIVE)
            mw_script_run_hook(world->script, shot, MW_ON_TICK);
}

enum { BATCH = 256, MANNERS = 16 };

MW_INLINE unsigned manner_of(const mw_body *mob)
{
    return (mob->move_mode != MW_MOVE_NONE) << 3 | !(mob->flags & MW_ON_GROUND) << 2 |
           !!(mob->flags & MW_RESTING) << 1 | (mob->look_ticks != 0);
}

static bool group(mw_body *const *mobs, size_t count, mw_body **grouped)
{
    uint8_t manners[BATCH];
    uint16_t places[MANNERS + 1] = {0};
    bool watchful = false;
    for (size_t i = 0; i < count; i++) {
        const mw_body *mob = mobs[i];
        prefetch_body(mobs[i + MW_LOOKAHEAD], offsetof(mw_body, view));
        watchful |= !!(mob->flags & (MW_TRAVELLING | MW_DRIVEN | MW_FROZEN)) | mob->kind->hovers;
        manners[i] = (uint8_t)manner_of(mob);
        places[manners[i] + 1]++;
    }
    if (watchful)
        return false;
    for (size_t i = 1; i < MANNERS; i++)
        places[i] += places[i - 1];
    for (size_t i = 0; i < count; i++)
        grouped[places[manners[i]]++] = mobs[i];
    return true;
}

__attribute__((noinline)) static void move(mw_world *world)
{
    mw_state *state = &world->state;
    mw_state_renew_caches(state);
    size_t total = mw_entities_line_up(&state->entities);
    for (size_t first = 0; first < total; first += BATCH) {
        size_t count = total - first < BATCH ? total - first : BATCH;
        mw_body *grouped[BATCH], *const *mobs = &state->entities.lineup.items[first];
        if (group(mobs, count, grouped)) {
#ifndef NOSPLIT
            mw_drive drives[BATCH];
            for (size_t i = 0; i < count; i++)
                drives[i] = mw_controls_apply(&world->ai, grouped[i]);
            for (size_t i = 0; i < count; i++)
                mw_motion_step(state, grouped[i], drives[i]);
            continue;
#endif
            mobs = grouped;
        }
        for (size_t i = 0; i < count; i++) {
            if (MW_UNLIKELY(mobs[i]->flags & (MW_DRIVEN | MW_FROZEN)))
                stay(state, mobs[i]);
            else
                mw_motion_step(state, mobs[i], mw_controls_apply(&world->ai, mobs[i]));
        }
    }
    mw_state_rebuild_index(state);
    mw_push_mobs(state);
}

void mw_tick(mw_world *world)
{
    mw_state *state = &world->state;
    mw_profiler *profiler = &world->ai.profiler;
    mw_profiler_begin_tick(profiler);
    state->tick++;
    take_input(state);
    mw_state_expire_blocks(state);
    if (state->chunked)
        freeze_unloaded(state);
    think(world);
    mw_profiler_lap(profiler, MW_PHASE_THINK);
    mw_act(world);
    mw_profiler_lap(profiler, MW_PHASE_ACT);
    mw_navigator_step(state, &world->ai.navigator);
    mw_profiler_lap(profiler, MW_PHASE_NAVIGATE);
    move(world);
    mw_profiler_lap(profiler, MW_PHASE_MOVE);
    mw_projectiles_fly(state);
    mw_profiler_lap(profiler, MW_PHASE_PROJECTILES);
    mw_act(world);
    mw_profiler_lap(profiler, MW_PHASE_ACT);
    mw_script_run_scene(world->script, MW_SCENE_TICK);
    mw_profiler_lap(profiler, MW_PHASE_SCENE);
    mw_act_and_take_turns(world);
    mw_remove_departed(world);
    mw_profiler_lap(profiler, MW_PHASE_ACT);
    mw_script_audit(world->script, false);
}
