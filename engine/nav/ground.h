/// Where a body can be: what it can stand on, and what it can pass through. All in cells.
#ifndef MW_NAV_GROUND_H
#define MW_NAV_GROUND_H

#include "nav/gait.h"

/// Heights closer than this are the same.
#define MW_LEVEL 1e-6

enum { MW_MAX_STANCES = 2 * MW_MAX_STRIDE_CELLS + 4 };

/// A footprint, by its lowest corner, and the height of the feet on it.
typedef struct mw_spot {
    int32_t x, z;
    double y;
} mw_spot;

typedef enum mw_support {
    MW_ON_SOLID,
    MW_ON_SURFACE, ///< To one that cannot swim, the top of a fluid is a floor.
    MW_IN_ELEMENT, ///< A flier in air, or a swimmer in fluid.
} mw_support;

/// A spot where the body fits and can stay.
typedef struct mw_stance {
    mw_spot spot;
    double ceiling; ///< Up to here there is nothing in the way, and nothing closed to it.
    double base;    ///< From here up to the feet, there is no other room for the body.
    float toll;     ///< What its blocks cost. Infinite if they are closed to the mob.
    mw_support support;
} mw_stance;

/// Lists a footprint's stances from one height to another, lowest first. The heights are at most
/// 2 * MW_MAX_STRIDE_CELLS apart. A ceiling is known as far as `headroom` above `high`.
int mw_ground_column(const mw_gait *gait, int x, int z, double low, double high, double headroom,
                     mw_stance stances[MW_MAX_STANCES]);

/// The stance at a spot, if there is one.
bool mw_ground_stance(const mw_gait *gait, mw_spot spot, double headroom, mw_stance *stance);

/// The stance that the mob is in, or would fall or float to.
bool mw_ground_under_mob(const mw_gait *gait, mw_stance *stance);

/// The stance that would put the body over a point, at or below its height.
bool mw_ground_under_point(const mw_gait *gait, mw_vec3 point, mw_stance *stance);

/// Whether the footprints from one spot's to another's are empty between two heights.
bool mw_ground_is_clear(const mw_gait *gait, mw_spot a, mw_spot b, double low, double high);

/// Whether the body, widened by `margin`, can go straight from one point to another through blocks
/// that cost at most `toll`: in its element if `afloat`, and else on ground as high as `from`.
bool mw_ground_is_straight(const mw_gait *gait, mw_vec3 from, mw_vec3 to, bool afloat,
                           double margin, float toll);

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
