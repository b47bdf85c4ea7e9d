/// What a traveller sees of the mobs ahead of it.
///
/// All is in cells and ticks, on the plane that it can dodge in: the ground; or an upright one, in
/// a side view or for a mob that climbs or dives steeply. No result may depend on the order of
/// those it sees.
#ifndef MW_NAV_OUTLOOK_H
#define MW_NAV_OUTLOOK_H

#include "nav/journey.h"

enum { MW_MOST_SEEN = 20 };

/// How another mob moves, as against the one that looks.
typedef enum mw_traffic { MW_STANDING, MW_GOING_ALONG, MW_CROSSING, MW_ONCOMING } mw_traffic;

typedef struct mw_seen {
    mw_vec2 offset; ///< From middle to middle.
    mw_vec2 reach;  ///< They are too near when both parts of the offset are less than this.
    mw_vec2 course; ///< The velocity that it would like to have.
    double pace;    ///< The share of that which it has.
    mw_traffic traffic;
    bool yields;   ///< It can be shoved aside.
    bool blocks;   ///< One of the two is solid, so they cannot squeeze past each other.
    bool is_rival; ///< See mw_is_rival.
    bool defers;   ///< See mw_defers_to.
    bool gives_way;
    bool backs; ///< It gives way by going back, and blocks.
    mw_entity handle;
} mw_seen;

typedef struct mw_outlook {
    unsigned normal; ///< The axis that the plane leaves out.
    mw_vec3 way;     ///< The direction that it would take if it were alone,
    mw_vec2 ahead;   ///< and that as a heading on the plane.
    double speed;
    double to_go;      ///< Along its leg.
    double full_range; ///< How far it looks when few are about,
    double range;      ///< and how far it does.
    bool besieges;     ///< It is close to the entity that it is after.
    bool in_file;  ///< It cannot step aside, and only waits behind others who are after that too.
    int crossings; ///< How many travellers' ways cross its own.
    double lead_veer; ///< The most that any whom it follows bears right.
    int count;
    mw_seen seen[MW_MOST_SEEN]; ///< Those that it has to keep clear of.
} mw_outlook;

MW_INLINE double mw_dot2(mw_vec2 a, mw_vec2 b)
{
    return a.x * b.x + a.z * b.z;
}

MW_INLINE double mw_cross(mw_vec2 a, mw_vec2 b)
{
    return a.x * b.z - a.z * b.x;
}

/// A vector's part in the plane.
MW_INLINE mw_vec2 mw_flatten(const mw_outlook *outlook, mw_vec3 v)
{
    return (mw_vec2){outlook->normal == MW_AXIS_X ? v.y : v.x,
                     outlook->normal == MW_AXIS_Z ? v.y : v.z};
}

/// A vector in the plane, in the world's axes.
MW_INLINE mw_vec3 mw_unflatten(const mw_outlook *outlook, mw_vec2 v)
{
    if (outlook->normal == MW_AXIS_X)
        return (mw_vec3){0, v.x, v.z};
    return outlook->normal == MW_AXIS_Z ? (mw_vec3){v.x, v.z, 0} : (mw_vec3){v.x, 0, v.z};
}

/// Whether a mob has cause to keep clear of another.
bool mw_is_obstacle(const mw_state *state, const mw_body *mob, const mw_body *other);

/// Whether a mob is after the entity that a journey leads to, or has a place by it.
bool mw_is_rival(const mw_navigator *navigator, const mw_journey *journey, const mw_body *other);

/// Whether a traveller is after the same entity as another, and its turn comes later. Were each to
/// wait for the other, neither would ever move.
bool mw_defers_to(const mw_navigator *navigator, const mw_body *traveller, const mw_body *other);

/// Fills in the outlook of a mob that goes at `speed`, and sets its squint. False if there is
/// nobody to mind, or there are too many to tell apart.
bool mw_outlook_take(mw_state *state, const mw_navigator *navigator, const mw_body *mob,
                     double speed, mw_outlook *outlook);

#endif
