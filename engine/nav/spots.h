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

#endif
