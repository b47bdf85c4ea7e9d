/// Whether a body can go straight from one point to another. All is in cells.
#ifndef MW_NAV_STRAIGHT_H
#define MW_NAV_STRAIGHT_H

#include "nav/shaft.h"

/// Whether the body, widened by `margin`, can go straight through blocks that cost at most `toll`:
/// in its element if `afloat`, and else on ground as high as `from`.
bool mw_is_straight(const mw_gait *gait, mw_vec3 from, mw_vec3 to, bool afloat, double margin,
                    float toll);

#endif
