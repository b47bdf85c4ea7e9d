#include "physics/projectile.h"

#include "physics/airspace.h"
#include "physics/carry.h"
#include "physics/contact.h"
#include "physics/guidance.h"
#include "physics/motion.h"
#include "physics/strike.h"

// Moves a shot up to the first block or mob that stops it, and says whether one did.
MW_APART static bool sweep(mw_state *state, mw_body *shot, bool is_open, bool is_vacant)
{
    shot->velocity = mw_limit(shot->velocity, MW_MAX_SPEED_CELLS * state->rules.cell_size);
    mw_ray_hit hit;
    bool blocked = !is_open && mw_strike_find_cell(state, shot, &hit);
    double share = blocked ? hit.share : 1;
    bool stopped = !is_vacant && mw_strike_mobs(state, shot, &share);
    if (blocked && !stopped)
        mw_strike_cell(state, shot, &hit);
    shot->position = mw_shot_point(shot, share);
    if (!is_open)
        mw_airspace_survey(state, shot);
    return blocked || stopped;
}

// The same, but with no search for what the shortcuts rule out.
MW_INLINE bool advance(mw_state *state, mw_body *shot, const mw_occupancy *mobs)
{
    mw_vec3 to = mw_add(shot->position, shot->velocity);
    bool is_open = mw_airspace_holds(shot, to) &&
                   !(MW_UNLIKELY(state->bounded) &&
                     shot->position.y - state->bounds.min.y + shot->velocity.y < 0);
    bool is_vacant = mw_occupancy_is_vacant(mobs, shot->position, shot->velocity);
    if (MW_UNLIKELY(!is_open || !is_vacant))
        return sweep(state, shot, is_open, is_vacant);
    shot->position = to;
    return false;
}

MW_INLINE void accelerate(const mw_state *state, mw_body *shot)
{
    const mw_kind *kind = shot->kind;
    const mw_flight *flight = &kind->flight;
    bool in_fluid = state->terrain.odd_count && mw_block_at(state, shot->position)->view.fluid;
    mw_body_set_flag(shot, MW_IN_FLUID, in_fluid);
    mw_vec3 velocity = mw_scale(mw_add(shot->velocity, mw_scale(shot->aim, flight->acceleration)),
                                in_fluid ? flight->fluid_drag : flight->drag);
    velocity.y -= kind->locked_axes & MW_AXIS_Y ? 0 : flight->gravity;
    mw_vec2 turn = mw_is_turn(shot->turn) ? shot->turn : flight->turn;
    if (mw_is_turn(turn)) {
        velocity = mw_guide_rotate(velocity, turn, kind->locked_axes);
        if (flight->acceleration != 0)
            shot->aim = mw_guide_rotate(shot->aim, turn, kind->locked_axes);
    }
    shot->velocity = velocity;
}

MW_INLINE void fly(mw_state *state, mw_body *shot, const mw_occupancy *mobs, int64_t lifetime)
{
    if (MW_UNLIKELY(shot->kind->locked_axes))
        mw_lock_axes(&shot->velocity, shot->kind->locked_axes);
    if (mw_strike_is_sparing(shot))
        mw_strike_review_spared(state, shot);
    if (!advance(state, shot, mobs)) {
        accelerate(state, shot);
        if (mw_is_turn(shot->kind->flight.homing))
            mw_guide_home(state, shot);
        if (++shot->age < lifetime)
            return;
        mw_state_queue(state, (mw_effect){.type = MW_EFFECT_EXPIRE, .entity = shot->handle});
    }
    mw_state_dismiss(state, shot);
}

// The shots of a page are of one kind.
static void fly_page(mw_state *state, const mw_page *page, mw_occupancy mobs)
{
    const mw_kind *kind = page->bodies[mw_lowest_bit(page->projectiles)].kind;
    int64_t lifetime = mw_ticks(&state->rules, kind->flight.lifetime);
    bool is_terrain_cold = mw_terrain_is_large(&state->terrain);
    MW_EACH_BIT (i, page->projectiles) {
        mw_body *shot = &page->bodies[i];
        mw_prefetch_range(shot, 4 * sizeof *shot, 4 * sizeof *shot + offsetof(mw_body, pierced));
        mw_prefetch(shot, 4 * sizeof *shot + offsetof(mw_body, cache));
        if (is_terrain_cold && i + 2 < MW_PAGE_SIZE)
            mw_terrain_prefetch(&state->terrain, shot[2].position);
        if (!(shot->flags & (MW_DISMISSED | MW_ATTACHED)) &&
            mw_allowance_spend(&state->allowance, 1))
            fly(state, shot, &mobs, lifetime);
    }
}

void mw_projectiles_fly(mw_state *state)
{
    mw_state_renew_caches(state);
    mw_occupancy mobs = mw_occupancy_make(state);
    for (size_t page = 0; page < state->entities.pages.count; page++)
        if (state->entities.pages.items[page].projectiles)
            fly_page(state, &state->entities.pages.items[page], mobs);
    mw_shot_index_drop(&state->shot_index);
    mw_carry_all(state, true);
}
