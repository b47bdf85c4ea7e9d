/// Following one move of a path.
#ifndef MW_NAV_LEG_H
#define MW_NAV_LEG_H

#include "nav/destination.h"
#include "physics/motion.h"

/// In cells.
typedef struct mw_leg {
    mw_vec3 from, to;
    mw_vec3 direction; ///< Of length 1; level, unless the mob soars, glides, climbs or dives.
    double length;
    mw_way way;   ///< MW_WAY_NONE if there is no leg.
    bool last;    ///< It ends at the destination, so near enough will not do.
    bool lands;   ///< It must end on a floor: from a ladder, or from the step above a brink.
    bool bold;    ///< It would never be made by a mob that kept from edges.
    bool careful; ///< A hazard is near, so the mob lines up for it, and slows for its end.
    /// How far along the body meets the last footprint, and how far along it leaves the ground.
    double lip, takeoff;
    double leeway; ///< How far to the side of the line it may be when it jumps.
} mw_leg;

/// How a mob lies to a leg.
typedef struct mw_bearing {
    mw_vec3 at;
    double along;
    mw_vec3 error; ///< From the mob to the leg's line.
} mw_bearing;

typedef enum mw_leg_progress { MW_LEG_UNDER_WAY, MW_LEG_DONE, MW_LEG_LOST } mw_leg_progress;

mw_leg mw_leg_make(const mw_gait *gait, mw_vec3 from, mw_vec3 to, mw_way way);

/// The leg to a waypoint from the one before. If the path `goes_on`, it is fitted to the next move:
/// on the level it ends a little early, so that the mob rounds the bend.
mw_leg mw_leg_of_path(const mw_gait *gait, const mw_waypoint *to, bool goes_on);

mw_bearing mw_leg_bearing(const mw_state *state, const mw_body *mob, const mw_leg *leg);

mw_leg_progress mw_leg_check(const mw_state *state, const mw_body *mob, const mw_leg *leg,
                             const mw_bearing *bearing);

/// Turns the mob toward the leg's end. False if it must turn further before it sets off.
bool mw_leg_face(const mw_state *state, mw_body *mob, const mw_leg *leg);

/// Whether a mob in a fluid should not swim up: it dives, or drops on through it.
bool mw_leg_goes_under(const mw_state *state, const mw_body *mob, const mw_leg *leg);

/// The drive that takes the mob along. It asks to jump, climb or drop when it is time.
mw_drive mw_leg_drive(mw_state *state, mw_body *mob, const mw_leg *leg, const mw_bearing *bearing,
                      double speed);

/// Whether the mob is in the air, in the middle of a move that it has to finish.
MW_INLINE bool mw_leg_is_committed(const mw_body *mob, const mw_leg *leg)
{
    return mw_way_is_airborne(leg->way) && !(mob->flags & (MW_ON_GROUND | MW_IN_FLUID));
}

#endif
