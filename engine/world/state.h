/// Everything that the simulation knows, below the level of goals and scripts.
#ifndef MW_WORLD_STATE_H
#define MW_WORLD_STATE_H

#include "base/heap.h"
#include "base/integer_map.h"
#include "mobwright/input.h"
#include "mobwright/results.h"
#include "mobwright/world.h"
#include "world/allowance.h"
#include "world/attributes.h"
#include "world/blocks.h"
#include "world/effects.h"
#include "world/index.h"
#include "world/level.h"
#include "world/region.h"
#include "world/shot_index.h"
#include "world/solids.h"
#include "world/teams.h"
#include "world/terrain.h"

/// Teams, phases, damage types, goal flags and attributes.
enum { MW_ROSTERS = 5 };

/// The number of the goal flag "target".
enum { MW_TARGET_FLAG = 0 };

/// A control counts as held from this value up.
#define MW_HELD 0.5

typedef struct mw_input {
    const char *name;
    double held;  ///< As the host last set it.
    double peak;  ///< The most that it has been since the last tick.
    double value; ///< What scripts read during this tick.
    bool tapped;  ///< It went down since the last tick.
    bool pressed; ///< It went down for this tick.
} mw_input;

/// The last line of sight that was traced: a mob's goals tend to ask about the same one in turn.
typedef struct mw_sight_memo {
    mw_vec3 from, to;
    uint64_t terrain_version;
    bool clear;
} mw_sight_memo;

typedef MW_ARRAY(mw_event) mw_event_array;

typedef struct mw_state {
    mw_entities entities;
    int64_t tick;
    mw_memory *memory;
    mw_names *names;
    mw_terrain terrain;
    mw_index index;
    mw_shot_index shot_index;
    MW_ARRAY(uint8_t) occupancy; ///< Room for physics/occupancy.h.
    mw_solids solids;
    size_t attached_count;
    mw_sight_memo sight;
    uint64_t cached_version; ///< That of the terrain for which the bodies' caches hold, or 0.
    uint64_t seed;
    mw_random random;
    bool out_of_memory;  ///< An effect was lost since the last step began.
    bool plain;          ///< Every shortcut is off. It changes no result.
    bool immediate;      ///< No mob is thinking, so changes need not wait for an act.
    bool reports_blocks; ///< The host has asked for MW_EVENT_BLOCK.
    mw_allowance allowance;
    bool finished, bounded;
    bool chunked; ///< The host brings terrain by chunk, and only `region` is loaded.
    mw_box bounds;
    mw_loaded_region region;
    MW_ARRAY(mw_result) results; ///< What it finished with.

    mw_effect_queue queue;
    mw_event_array events;
    mw_event_array next_events; ///< Those of the host's calls to scripts, kept for the next tick.
    mw_integer_map removed_user_data; ///< By handle, for those whose removal is in `events`.
    MW_ARRAY(mw_sample) samples;
    MW_ARRAY(mw_entity) departed; ///< The dead and the removed, until their slots are freed.
    mw_keyed_array found;         ///< The result of the last query.
    mw_keyed_array shoved;        ///< A stack of the mobs that solid ones are moving.
    mw_heap block_timers;         ///< When blocks with a lifetime turn to air.
    mw_integer_map keys; ///< Handles by the host's keys, some of them stale. See world/keys.h.
    mw_stats stats;

    mw_input inputs[MW_MAX_CONTROLS];
    size_t input_count;
    bool aiming;
    mw_vec3 aim;
    mw_entity hero;
    char *caption;

    mw_teams teams;
    mw_attribute_table attributes;
    mw_roster damage_types, phases, goal_flags;
    const char *kind_names[MW_MAX_KINDS];
    int kind_count;
    mw_rules rules;
    mw_level level;
} mw_state;

/// Makes an empty state. `memory` and `names` must outlive it.
void mw_state_init(mw_state *state, mw_memory *memory, mw_names *names, uint64_t seed);

/// Frees all that the state holds and leaves it as mw_state_init does. What the layers above keep
/// in bodies and effects must have been freed.
void mw_state_clear(mw_state *state);

/// The number of the kind with an interned name, or -1.
int mw_state_find_kind(const mw_state *state, const char *name);

/// The same, but a name that is new is added. -1 if there is no room.
int mw_state_kind_number(mw_state *state, const char *name);

/// As mw_entities_add, for the caller to fill in.
mw_status mw_state_make_room(mw_state *state, const mw_kind *kind, mw_entity handle, mw_body **out);

/// Makes an entity, which joins the world at the next act.
mw_status mw_state_spawn(mw_state *state, const mw_kind *kind, mw_vec3 position, mw_body **out);

/// Points a body at a kind, or at its own copy of that if it has been resized. False if memory ran
/// out, which it cannot for one that has a copy already.
bool mw_state_set_kind(mw_state *state, mw_body *body, const mw_kind *kind);

/// Makes an entity take part in ticks and queries, if it does not yet.
void mw_state_join(mw_state *state, mw_body *body);

MW_INLINE bool mw_has_solids(const mw_state *state)
{
    return state->solids.list.count > 0;
}

/// Whether bodies may keep caches. Those know only of terrain, and solid mobs would belie them.
MW_INLINE bool mw_caches_bodies(const mw_state *state)
{
    return !state->plain && !mw_has_solids(state);
}

/// Drops the bodies' caches, if the terrain or the rules have changed since they were filled.
void mw_state_renew_caches(mw_state *state);

/// Rebuilds the spatial index and the list of solid mobs.
void mw_state_rebuild_index(mw_state *state);

/// Tells the spatial index that a body's place, size, team or vulnerability has changed.
void mw_state_reindex(mw_state *state, mw_body *body);

/// Asks for an entity to be removed at the end of the tick. It is alive until the next act.
mw_status mw_state_dismiss(mw_state *state, mw_body *body);

/// Marks an entity as no longer alive. It stays readable until mw_state_remove.
void mw_state_retire(mw_state *state, mw_body *body);

/// Frees an entity. What the layers above keep in its body must have been freed.
void mw_state_remove(mw_state *state, mw_body *body);

/// Sets blocks now, and starts their timers if they have a lifetime.
mw_status mw_state_fill_quietly(mw_state *state, mw_cell_box cells, int type);

/// The same, with events if the host has asked for them.
mw_status mw_state_fill(mw_state *state, mw_cell_box cells, int type);

/// Turns to air the blocks whose time is up.
void mw_state_expire_blocks(mw_state *state);

mw_status mw_state_queue(mw_state *state, mw_effect effect);
mw_status mw_state_queue_hit(mw_state *state, mw_hit hit);

/// Adds to the tick's events, unless there are MW_MAX_QUEUED already.
void mw_state_report(mw_state *state, mw_event event);

/// Exchanges `events` and `next_events`.
void mw_state_swap_events(mw_state *state);

/// Drops the last tick's events, and begins with those that were kept for this one.
void mw_state_renew_events(mw_state *state);

/// Keeps note of a failed allocation, and passes the result on.
MW_INLINE bool mw_state_allocated(mw_state *state, bool worked)
{
    state->out_of_memory |= !worked;
    return worked;
}

/// As mw_body_extend, but keeps note of a failure.
MW_INLINE mw_extras *mw_state_extend(mw_state *state, mw_body *body)
{
    mw_state_allocated(state, mw_body_extend(state->memory, body));
    return body->extras;
}

#endif
