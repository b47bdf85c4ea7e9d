/// The search that mobs of one kind share when they are bound for one place.
///
/// It spreads back from the place, so that every spot knows its next move. A small search is made
/// afresh whenever the place moves. A large one is spread over many ticks, each wave writing over
/// the last, and goes only as far as some mob needs it to.
#ifndef MW_NAV_CROWD_H
#define MW_NAV_CROWD_H

#include "nav/route.h"

enum { MW_MAX_CROWDS = 16, MW_MEMBER_COUNTS = 64 };

/// What a search was made from.
typedef struct mw_origin {
    mw_vec3 point; ///< In cells.
    uint64_t terrain_version;
} mw_origin;

typedef struct mw_crowd {
    uint64_t key;     ///< Stands for the place and the kind.
    uint64_t build;   ///< A digest of what their bodies can do.
    mw_entity member; ///< The last to ask the way, whose journey says where the place is now.
    int64_t asked_tick;
    int64_t far_tick;     ///< When a member was last beyond the small search,
    int64_t lagging_tick; ///< and beyond the present wave of the large one.
    int64_t settled_tick; ///< When that last had nothing to do, and no block had changed.
    mw_search near, far;
    mw_origin near_origin, far_origin;
    int32_t ring_place;  ///< How many footprints about the place the wave has started from.
    uint16_t sound_wave; ///< The first that began on the terrain of `far_origin`.
    uint16_t whole_wave; ///< The last that ran to its end, or 0.
    bool near_was_last;  ///< The last advance made the small search.
    bool finished;       ///< The present wave has ended.
    bool cut_short;      ///< `whole_wave` ended at the rules' limit.
} mw_crowd;

/// How many mobs that need a path have a key.
typedef struct mw_member_count {
    uint64_t key;
    int count;
} mw_member_count;

typedef struct mw_crowds {
    mw_crowd items[MW_MAX_CROWDS];
    int count;
    mw_member_count member_counts[MW_MEMBER_COUNTS]; ///< Since the navigator's last step.
} mw_crowds;

typedef enum mw_lead_type {
    MW_LEAD_ON,
    MW_LEAD_WAIT,     ///< The search has not come this far yet.
    MW_LEAD_DEAD_END, ///< No way leads any nearer.
    MW_LEAD_NONE,     ///< The mob must search for itself.
} mw_lead_type;

typedef struct mw_lead {
    mw_lead_type type;
    mw_spot spot; ///< Where to go next,
    mw_way way;   ///< and how.
    bool partial;
} mw_lead;

/// Counts a mob that needs a path. Returns true for the one that makes a crowd of them.
bool mw_crowds_count(mw_crowds *crowds, uint64_t key, int enough);

/// Starts a crowd, unless there is one already or there is no room.
void mw_crowds_found(mw_crowds *crowds, const mw_gait *gait, uint64_t key);

/// NULL if there is none for mobs of this build.
mw_crowd *mw_crowds_find(mw_crowds *crowds, const mw_gait *gait, uint64_t key);

/// Frees the crowds in which nobody has asked the way since a tick, and empties the member counts.
void mw_crowds_prune(mw_memory *memory, mw_crowds *crowds, int64_t since);

/// The next move from a spot. It changes nothing.
mw_lead mw_crowd_peek(const mw_crowd *crowd, const mw_gait *gait, mw_spot spot);

/// The same, and the search takes note of what its members need.
mw_lead mw_crowd_lead(mw_crowd *crowd, const mw_gait *gait, mw_entity member, mw_spot spot);

/// Whether members have asked the way lately, so that the search should be kept up.
bool mw_crowd_is_active(const mw_crowd *crowd, int64_t tick);

/// Brings the searches up to date with the place, which is in cells, as far as `budget` allows.
/// Returns the nodes spent, which the small search may take beyond that.
int mw_crowd_advance(mw_state *state, mw_crowd *crowd, const mw_gait *gait, mw_vec3 place,
                     int budget);

#endif
