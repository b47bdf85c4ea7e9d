/// Choosing a journey's way: straight if that is clear, else with its crowd, else by its own
/// search.
#ifndef MW_NAV_PLAN_H
#define MW_NAV_PLAN_H

#include "nav/journey.h"

/// Where an order leads a body, in cells.
mw_destination mw_plan_goal(const mw_gait *gait, const mw_order *order);

/// Records the destination and the terrain as they are now.
void mw_plan_note_origin(const mw_state *state, mw_journey *journey);

/// Gives a travelling mob a leg, or has it wait for a search, or fails its journey. One that is
/// queued keeps the leg that it has.
void mw_plan(mw_state *state, mw_navigator *navigator, mw_body *mob);

/// Runs the search that a mob has waited for. This may move its journey.
void mw_plan_route(mw_state *state, mw_navigator *navigator, mw_body *mob, mw_lane lane);

/// Takes the next leg of a route, which must have one.
void mw_plan_next_leg(const mw_gait *gait, mw_journey *journey);

/// Counts a mob that has no crowd toward making one.
void mw_plan_count(const mw_state *state, mw_navigator *navigator, const mw_body *mob);

/// Whether a path would be found. It searches at once, whatever the budget.
bool mw_plan_can_reach(mw_state *state, mw_navigator *navigator, const mw_body *mob,
                       const mw_order *order);

typedef void mw_point_visitor(void *context, mw_vec3 point);

/// Shows `visit` each point that a moving mob has yet to pass, in world units.
void mw_plan_each_point(const mw_state *state, mw_navigator *navigator, const mw_body *mob,
                        mw_point_visitor *visit, void *context);

#endif
