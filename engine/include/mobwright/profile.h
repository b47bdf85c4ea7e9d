/// Where a tick's time goes. Profiling never changes what the simulation does.
#ifndef MOBWRIGHT_PROFILE_H
#define MOBWRIGHT_PROFILE_H

#include "mobwright/base.h"

typedef enum mw_tick_phase {
    MW_PHASE_THINK,       ///< Input, timers, choosing goals, and running goals and actions.
    MW_PHASE_ACT,         ///< Hits and other effects with their callbacks, turns and removals.
    MW_PHASE_NAVIGATE,    ///< Searching for paths.
    MW_PHASE_MOVE,        ///< Steering, moving, colliding and pushing.
    MW_PHASE_PROJECTILES, ///< Their flight.
    MW_PHASE_SCENE,       ///< The scene's `tick`.
    MW_PHASE_COLLECT,     ///< Collecting Lua's garbage, and checking for state in modules' locals.
    MW_TICK_PHASES,
} mw_tick_phase;

/// A short static name, such as "think".
MW_API const char *mw_tick_phase_name(mw_tick_phase phase);

/// The time in one goal's callbacks and action functions, for all mobs of one kind.
typedef struct mw_goal_cost {
    const char *mob;
    const char *goal; ///< Its id; or "(on_tick)", "(on_idle)" or "(actions)" for the mob's own.
    uint64_t calls;
    double seconds;
} mw_goal_cost;

/// Totals of elapsed time since profiling was turned on.
typedef struct mw_profile {
    uint64_t ticks;
    double seconds, phase_seconds[MW_TICK_PHASES];
    const mw_goal_cost *goals; ///< Costliest first. Their time is part of the phases'.
    size_t goal_count;
} mw_profile;

/// Turns profiling on or off, and in either case zeroes the totals. While it is on, the clock is
/// read twice for each callback, which slows a tick down.
MW_API void mw_world_set_profiling(mw_world *world, bool on);

/// `goals` lasts until the next call that runs scripts or sets profiling.
MW_API mw_profile mw_world_profile(mw_world *world);

#endif
