// The phase of a tick in which mobs steer and move.
//
// What a mob is doing decides most of the branches in its move, and the processor guesses those far
// better when like follows like. So the mobs of a page are taken in groups, unless one of them
// reads where others stand, which makes the order matter. Solid mobs move before all the rest, and
// attached ones after.
#include "ai/controls.h"
#include "physics/carry.h"
#include "physics/push.h"
#include "physics/safety.h"
#include "sim/world.h"

enum { ASKS_TO_MOVE, ASKS_TO_LOOK, IS_IN_AIR, WAS_AT_REST, HAS_NO_LEEWAY, TRAITS };

static void stay(mw_state *state, mw_body *mob)
{
    if (mob->flags & MW_FROZEN)
        mob->velocity.x = mob->velocity.z = 0; // Or jostling would add up until it thaws.
    else
        mw_motion_feel(state, mob);
}

// It may look about, but its orders to move come to nothing.
static void ride(mw_world *world, mw_body *mob)
{
    mw_controls_halt(&world->ai, mob);
    mob->flags &= ~(uint32_t)(MW_WALKING | MW_JUMPING | MW_SLIDING | MW_SPRINTING);
    mw_controls_turn_head(&world->state.rules, mob);
    if (!(mob->flags & MW_FROZEN))
        mw_motion_feel(&world->state, mob);
}

static void move_in_turn(mw_world *world, const mw_page *page)
{
    MW_EACH_BIT (i, page->mobs) {
        mw_body *mob = &page->bodies[i];
        if (MW_UNLIKELY(mob->flags & (MW_DRIVEN | MW_FROZEN | MW_ATTACHED))) {
            if (mob->flags & MW_ATTACHED)
                ride(world, mob);
            else
                stay(&world->state, mob);
            continue;
        }
        mw_drive drive = mw_controls_drive(&world->ai, mob);
        mw_controls_turn_head(&world->state.rules, mob);
        mw_motion_step(&world->state, mob, &drive);
    }
}

static void move_in_groups(mw_world *world, const mw_page *page, const uint64_t *traits)
{
    mw_drive drives[MW_PAGE_SIZE];
    mw_body *bodies = page->bodies;
    uint64_t moving = traits[ASKS_TO_MOVE], idle = page->mobs & ~moving, in_air = traits[IS_IN_AIR];
    uint64_t resting = idle & ~in_air & traits[WAS_AT_REST],
             afoot = page->mobs & ~in_air & ~resting;
    uint64_t in_open = afoot & ~traits[HAS_NO_LEEWAY];
    const uint64_t by_drive[] = {moving, idle};
    const uint64_t by_head[] = {traits[ASKS_TO_LOOK], page->mobs & ~traits[ASKS_TO_LOOK]};
    const uint64_t by_motion[] = {in_open & moving, in_open & idle, afoot & ~in_open, in_air,
                                  resting};
    for (size_t group = 0; group < MW_COUNT(by_drive); group++)
        MW_EACH_BIT (i, by_drive[group])
            drives[i] = mw_controls_drive(&world->ai, &bodies[i]);
    for (size_t group = 0; group < MW_COUNT(by_head); group++)
        MW_EACH_BIT (i, by_head[group])
            mw_controls_turn_head(&world->state.rules, &bodies[i]);
    for (size_t group = 0; group < MW_COUNT(by_motion); group++)
        MW_EACH_BIT (i, by_motion[group])
            mw_motion_step(&world->state, &bodies[i], &drives[i]);
}

// `next` is the bodies of the page after it.
static void move_page(mw_world *world, const mw_page *page, const mw_body *next)
{
    const mw_terrain *terrain = &world->state.terrain;
    uint64_t traits[TRAITS] = {0};
    uint32_t any_flags = 0;
    MW_EACH_BIT (i, page->mobs) {
        const mw_body *mob = &page->bodies[i];
        any_flags |= mob->flags;
        traits[ASKS_TO_MOVE] |= (uint64_t)(mob->move_mode != MW_MOVE_NONE) << i;
        traits[ASKS_TO_LOOK] |= (uint64_t)(mob->look_ticks != 0) << i;
        traits[IS_IN_AIR] |= (uint64_t) !(mob->flags & MW_ON_GROUND) << i;
        traits[WAS_AT_REST] |= (uint64_t) !!(mob->flags & MW_RESTING) << i;
        traits[HAS_NO_LEEWAY] |= (uint64_t)(mob->cache.leeway == 0) << i;
        if (mw_terrain_is_large(terrain)) {
            mw_terrain_prefetch(terrain, mob->position);
            mw_prefetch_range(&next[i], 0, sizeof(mw_body));
        }
    }
    const mw_kind *kind = page->bodies[mw_lowest_bit(page->mobs)].kind;
    if (world->state.plain || kind->hovers ||
        any_flags & (MW_TRAVELLING | MW_DRIVEN | MW_FROZEN | MW_ATTACHED))
        move_in_turn(world, page);
    else
        move_in_groups(world, page, traits);
}

static void move_among_solids(mw_world *world)
{
    mw_state *state = &world->state;
    if (!state->solids.is_sorted)
        mw_state_allocated(state, mw_solids_build(&state->solids, state->memory, &state->entities));
    for (int solid = 1; solid >= 0; solid--) {
        for (size_t i = 0; i < state->entities.pages.count; i++) {
            const mw_page *page = &state->entities.pages.items[i];
            if (page->mobs && page->bodies[mw_lowest_bit(page->mobs)].kind->solid == solid)
                move_in_turn(world, page);
        }
    }
    MW_EACH_MOB (mob, &state->entities)
        if (mob->extras)
            mob->extras->lift = 0;
}

static void move_pages(mw_world *world)
{
    const mw_entities *entities = &world->state.entities;
    for (size_t i = 0, count = entities->pages.count; i < count; i++) {
        const mw_page *page = &entities->pages.items[i];
        if (page->mobs)
            move_page(world, page, page[i + 1 < count].bodies);
    }
}

void mw_move(mw_world *world)
{
    mw_state *state = &world->state;
    mw_state_renew_caches(state);
    mw_free_buried_mobs(state);
    if (mw_has_solids(state))
        move_among_solids(world);
    else
        move_pages(world);
    mw_carry_all(state, false);
    mw_state_rebuild_index(state);
    mw_push_mobs(state);
}
