// The phase of a tick in which scripts think.
#include "ai/action.h"
#include "ai/selector.h"
#include "combat/damage.h"
#include "physics/ray.h"
#include "sim/world.h"

enum { MOBS_IN_CACHE = 512, LINE_LENGTH = 256 };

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

// A large world does not fit in the cache, and each mob leads to scattered things. So its data is
// asked for in stages, some mobs ahead, as each stage brings the addresses for the next.
MW_INLINE void prefetch_line(const mw_world *world, mw_body *const *line)
{
    mw_prefetch_range(line[MW_LOOKAHEAD], 0, sizeof(mw_body));
    mw_ai_prefetch_goals(&world->ai, line[MW_LOOKAHEAD / 2]);
    mw_ai_prefetch_state(&world->ai, line[MW_LOOKAHEAD / 4]);
    if (mw_terrain_is_large(&world->state.terrain))
        prefetch_view(&world->state, line[MW_LOOKAHEAD / 4]);
}

// Mobs that have yet to think. MW_LOOKAHEAD more follow the last.
typedef struct waiting_line {
    mw_world *world;
    mw_body *const *next, *const *end;
} waiting_line;

static void think_in_turn(void *context)
{
    waiting_line *line = context;
    mw_world *world = line->world;
    bool is_large = world->state.entities.mob_count > MOBS_IN_CACHE;
    if (world->ai.slot)
        mw_ai_think_on(&world->ai);
    while (line->next < line->end) {
        if (is_large)
            prefetch_line(world, line->next);
        mw_body *mob = *line->next++;
        if (MW_UNLIKELY(mob->flags & (MW_BURNING | MW_TIMED_MODIFIERS | MW_DRIVEN | MW_FROZEN)) &&
            !prepare_to_think(world, mob))
            continue;
        world->state.stats.mob_ticks += mob->flags & MW_ALIVE;
        mw_ai_think(&world->ai, mob);
    }
}

// One protected call serves them all, until a callback fails.
static void let_line_think(mw_world *world, mw_body *const *mobs, size_t count)
{
    const mw_ai_scripts *scripts = &world->ai.scripts;
    waiting_line line = {world, mobs, mobs + count};
    mw_answer answer = MW_NO;
    while (answer == MW_NO)
        answer = scripts->shelter(scripts->user, think_in_turn, &line);
    mw_state_allocated(&world->state, answer == MW_YES);
    world->ai.slot = NULL;
}

static void let_mobs_think(mw_world *world)
{
    mw_body *line[LINE_LENGTH + MW_LOOKAHEAD];
    size_t count = 0;
    MW_EACH_MOB (mob, &world->state.entities) {
        line[count++] = mob;
        if (count == LINE_LENGTH) {
            let_line_think(world, line, LINE_LENGTH - MW_LOOKAHEAD);
            memcpy(line, &line[LINE_LENGTH - MW_LOOKAHEAD], sizeof(mw_body *[MW_LOOKAHEAD]));
            count = MW_LOOKAHEAD;
        }
    }
    for (size_t i = 0; count > 0 && i < MW_LOOKAHEAD; i++)
        line[count + i] = line[count - 1];
    let_line_think(world, line, count);
}

void mw_think(mw_world *world)
{
    mw_state *state = &world->state;
    mw_state_renew_caches(state);
    let_mobs_think(world);
    MW_EACH_PROJECTILE (shot, &state->entities)
        if (shot->kind->hooks[MW_ON_TICK] && shot->flags & MW_ALIVE)
            mw_script_run_hook(world->script, shot, MW_ON_TICK);
}
