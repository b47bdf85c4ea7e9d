/// The profiler's panel: time for each phase of a tick, and for the costliest goals.
#ifndef PLAYER_INSPECT_METER_H
#define PLAYER_INSPECT_METER_H

#include "player/draw/stage.h"

enum { METER_GOALS = 8 };

typedef struct meter_row {
    char name[64];
    double seconds; ///< In an average tick.
} meter_row;

/// All zeros is closed. The figures are those of the last half second in which ticks ran.
typedef struct meter {
    bool open;
    double read_at; ///< By `clock_now`.
    double tick_seconds;
    meter_row phases[MW_TICK_PHASES], goals[METER_GOALS];
    size_t goal_count;
} meter;

/// Forgets the figures, and has the world profiled if it is open. Call it for each new world.
void meter_attach(meter *self, mw_world *world);

/// Takes new figures if they are due, and draws the panel from its top left.
void meter_draw(meter *self, const stage *view, mw_world *world, pixel at);

#endif
