/// Choosing somewhere to go.
#ifndef MW_NAV_SPOTS_H
#define MW_NAV_SPOTS_H

#include "nav/search.h"

/// In world units.
typedef struct mw_spot_request {
    double radius, vertical;
    const mw_vec3 *toward, *away; ///< Either may be NULL.
    int block;                    ///< The nearest spot that touches this type, or if -1 any spot.
} mw_spot_request;

/// Finds a point that a mob can reach. It draws from the mob's random stream.
bool mw_spot_find(mw_state *state, mw_search *search, mw_body *mob, const mw_spot_request *request,
                  mw_vec3 *point);

/// Gets a point, and the length of the way there with the costs of its blocks. Returns true to
/// stop. It must start no search.
typedef bool mw_spot_visitor(void *context, mw_vec3 point, double cost);

/// Visits the points within the request's `radius` and `vertical` at which a mob could stay, and
/// which it can reach without leaving that range. Its own is first, and the cheapest come next.
void mw_spots_visit(mw_state *state, mw_search *search, const mw_body *mob,
                    const mw_spot_request *request, mw_spot_visitor *visit, void *context);

#endif
