#include "physics/ladder.h"

#include "physics/contact.h"
#include "physics/motion.h"

void mw_ladder_climb(mw_state *state, mw_body *mob, double rate)
{
    if (!mw_state_extend(state, mob))
        return;
    mob->extras->ladder.rate = (float)mw_clamp(rate, -1, 1);
    mob->extras->ladder.flags |= MW_LADDER_GRABS;
    mob->flags |= MW_CLIMBING;
}

bool mw_ladder_drop(mw_state *state, mw_body *mob)
{
    if (!mw_state_extend(state, mob))
        return false;
    mob->extras->ladder.flags |= MW_LADDER_DROPS;
    mob->flags |= MW_CLIMBING;
    mw_mover mover = mw_mover_of(state, mob), dropper = mover;
    dropper.drops = true;
    return mw_ladder_is_held(mob) || (mw_is_supported(&state->terrain, &mover) &&
                                      !mw_is_supported(&state->terrain, &dropper));
}

// Whether there is a ladder where a mob's feet will be, after it has gone down some way.
static bool leads_down(const mw_state *state, const mw_body *mob, double depth)
{
    mw_box sole = mw_body_box(mob);
    sole.min.y -= depth;
    sole.max.y = sole.min.y + 4 * MW_SKIN * state->rules.cell_size;
    return mw_contact_find(state, mob->kind, sole).climbable;
}

bool mw_ladder_step(const mw_state *state, mw_body *mob)
{
    mw_ladder_use use = mw_extras_of(mob)->ladder;
    double speed = mw_ladder_speed(&state->rules, mob);
    bool descends = use.rate < 0 && leads_down(state, mob, -use.rate * speed);
    bool wants_hold = use.flags & MW_LADDER_GRABS ||
                      (use.flags & MW_LADDER_HOLDS && !(mob->flags & MW_ON_GROUND));
    bool drops = use.flags & MW_LADDER_DROPS;
    // One that jumps, or is thrown, goes up too fast to hold on.
    bool holds = wants_hold && !drops && mob->flags & MW_ALIVE && mob->velocity.y <= speed &&
                 (descends || mw_contact_find(state, mob->kind, mw_body_box(mob)).climbable);
    if (mob->extras)
        mob->extras->ladder = (mw_ladder_use){holds ? MW_LADDER_HOLDS : 0, 0};
    mw_body_set_flag(mob, MW_CLIMBING, holds);
    if (holds) {
        mob->velocity.y = use.rate * speed;
        mob->fall_distance = 0;
    }
    return drops || (holds && descends);
}
