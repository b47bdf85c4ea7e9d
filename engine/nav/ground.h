/// Where a body can be: what it can stand on, hang from or float in. All is in cells.
#ifndef MW_NAV_GROUND_H
#define MW_NAV_GROUND_H

#include "nav/shaft.h"

enum {
    MW_MAX_COLUMN = 2 * MW_MAX_STRIDE_CELLS + 16, ///< The most height that is asked about at once.
    /// A cell has a stance at its bottom, on its solid parts and on a one-way floor, at most.
    MW_MAX_STANCES = 3 * (MW_MAX_COLUMN + 2),
};

/// A footprint, by its lowest corner, and the height of the feet on it.
typedef struct mw_spot {
    int32_t x, z;
    double y;
} mw_spot;

typedef enum mw_support {
    MW_ON_SOLID,
    MW_ON_SURFACE, ///< To one that cannot swim, the top of a fluid is a floor.
    MW_IN_ELEMENT, ///< A flier in air, or a swimmer in fluid.
    MW_ON_LADDER,
    MW_SUBMERGED, ///< One that cannot swim, below the surface.
} mw_support;

/// A spot where the body fits and can stay.
typedef struct mw_stance {
    mw_spot spot;
    double ceiling;  ///< Up to here there is nothing in the way, and nothing closed to it.
    double base;     ///< From here up to the feet is a wall to the body. Infinite if none is.
    float toll;      ///< What its blocks cost. Infinite if they are closed to the mob.
    uint8_t support; ///< An mw_support.
    bool climbable;  ///< The body reaches into a ladder.
    bool rough;      ///< There may be parts that are no slabs, above or below.
} mw_stance;

/// Lists a footprint's stances from one height to another, lowest first. A ceiling is known as far
/// as a jump or a step could raise the head from `high`.
int mw_ground_column(const mw_gait *gait, int x, int z, double low, double high,
                     mw_stance stances[MW_MAX_STANCES]);

/// The stance at a spot, if there is one.
bool mw_ground_stance(const mw_gait *gait, mw_spot spot, mw_stance *stance);

/// Whether a block is one that the body touches, or stands on, at a spot.
bool mw_ground_touches(const mw_gait *gait, mw_spot spot, int block);

/// Where the feet are at a spot.
MW_INLINE mw_vec3 mw_spot_point(const mw_gait *gait, mw_spot spot)
{
    mw_vec3 centre = {spot.x + gait->build.x.centre, spot.y, spot.z + gait->build.z.centre};
    return mw_box_clamp(gait->bounds, centre);
}

/// The spot whose centre is nearest to a point.
MW_INLINE mw_spot mw_spot_near(const mw_gait *gait, mw_vec3 point)
{
    return (mw_spot){mw_floor(point.x - gait->build.x.centre + 0.5),
                     mw_floor(point.z - gait->build.z.centre + 0.5), point.y};
}

MW_INLINE bool mw_spot_equals(mw_spot a, mw_spot b)
{
    return a.x == b.x && a.z == b.z && fabs(a.y - b.y) < MW_LEVEL;
}

#endif
