/// Finding living mobs and projectiles by place.
/// Distances are between feet, and ties go to the lower id.
#ifndef MW_WORLD_QUERY_H
#define MW_WORLD_QUERY_H

#include "world/cone.h"
#include "world/state.h"

enum { MW_MAX_FILTER_NAMES = 16 };

typedef struct mw_filter {
    uint64_t teams;                      ///< As bits.
    uint64_t shot_teams;                 ///< Those whose projectiles it finds as well.
    const mw_body *asker, *except;       ///< Neither is ever found. Either may be NULL.
    uint16_t kinds[MW_MAX_FILTER_NAMES]; ///< Their numbers; none means any.
    int kind_count;
    bool vulnerable_only;
    bool in_cone, watching; ///< Whether the next two apply.
    mw_cone cone;           ///< The asker's, which a mob must meet.
    double watching_cosine; ///< That of a mob's own cone, which the asker must meet.
    /// Whether the asker sees a mob, as it never does beyond the rules' range of sight. It is the
    /// last test, being the costliest. May be NULL.
    bool (*sees)(mw_state *state, const mw_body *asker, const mw_body *candidate);
} mw_filter;

/// Whether a filter would find a living mob that was in reach.
bool mw_filter_accepts(mw_state *state, const mw_filter *filter, const mw_body *mob);

/// The nearest mob no farther than `radius`, or NULL.
mw_body *mw_query_nearest(mw_state *state, mw_vec3 point, double radius, const mw_filter *filter);

/// Puts the handles of the mobs within `radius` in the values of `state->found`, nearest first.
void mw_query_radius(mw_state *state, mw_vec3 point, double radius, const mw_filter *filter);

/// Puts those of the mobs whose boxes overlap `box` there, by id.
void mw_query_box(mw_state *state, mw_box box, const mw_filter *filter);

/// The same, but in an order that no result may depend on. False if there are more than `most`,
/// and then what it has found means nothing.
bool mw_query_few(mw_state *state, mw_box box, const mw_filter *filter, size_t most);

/// A line, and how near it something must come on each axis.
typedef struct mw_sweep {
    mw_vec3 origin, direction;
    double margin;
} mw_sweep;

/// As mw_query_box, but it may leave out mobs that are clear of a sweep.
void mw_query_sweep(mw_state *state, mw_box box, const mw_sweep *sweep, const mw_filter *filter);

#endif
