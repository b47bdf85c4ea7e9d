/// The geometry of avoidance: which heading takes a mob past those that it sees, and how fast.
///
/// It tries a fan of headings, and finds for each how long the mob could keep to it before its box
/// met another.
#ifndef MW_NAV_SIDESTEP_H
#define MW_NAV_SIDESTEP_H

#include "nav/outlook.h"

enum { MW_HEADINGS = 16 };

/// Headings, from straight ahead to the mob's present one. The one that costs least is the best.
typedef struct mw_fan {
    float x[MW_HEADINGS], z[MW_HEADINGS], cost[MW_HEADINGS];
} mw_fan;

/// The mob that it would meet first if it went straight ahead, or NULL. One that it could simply
/// follow does not count.
const mw_seen *mw_sidestep_obstacle(const mw_outlook *outlook);

/// Prices a fan, for a mob that has one heading and would like another.
void mw_sidestep_weigh(const mw_outlook *outlook, const mw_seen *obstacle, mw_vec2 present,
                       mw_vec2 wish, mw_fan *fan);

/// The share of its speed at which it keeps its distance along a heading. Each kind of traffic that
/// slows it is added to `by`, as a bit. Of those that stand, only rivals count for that.
double mw_sidestep_pace(const mw_outlook *outlook, mw_vec2 heading, unsigned *by);

/// A heading turned to the right by an angle.
MW_INLINE mw_vec2 mw_bear_right(mw_vec2 heading, double cosine, double sine)
{
    return (mw_vec2){heading.x * cosine - heading.z * sine, heading.z * cosine + heading.x * sine};
}

#endif
