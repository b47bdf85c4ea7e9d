/// What one mob's body can do, in the terms that paths are planned in: cells.
///
/// Paths run over a lattice of footprints. A footprint is the fewest whole cells that hold the
/// body, and a body at its centre overlaps every one of them and no other. So what is true of the
/// cells is true of the body, and the planner agrees with collision by construction.
#ifndef MW_NAV_GAIT_H
#define MW_NAV_GAIT_H

#include "world/state.h"

/// How the footprints lie along x or z.
typedef struct mw_footing {
    double span;   ///< A whole number of cells.
    double centre; ///< From a footprint's low edge to where the body stands.
    double slack;  ///< How far it can move from there and stay inside.
} mw_footing;

/// Mobs of one kind for which these are the same can take the same paths.
typedef struct mw_build {
    mw_footing x, z;
    double half_width, height;
    double step, jump, climb, drop; ///< The most that it rises in each way, and falls.
    double gap;                     ///< The widest that it might leap.
    double launch, speed; ///< A jump's first rise, and its speed if it leaps; in world units.
    double reach;         ///< The most that one move takes it up or down.
    double floor;         ///< Nothing lower can be reached, and here it needs no block to stand on.
} mw_build;

typedef struct mw_gait {
    const mw_state *state;
    const mw_kind *kind;
    unsigned locked_axes;
    mw_vec3 at;    ///< Where the mob is.
    mw_box bounds; ///< Where its feet may be.
    mw_build build;
    /// Where mobs that stand keep its feet from being. Only paths and straight lines heed these.
    const mw_box *barred;
    int barred_count;
} mw_gait;

/// `modifier` scales the mob's speed.
mw_gait mw_gait_of(const mw_state *state, const mw_body *mob, double modifier);

/// Whether a line passes through any of the boxes that are `barred`.
bool mw_gait_is_barred(const mw_gait *gait, mw_vec3 from, mw_vec3 to);

/// How far a leap from a standstill carries the body before its feet sink below `rise`.
double mw_gait_leap(const mw_gait *gait, double rise);

/// Whether a jump has the feet between two heights at the end of some tick, if the head stops it
/// from raising them beyond `limit`.
bool mw_gait_jumps_into(const mw_gait *gait, double low, double high, double limit);

/// In a world of chunks, whether a level way lies on the build's `floor` where that is not loaded.
/// Other ground goes with its chunk.
bool mw_gait_lacks_chunk(const mw_gait *gait, mw_vec3 from, mw_vec3 to);

/// How far above the head, at a stance, a ceiling can hinder a move from there.
static inline double mw_headroom(const mw_build *build)
{
    return mw_max(mw_max(build->step, build->jump), build->climb > 0);
}

/// The room over its head that a body needs on a bank, since it rises out of a fluid in strides.
static inline double mw_bank_headroom(const mw_gait *gait)
{
    const mw_rules *rules = &gait->state->rules;
    return mw_min(rules->jump.bank_speed / rules->cell_size, mw_headroom(&gait->build));
}

/// How far from the centre of the last footprint on a ledge a leap begins.
static inline double mw_footing_takeoff(const mw_footing *footing)
{
    return (1 - footing->slack) * 0.75;
}

#endif
