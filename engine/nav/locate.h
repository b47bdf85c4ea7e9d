/// Finding the stance that a body is in, wherever in its footprint that is. All is in cells.
#ifndef MW_NAV_LOCATE_H
#define MW_NAV_LOCATE_H

#include "nav/ground.h"

/// The stance that the mob is in, or would fall or float to; or for one that is inside a block, a
/// stance beside it.
bool mw_locate_mob(const mw_gait *gait, mw_stance *stance);

/// The stance that would put the body over a point, at or below its height.
bool mw_locate_point(const mw_gait *gait, mw_vec3 point, mw_stance *stance);

#endif
