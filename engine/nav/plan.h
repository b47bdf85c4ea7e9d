/// Choosing a journey's way: straight if that is clear, and else by a route, which is made into a
/// path a stretch at a time.
#ifndef MW_NAV_PLAN_H
#define MW_NAV_PLAN_H

#include "nav/journey.h"

/// Records the destination as it is now, and watches the ground from the mob to there.
void mw_plan_note_origin(const mw_state *state, mw_journey *journey, const mw_body *mob);

/// Gives a travelling mob a leg, or fails its journey, or has it wait if the budget is spent. One
/// that waits keeps the leg that it has.
void mw_plan(mw_state *state, mw_navigator *navigator, mw_body *mob);

/// The same for a mob that has waited, with no regard to the budget.
void mw_plan_in_turn(mw_state *state, mw_navigator *navigator, mw_body *mob);

/// Takes the next leg of a route. False if it has ended, or is blocked.
bool mw_plan_next_leg(mw_state *state, mw_navigator *navigator, mw_body *mob);

/// Replaces the path with one that keeps the mob's feet out of some boxes of cells. False, with the
/// journey as it was, if there is none that is quickly found.
bool mw_plan_round(mw_state *state, mw_navigator *navigator, const mw_body *mob,
                   const mw_box *barred, int count);

/// Whether the moves that a mob has planned can all still be made.
bool mw_plan_holds(const mw_state *state, const mw_journey *journey, const mw_body *mob);

/// Whether there is a way, as nav/reach.h tells it. It does not wait for the budget.
bool mw_plan_can_reach(mw_state *state, mw_navigator *navigator, const mw_body *mob,
                       const mw_order *order);

typedef void mw_point_visitor(void *context, mw_vec3 point);

/// Shows `visit` each point that a moving mob has yet to pass, in world units: those of its path,
/// and then the rest of its route.
void mw_plan_each_point(const mw_state *state, const mw_navigator *navigator, const mw_body *mob,
                        mw_point_visitor *visit, void *context);

#endif
