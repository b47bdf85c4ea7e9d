/// Where a body looks, and what lies within an angle of that.
#ifndef MW_WORLD_CONE_H
#define MW_WORLD_CONE_H

#include "world/body.h"

typedef struct mw_cone {
    mw_vec3 apex, axis;
    double cosine; ///< Of half its angle.
    bool is_flat;  ///< Heights do not count, as in a world that is seen from above.
} mw_cone;

/// The way that a mob's head points, or that a projectile flies, at length 1. It keeps to the axes
/// that the rules leave free.
mw_vec3 mw_body_gaze(const mw_rules *rules, const mw_body *body);

/// The `cosine` of a cone whose whole angle is from 0 to 360 degrees.
double mw_cone_cosine(double degrees);

/// The cone from a body's eyes, about its gaze.
mw_cone mw_cone_of(const mw_rules *rules, const mw_body *body, double cosine);

/// Whether some of the upright line from a point is in a cone, or on its edge.
bool mw_cone_meets(const mw_cone *cone, mw_vec3 foot, double height);

#endif
