/// Turns real time into fixed ticks.
#ifndef PLAYER_PACER_H
#define PLAYER_PACER_H

#include <stdbool.h>

/// All zeros is a pacer that runs at full speed.
typedef struct pacer {
    double owed; ///< Ticks that are due, and the part of the next that has passed.
    bool paused;
    int slowdown; ///< Time runs at a quarter to this power.
} pacer;

/// Lets real time pass, unless paused.
void pacer_advance(pacer *self, double seconds, double tick_rate);

/// Whether a tick is due. If so, the caller must run it.
bool pacer_take_tick(pacer *self);

/// Drops the ticks that are still due, so that a slow world runs slowly instead of falling ever
/// further behind. Single steps are never dropped.
void pacer_forgive(pacer *self);

/// Pauses, and makes exactly one tick due.
void pacer_single_step(pacer *self);

/// Goes from full speed to a quarter, to a sixteenth, and back.
void pacer_cycle_speed(pacer *self);

/// By how much time is slowed: 1, 4 or 16.
int pacer_divisor(const pacer *self);

/// How far to draw from the tick before last to the last, from 0 to 1. A paused world is drawn
/// exactly as it is.
double pacer_blend(const pacer *self);

#endif
