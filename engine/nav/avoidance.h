/// Keeps mobs that are on journeys out of each other's way.
///
/// Every few ticks, before anything moves, a traveller looks at the mobs ahead, and picks a heading
/// and a pace. It keeps to those until it looks again. They only bend its drive along level legs,
/// so the checks for edges and hazards still have the last word. Where that is not enough,
/// nav/bypass.h changes its path, or nav/precedence.h has it take turns.
#ifndef MW_NAV_AVOIDANCE_H
#define MW_NAV_AVOIDANCE_H

#include "nav/leg.h"
#include "nav/navigator.h"

/// What a mob decided when it last looked. Zeros if nobody is in its way.
typedef struct mw_dodge {
    mw_vec3 heading;   ///< Of length 1, if it `swerves`.
    mw_vec3 place;     ///< Where it was, in cells, if it `minds` others.
    double slowing;    ///< The share of its speed that it gives up.
    double impatience; ///< From 0 to 1. It rises while the mob gets no farther along its way.
    double veer;       ///< The sine of the angle by which it bears right, to go round a jam.
    int squint;        ///< In a throng it looks less far, by so many steps.
    bool minds;        ///< Others are near.
    bool swerves;      ///< It has left the line of its leg.
    bool queues;       ///< It waits its turn, which is not being stuck.
    bool gives_way;    ///< It stands aside for one that is coming through a narrow place.
    bool fed_up;       ///< It has stopped trying to get round, until it is no longer impatient.
} mw_dodge;

/// Where a mob stands in a queue of those that are wedged. See nav/precedence.h.
typedef struct mw_turn_taking {
    uint64_t claim;  ///< Greater for an earlier one. Zero if it has none.
    uint64_t rank;   ///< Its claim, or that of one for whom it makes room.
    mw_vec3 heading; ///< Where it wants to go, if it has a rank.
    mw_vec3 place;   ///< In world units: where it has been held up,
    double delay;    ///< and how many of its widths it could have gone since.
    int64_t waited;  ///< Ticks spent on others, since it was last clear of them.
} mw_turn_taking;

enum {
    MW_LOOK_TICKS = 4, ///< Between one look and the next.
    MW_MOST_SQUINT = 6,
};

/// Whether a mob may leave the line of a leg.
MW_INLINE bool mw_leg_is_free(const mw_leg *leg)
{
    return leg->way >= MW_WAY_STRAIGHT && leg->way <= MW_WAY_GLIDE && !leg->bold;
}

/// Whether a mob gives way by going back along its leg.
MW_INLINE bool mw_dodge_backs(const mw_dodge *dodge, const mw_leg *leg)
{
    return dodge->gives_way && dodge->swerves && mw_dot(dodge->heading, leg->direction) < -0.7;
}

/// Has those whose turn it is look ahead.
void mw_avoidance_step(mw_state *state, mw_navigator *navigator);

/// Turns a mob that swerves, and gives its drive.
mw_drive mw_avoidance_drive(const mw_rules *rules, mw_body *mob, const mw_dodge *dodge,
                            double speed);

/// A few words for the inspector, or NULL if nobody is in the mob's way.
const char *mw_avoidance_state(const mw_dodge *dodge);

#endif
